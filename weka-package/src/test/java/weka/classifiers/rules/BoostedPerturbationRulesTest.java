package weka.classifiers.rules;

import weka.classifiers.AbstractClassifierTest;
import weka.classifiers.Classifier;

/** Weka's own checks of a classifier, and its predictions against the committed reference. */
public class BoostedPerturbationRulesTest extends AbstractClassifierTest {
  public BoostedPerturbationRulesTest(String name) {
    super(name);
  }

  @Override
  public Classifier getClassifier() {
    return new BoostedPerturbationRules();
  }
}
