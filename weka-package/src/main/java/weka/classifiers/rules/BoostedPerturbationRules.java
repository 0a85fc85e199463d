package weka.classifiers.rules;

import java.io.IOException;
import java.io.ObjectInputStream;
import org.setwise.options.Settings;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.rules.boost.BoostedLearner;
import org.setwise.run.Run;
import org.setwise.weka.WekaTables;
import org.setwise.weka.options.BoostedPerturbationRulesBean;
import weka.core.Instances;

/** A short list of rules whose strengths add up; see {@link BoostedLearner}. */
public final class BoostedPerturbationRules extends BoostedPerturbationRulesBean {
  private static final long serialVersionUID = 1L;

  public String globalInfo() {
    return "Learns readable IF-THEN rules of up to three conditions, whose strengths add up to each"
        + " class's score. It repeats the step of PerturbationRules on the instances that the"
        + " rules so far get wrong, and stops by itself. Takes numbers, labels, dates, text and"
        + " sparse data directly, with no filter.\n\nFor the step that it repeats, see:\n\n"
        + getTechnicalInformation();
  }

  @Override
  protected Run run() {
    return Run.of(getNumExecutionSlots());
  }

  @Override
  protected void learn(Instances data, Settings settings) {
    keep(BoostedLearner.learn(WekaTables.dataset(data), BoostOptions.of(settings), run()));
  }

  public static void main(String[] arguments) {
    runClassifier(new BoostedPerturbationRules(), arguments);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    choose(chosen().withFields(in.readFields()));
  }
}
