package weka.classifiers.rules;

import java.io.IOException;
import java.io.ObjectInputStream;
import org.setwise.options.Settings;
import org.setwise.rules.Learner;
import org.setwise.rules.OnePassLearner;
import org.setwise.rules.OnePassOptions;
import org.setwise.weka.WekaTables;
import org.setwise.weka.options.PerturbationRulesBean;
import org.setwise.weka.options.WekaOptions;
import weka.core.Instances;

/** One-condition rules from one pass over the data; see {@link OnePassLearner}. */
public class PerturbationRules extends PerturbationRulesBean {
  private static final long serialVersionUID = 1L;

  public String globalInfo() {
    return "Learns a readable rule for each label, word or interval in one pass over the data. A"
        + " rule's strength says how far the value's count in a class departs from the count"
        + " expected. Takes text directly, with no filter. BoostedPerturbationRules is more"
        + " accurate and has far fewer rules.\n\nSee:\n\n"
        + getTechnicalInformation();
  }

  @Override
  protected void learn(Instances data, Settings settings) {
    keep(OnePassLearner.learn(WekaTables.dataset(data), onePassOptions(settings), run()));
  }

  static OnePassOptions onePassOptions(Settings settings) {
    boolean asPublished = settings.get(WekaOptions.AS_PUBLISHED);
    return OnePassOptions.of(
        settings.with(Learner.OPTION, asPublished ? Learner.AS_PUBLISHED : Learner.ONE_PASS));
  }

  public static void main(String[] arguments) {
    runClassifier(new PerturbationRules(), arguments);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    choose(chosen().withFields(in.readFields()));
  }
}
