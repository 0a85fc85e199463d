package org.setwise.rules.boost.data;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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
 * @param labels the classes' names
 * @param classWeights the weights summed by class
 */
public record TrainingSet(
    Table features,
    int[] classOf,
    double[] weights,
    boolean areCounts,
    List<String> labels,
    double[] classWeights,
    double totalWeight) {
  /** Up to this many observations are a small sample, whose tests and penalties are relaxed. */
  public static final int SMALL_SAMPLE = 30;

  /** From this {@link #count} on, a value was seen more than once. */
  static final double SEVERAL = 1.5;

  private static final int PARTS = 8;

  /** Leaves out the rows without a class or without weight. */
  public static TrainingSet of(Dataset data, boolean areCounts, Run run) {
    int[] order = ContentOrder.of(data, run);
    Table features = select(data.features(), order, run);
    NominalColumn classes = data.requireClasses().select(order);
    int[] sizes = classes.counts();
    List<String> labels = classes.sortedLabels(code -> sizes[code] > 0);
    double[] weights = IntStream.range(0, order.length).mapToDouble(features::weight).toArray();
    // Rows that all weigh 1 are counts, whatever the user said.
    boolean counted = areCounts || Arrays.stream(weights).allMatch(weight -> weight == 1);
    return of(features, classes.recoded(labels).codes(), weights, counted, labels);
  }

  /** Takes the rows from a few columns at a time, on all threads. */
  private static Table select(Table table, int[] rows, Run run) {
    List<Table> parts =
        run.mapRanges(
            table.width(),
            PARTS,
            (from, to) -> table.withColumns(table.columns().subList(from, to)).select(rows));
    return parts
        .get(0)
        .withColumns(parts.stream().flatMap(part -> part.columns().stream()).toList());
  }

  private static TrainingSet of(
      Table features, int[] classOf, double[] weights, boolean areCounts, List<String> labels) {
    double[] classWeights = new double[labels.size()];
    for (int row = 0; row < classOf.length; row++) {
      classWeights[classOf[row]] += weights[row];
    }
    double total = DoubleArrays.sum(classWeights);
    return new TrainingSet(features, classOf, weights, areCounts, labels, classWeights, total);
  }

  /** The same rows with other classes. */
  public TrainingSet withClasses(int[] otherClasses) {
    return of(features, otherClasses, weights, areCounts, labels);
  }

  /**
   * The rows as significance tests see them: each class weighs its own effective sample size. A
   * weight that a whole class shares tells nothing about the columns, and so drops out.
   */
  public TrainingSet forTests() {
    if (areCounts) {
      return this;
    }
    double[] squares = new double[classes()];
    for (int row = 0; row < rows(); row++) {
      squares[classOf[row]] += squaredWeight(row);
    }
    double[] scaled = new double[rows()];
    Arrays.setAll(scaled, row -> weights[row] * classWeights[classOf[row]] / squares[classOf[row]]);
    return of(features, classOf, scaled, false, labels);
  }

  /** The number of observations that a row stands for. */
  double count(int row) {
    return areCounts ? weights[row] : 1;
  }

  /** The number of observations in all rows. */
  public double count() {
    return areCounts ? totalWeight : rows();
  }

  /** The sum of the squared weights of the observations that a row stands for. */
  public double squaredWeight(int row) {
    return areCounts ? weights[row] : weights[row] * weights[row];
  }

  public double squaredWeights(int[] rows) {
    return Arrays.stream(rows).mapToDouble(this::squaredWeight).sum();
  }

  /** Kish's design effect: these rows' weight over their effective sample size, or at least 1. */
  public double designEffect(int[] rows) {
    return areCounts ? 1 : designEffect(DoubleArrays.sum(classWeights(rows)), squaredWeights(rows));
  }

  /** The same, from the sums of their weights and of their squared weights. */
  public static double designEffect(double weight, double squaredWeights) {
    return weight > 0 && squaredWeights > weight ? squaredWeights / weight : 1;
  }

  public int rows() {
    return classOf.length;
  }

  public int classes() {
    return labels.size();
  }

  public double prior(int label) {
    return classWeights[label] / totalWeight;
  }

  /** The weight of each class among these rows. */
  public double[] classWeights(int[] rows) {
    double[] byClass = new double[classes()];
    for (int row : rows) {
      byClass[classOf[row]] += weights[row];
    }
    return byClass;
  }

  /** Whether these rows are more than one observation. */
  boolean areSeveral(int[] rows) {
    return rows.length > 1 || (rows.length == 1 && count(rows[0]) >= SEVERAL);
  }

  /** Pearson's chi-square of some rows' class weights against the priors, times their sum. */
  public double scaledChiSquare(double[] inside) {
    double covered = DoubleArrays.sum(inside);
    double sum = 0;
    for (int label = 0; label < inside.length; label++) {
      double excess = inside[label] - covered * prior(label);
      sum += excess * excess / prior(label);
    }
    return sum;
  }

  /**
   * The size of the paper's perturbation for a value with these class weights, as {@code
   * |artanh((k-r)/(k+r))|}. k and r are its counts in the class and in the rest, each smoothed and
   * divided by its expectation.
   */
  double onePassStrength(double[] inside, int label) {
    double inClass = inside[label];
    double covered = DoubleArrays.sum(inside);
    double expected = covered * prior(label);
    double own = (inClass + 1) / (expected + 1);
    double rest = (covered - inClass + 1) / (covered - expected + 1);
    return Math.abs(Math.log(own / rest)) / 2;
  }
}
