package org.setwise.rules.boost;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.run.DoubleArrays;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Table;

/**
 * The rows to learn from, in an order that depends only on their content. Only classes that have
 * rows are numbered, in alphabetical order.
 *
 * @param features the rows' cells, with the user's weights
 * @param classOf each row's class
 * @param weights how many observations each row stands for
 * @param classCodes each class's code in the user's class column
 * @param classWeights the weights summed by class
 */
record Examples(
    Table features,
    int[] classOf,
    double[] weights,
    int[] classCodes,
    double[] classWeights,
    double totalWeight) {
  /** From this weight on, a value was seen more than once. */
  static final double RECURS = 1.5;

  private static final int PARTS = 8;

  /** Leaves out the rows without a class or without weight. */
  static Examples of(Dataset data, Run run) {
    int[] order = ContentOrder.of(data, run);
    Table features = select(data.features(), order, run);
    NominalColumn classes = data.requireClasses().select(order);
    boolean[] occurs = new boolean[classes.labels().size()];
    for (int code : classes.codes()) {
      occurs[code] = true;
    }
    int[] classCodes =
        IntStream.range(0, occurs.length)
            .filter(code -> occurs[code])
            .boxed()
            .sorted(Comparator.comparing(classes.labels()::get))
            .mapToInt(Integer::intValue)
            .toArray();
    int[] numberOf = new int[occurs.length];
    for (int number = 0; number < classCodes.length; number++) {
      numberOf[classCodes[number]] = number;
    }
    double[] weights = observations(features);
    int[] classOf = new int[weights.length];
    Arrays.setAll(classOf, row -> numberOf[classes.code(row)]);
    return of(features, classOf, weights, classCodes);
  }

  /** Takes the rows from a few columns at a time, on all threads. */
  private static Table select(Table table, int[] rows, Run run) {
    Table[] parts = new Table[PARTS];
    long width = table.width();
    run.forEach(
        PARTS,
        part -> parts[part] = table.keep(at -> at * (long) PARTS / width == part).select(rows));
    return parts[0].withColumns(Stream.of(parts).flatMap(part -> part.columns().stream()).toList());
  }

  private static Examples of(Table features, int[] classOf, double[] weights, int[] classCodes) {
    double[] classWeights = new double[classCodes.length];
    for (int row = 0; row < classOf.length; row++) {
      classWeights[classOf[row]] += weights[row];
    }
    return new Examples(
        features, classOf, weights, classCodes, classWeights, DoubleArrays.sum(classWeights));
  }

  /** The same rows with other classes. */
  Examples withClasses(int[] otherClasses) {
    return of(features, otherClasses, weights, classCodes);
  }

  int rows() {
    return classOf.length;
  }

  int classes() {
    return classCodes.length;
  }

  double share(int label) {
    return classWeights[label] / totalWeight;
  }

  /** The weight of each class among these rows. */
  double[] classWeights(int[] rows) {
    double[] byClass = new double[classes()];
    for (int row : rows) {
      byClass[classOf[row]] += weights[row];
    }
    return byClass;
  }

  /** Whether these rows are more than one observation. */
  boolean recur(int[] rows) {
    return rows.length > 1 || (rows.length == 1 && weights[rows[0]] >= RECURS);
  }

  /** How far some rows' class weights are from the usual shares: chi-square times their sum. */
  double imbalance(double[] inside) {
    double covered = DoubleArrays.sum(inside);
    double imbalance = 0;
    for (int label = 0; label < inside.length; label++) {
      double excess = inside[label] - covered * share(label);
      imbalance += excess * excess / share(label);
    }
    return imbalance;
  }

  /**
   * The size of the paper's step for a value with these class weights: {@code
   * |artanh((k-r)/(k+r))|}, where k and r are its counts in the class and in the rest, each
   * relative to what chance gives.
   */
  double onePassStrength(double[] inside, int label) {
    double inClass = inside[label];
    double covered = DoubleArrays.sum(inside);
    double expected = covered * share(label);
    double own = (inClass + 1) / (expected + 1);
    double rest = (covered - inClass + 1) / (covered - expected + 1);
    return Math.abs(Math.log(own / rest)) / 2;
  }

  /**
   * Whole weights count as repeated rows. Other weights only say which rows matter more, and are
   * scaled to a mean of 1, so that their unit cannot make evidence look stronger or weaker.
   */
  private static double[] observations(Table table) {
    double[] weights = new double[table.rows()];
    boolean areCounts = true;
    double mean = 0;
    for (int row = 0; row < weights.length; row++) {
      weights[row] = table.weight(row);
      areCounts &= weights[row] == (int) weights[row];
      mean += (weights[row] - mean) / (row + 1);
    }
    double unit = mean;
    return areCounts ? weights : Arrays.stream(weights).map(weight -> weight / unit).toArray();
  }
}
