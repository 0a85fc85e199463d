package weka.classifiers.rules;

import org.setwise.options.Settings;
import org.setwise.rules.Learner;
import org.setwise.rules.OnePassLearner;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.RowWeights;
import org.setwise.weka.RuleClassifier;
import org.setwise.weka.WekaTables;
import weka.core.Instances;
import weka.core.OptionMetadata;

/** One-condition rules from one pass over the data; see {@link OnePassLearner}. */
public class PerturbationRules extends RuleClassifier {
  private static final long serialVersionUID = 1L;

  /** The value of alpha that stands for the method's own default. */
  private static final double USUAL_ALPHA = -1;

  private boolean asPublished;
  private double alpha = USUAL_ALPHA;

  public String globalInfo() {
    return "Learns a readable rule for each label, word or interval in one pass over the data. A"
        + " rule's strength says how far the value's count in a class departs from the count"
        + " expected. Takes text directly, with no filter. BoostedPerturbationRules is more"
        + " accurate and has far fewer rules.\n\nSee:\n\n"
        + getTechnicalInformation();
  }

  @OptionMetadata(
      displayName = "asPublished",
      description =
          "Follow the paper to the letter: raw counts, every numeric attribute a count, and the"
              + " strongest matching rule decides. Less accurate on most data.",
      commandLineParamName = "as-published",
      commandLineParamSynopsis = "-as-published",
      commandLineParamIsFlag = true,
      displayOrder = 1)
  public void setAsPublished(boolean asPublished) {
    this.asPublished = asPublished;
  }

  public boolean getAsPublished() {
    return asPublished;
  }

  @OptionMetadata(
      displayName = "alpha",
      description =
          "The least perturbation, from 0 to 1, that makes a rule. The default, -1, means 0 (keep"
              + " every rule), or 0.7 as published.",
      commandLineParamName = "alpha",
      commandLineParamSynopsis = "-alpha <number>",
      displayOrder = 2)
  public void setAlpha(double alpha) {
    this.alpha = alpha == USUAL_ALPHA ? alpha : OnePassOptions.ALPHA.check(alpha);
  }

  public double getAlpha() {
    return alpha;
  }

  @Override
  protected void learn(Instances data) {
    keep(OnePassLearner.learn(WekaTables.dataset(data), onePassOptions(), run()));
  }

  final OnePassOptions onePassOptions() {
    return OnePassOptions.of(
        Settings.of(
                Learner.OPTION.is(asPublished ? Learner.AS_PUBLISHED : Learner.ONE_PASS),
                RowWeights.ARE_COUNTS.is(getWeightsAreCounts()))
            .with(OnePassOptions.ALPHA, alpha == USUAL_ALPHA ? null : alpha));
  }

  public static void main(String[] arguments) {
    runClassifier(new PerturbationRules(), arguments);
  }
}
