package org.setwise.cli.contest;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import weka.classifiers.Classifier;
import weka.core.AdditionalMeasureProducer;
import weka.core.BatchPredictor;
import weka.core.Capabilities;
import weka.core.Instance;
import weka.core.Instances;

/** One classifier on all folds, on the calling thread. Turning text into counts is not timed. */
public final class Trial {
  private static final String RULES = "measureNumRules";

  private final Contender contender;
  private final int words;
  private final DoubleStream.Builder foldAccuracies = DoubleStream.builder();
  private final DoubleStream.Builder rowsRight = DoubleStream.builder();
  private long trainRows;
  private long testRows;
  private double rules;
  private double trainSeconds;
  private double predictSeconds;

  private Trial(Contender contender, int words) {
    this.contender = contender;
    this.words = contender.allWords() ? 0 : words;
  }

  /**
   * Trains and tests on each fold, stopping if the thread is interrupted.
   *
   * @param words how many of the commonest words a classifier gets that cannot take text; 0 is all
   * @throws Exception whatever the classifier throws
   */
  public static Score run(
      Contender contender, List<Supplier<Fold>> folds, int words, Runnable afterFold)
      throws Exception {
    return new Trial(contender, words).score(folds, afterFold);
  }

  private Score score(List<Supplier<Fold>> folds, Runnable afterFold) throws Exception {
    Fold first = folds.get(0).get();
    Tally tally = new Tally(first.train().numClasses());
    double kilobytes = kilobytes(runFold(first, tally));
    afterFold.run();
    for (Supplier<Fold> fold : folds.subList(1, folds.size())) {
      runFold(fold.get(), tally);
      afterFold.run();
    }
    boolean single = folds.size() == 1;
    return new Score(
        tally.accuracy(),
        tally.macroF1(),
        tally.logLoss(),
        rules / folds.size(),
        kilobytes,
        trainSeconds,
        predictSeconds,
        (single ? rowsRight : foldAccuracies).build().toArray(),
        single ? 0 : (double) testRows / (double) trainRows);
  }

  private Classifier runFold(Fold raw, Tally tally) throws Exception {
    Classifier classifier = contender.fresh().call();
    boolean takesText =
        classifier.getCapabilities().handles(Capabilities.Capability.STRING_ATTRIBUTES);
    Fold fold =
        raw.train().checkForStringAttributes() && !takesText ? raw.vectorised(words, true) : raw;
    // Copies, as a classifier may change what it is given and must not see the test classes.
    Instances train = new Instances(fold.train());
    Instances masked = new Instances(fold.test());
    masked.forEach(Instance::setClassMissing);
    double start = now();
    classifier.buildClassifier(train);
    double built = now();
    double[][] probabilities = predict(classifier, masked);
    predictSeconds += now() - built;
    trainSeconds += built - start;
    trainRows += raw.train().size();
    testRows += raw.test().size();
    rules += rules(classifier);
    double right = 0;
    for (int row = 0; row < probabilities.length; row++) {
      Instance truth = fold.test().instance(row);
      boolean correct = tally.add(probabilities[row], (int) truth.classValue(), truth.weight());
      rowsRight.add(correct ? truth.weight() : 0);
      right += correct ? truth.weight() : 0;
    }
    foldAccuracies.add(100 * right / fold.test().sumOfWeights());
    return classifier;
  }

  private static double[][] predict(Classifier classifier, Instances rows) throws Exception {
    if (classifier instanceof BatchPredictor batch
        && batch.implementsMoreEfficientBatchPrediction()) {
      return batch.distributionsForInstances(rows);
    }
    double[][] probabilities = new double[rows.size()][];
    for (int row = 0; row < probabilities.length; row++) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      probabilities[row] = classifier.distributionForInstance(rows.instance(row));
    }
    return probabilities;
  }

  private static double rules(Classifier classifier) {
    return classifier instanceof AdditionalMeasureProducer measures
            && Collections.list(measures.enumerateMeasures()).contains(RULES)
        ? measures.getMeasure(RULES)
        : Double.NaN;
  }

  private static double kilobytes(Classifier classifier) throws IOException {
    DataOutputStream counted = new DataOutputStream(OutputStream.nullOutputStream());
    try (ObjectOutputStream out = new ObjectOutputStream(counted)) {
      out.writeObject(classifier);
    }
    return counted.size() / 1000.0;
  }

  /** The thread's processor time, as in the Experimenter: other trials do not count towards it. */
  private static double now() {
    return (double) ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }
}
