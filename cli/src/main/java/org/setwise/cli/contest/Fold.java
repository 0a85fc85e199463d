package org.setwise.cli.contest;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.setwise.options.OptionException;
import org.setwise.run.InputException;
import weka.core.Instances;
import weka.core.SerializedObject;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.StringToWordVector;

/** Rows to train on and rows to test on. */
public record Fold(Instances train, Instances test) {
  /**
   * Stratified folds, the same rows in the same order as Weka's Explorer makes from the seed. Each
   * repeat takes the next seed. A fold's rows are held only while it is in use.
   */
  public static List<Supplier<Fold>> stratified(Instances data, int folds, int repeats, long seed) {
    OptionException.check(folds >= 2, "--folds must be at least 2");
    OptionException.check(repeats >= 1, "--repeats must be at least 1");
    if (folds > data.numInstances()) {
      throw new InputException(
          "%s has %s rows with a class, too few for %s folds: lower --folds"
              .formatted(data.relationName(), data.numInstances(), folds));
    }
    List<Supplier<Fold>> all = new ArrayList<>();
    for (int repeat = 0; repeat < repeats; repeat++) {
      Random random = new Random(seed + repeat);
      Instances shuffled = new Instances(data);
      shuffled.randomize(random);
      shuffled.stratify(folds);
      for (int fold = 0; fold < folds; fold++) {
        int number = fold;
        Random before = copy(random);
        all.add(
            () ->
                new Fold(
                    shuffled.trainCV(folds, number, copy(before)), shuffled.testCV(folds, number)));
        // Weka shuffles every training fold with one generator, so it is moved past this one.
        shuffled.trainCV(folds, number, random);
      }
    }
    return all;
  }

  private static Random copy(Random random) {
    try {
      return (Random) new SerializedObject(random).getObject();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * With text as the training rows' commonest words (0 keeps all), in lower case.
   *
   * @param counted whether a cell is the word's count, or only its presence
   */
  public Fold vectorised(int words, boolean counted) throws Exception {
    StringToWordVector counts = new StringToWordVector(words == 0 ? Integer.MAX_VALUE : words);
    counts.setOutputWordCounts(counted);
    counts.setLowerCaseTokens(true);
    counts.setDoNotOperateOnPerClassBasis(true);
    // The prefix keeps the word "class" apart from the column.
    counts.setAttributeNamePrefix("word: ");
    counts.setInputFormat(train);
    return new Fold(Filter.useFilter(train, counts), Filter.useFilter(test, counts));
  }
}
