package weka.classifiers.rules;

import weka.classifiers.AbstractClassifierTest;
import weka.classifiers.Classifier;

/** Weka's own checks of a classifier, and its predictions against the committed reference. */
public class PerturbationRulesUpdateableTest extends AbstractClassifierTest {
  public PerturbationRulesUpdateableTest(String name) {
    super(name);
  }

  @Override
  public Classifier getClassifier() {
    return new PerturbationRulesUpdateable();
  }
}
