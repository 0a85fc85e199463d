package org.setwise.rules.boost;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.internal.DoubleArrays;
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
 * @param weights how much each row matters; unless they are counts, their mean is about 1
 * @param areCounts whether a row of weight 3 is three observations, or one that matters more
 * @param classCodes each class's code in the user's class column
 * @param classWeights the weights summed by class
 */
record Examples(
    Table features,
    int[] classOf,
    double[] weights,
    boolean areCounts,
    int[] classCodes,
    double[] classWeights,
    double totalWeight) {
  /** From this {@link #count} on, a value was seen more than once. */
  static final double RECURS = 1.5;

  private static final int PARTS = 8;

  /** Leaves out the rows without a class or without weight. */
  static Examples of(Dataset data, boolean areCounts, Run run) {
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
    double[] weights = IntStream.range(0, order.length).mapToDouble(features::weight).toArray();
    int[] classOf = new int[weights.length];
    Arrays.setAll(classOf, row -> numberOf[classes.code(row)]);
    // Rows that all weigh 1 are counts, whatever the user said.
    boolean counted = areCounts || Arrays.stream(weights).allMatch(weight -> weight == 1);
    return of(features, classOf, weights, counted, classCodes);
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

  private static Examples of(
      Table features, int[] classOf, double[] weights, boolean areCounts, int[] classCodes) {
    double[] classWeights = new double[classCodes.length];
    for (int row = 0; row < classOf.length; row++) {
      classWeights[classOf[row]] += weights[row];
    }
    return new Examples(
        features,
        classOf,
        weights,
        areCounts,
        classCodes,
        classWeights,
        DoubleArrays.sum(classWeights));
  }

  /** The same rows with other classes. */
  Examples withClasses(int[] otherClasses) {
    return of(features, otherClasses, weights, areCounts, classCodes);
  }

  /**
   * The rows as significance tests see them: each class weighs its own effective sample size. A
   * weight that a whole class shares tells nothing about the columns, and so drops out.
   */
  Examples forTests() {
    return areCounts
        ? this
        : of(features, classOf, effective(weights, classOf, classes()), false, classCodes);
  }

  /** How many rows were observed as this one. */
  double count(int row) {
    return areCounts ? weights[row] : 1;
  }

  /** How many rows were observed in all. */
  double count() {
    return areCounts ? totalWeight : rows();
  }

  /** The squared weights of the observations that a row stands for. */
  double square(int row) {
    return areCounts ? weights[row] : weights[row] * weights[row];
  }

  /** The sum of these rows' {@link #square}s. */
  double squares(int[] rows) {
    return Arrays.stream(rows).mapToDouble(this::square).sum();
  }

  /** By how much the weight of some rows overstates the observations that they are worth. */
  double designEffect(int[] rows) {
    return areCounts ? 1 : designEffect(DoubleArrays.sum(classWeights(rows)), squares(rows));
  }

  /** The same from their weight and {@link #squares}. Light rows are not scaled up. */
  static double designEffect(double weight, double squares) {
    return weight > 0 && squares > weight ? squares / weight : 1;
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
    return rows.length > 1 || (rows.length == 1 && count(rows[0]) >= RECURS);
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

  /** The weights, scaled so that those of each group add up to its effective sample size. */
  private static double[] effective(double[] weights, int[] groupOf, int groups) {
    double[] sums = new double[groups];
    double[] squares = new double[groups];
    for (int row = 0; row < weights.length; row++) {
      sums[groupOf[row]] += weights[row];
      squares[groupOf[row]] += weights[row] * weights[row];
    }
    return IntStream.range(0, weights.length)
        .mapToDouble(row -> weights[row] * sums[groupOf[row]] / squares[groupOf[row]])
        .toArray();
  }
}
