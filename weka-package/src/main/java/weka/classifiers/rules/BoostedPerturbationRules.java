package weka.classifiers.rules;

import org.setwise.rules.boost.BoostOptions;
import org.setwise.rules.boost.BoostedLearner;
import org.setwise.run.Run;
import org.setwise.weka.RuleClassifier;
import org.setwise.weka.WekaTables;
import weka.core.Instances;
import weka.core.OptionMetadata;

/** A short list of rules whose strengths add up; see {@link BoostedLearner}. */
public final class BoostedPerturbationRules extends RuleClassifier {
  private static final long serialVersionUID = 1L;

  private int maxRules = BoostOptions.DEFAULTS.maxRules();
  private int numExecutionSlots = 1;

  public String globalInfo() {
    return "Learns readable IF-THEN rules of up to three conditions, whose strengths add up to each"
        + " class's score. It repeats the step of PerturbationRules on the instances that the"
        + " rules so far get wrong, and stops by itself. Takes numbers, labels, dates, text and"
        + " sparse data directly, with no filter.\n\nFor the step that it repeats, see:\n\n"
        + getTechnicalInformation();
  }

  @OptionMetadata(
      displayName = "maxRules",
      description = "The most rules to keep; with 0, the default, it stops by itself.",
      commandLineParamName = "max-rules",
      commandLineParamSynopsis = "-max-rules <number>",
      displayOrder = 1)
  public void setMaxRules(int maxRules) {
    this.maxRules = new BoostOptions(maxRules).maxRules();
  }

  public int getMaxRules() {
    return maxRules;
  }

  @OptionMetadata(
      displayName = "numExecutionSlots",
      description =
          "The threads to use (default 1); 0 uses one for each processor. The model is the same.",
      commandLineParamName = "num-slots",
      commandLineParamSynopsis = "-num-slots <number>",
      displayOrder = 2)
  public void setNumExecutionSlots(int slots) {
    numExecutionSlots = slots == 0 ? 0 : Run.of(slots).threads();
  }

  public int getNumExecutionSlots() {
    return numExecutionSlots;
  }

  @Override
  protected Run run() {
    return Run.of(numExecutionSlots);
  }

  @Override
  protected void learn(Instances data) {
    keep(
        BoostedLearner.learn(
            WekaTables.dataset(data), new BoostOptions(maxRules, getWeightsAreCounts()), run()));
  }

  public static void main(String[] arguments) {
    runClassifier(new BoostedPerturbationRules(), arguments);
  }
}
