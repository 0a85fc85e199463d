package org.setwise.rules.boost;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * The softmax log loss of the training rows. One class at a time is opened: the loss is then
 * replaced by its second-order expansion in that class's score, on which a change of strength costs
 * one pass over the rule's rows and no exponential (Friedman, Hastie and Tibshirani 2010). The
 * class's base follows each change, so that the residuals always add up to zero.
 */
final class Loss {
  /** No row asks its score to move further than this in one turn. */
  private static final double LONGEST_STEP = 3;

  private static final double LEAST_CURVATURE = 1e-10;
  private static final double GREATEST_ODDS = 1e100;

  /**
   * What the loss says about one premise, with the base free to move.
   *
   * @param pull the sum of its rows' residuals: minus the slope of the loss in its strength
   * @param curvature the second derivative
   * @param share by how much the base falls when the strength rises by 1
   */
  record Slope(double pull, double curvature, double share) {}

  private final Examples examples;
  private final Run run;
  private final double[] bases;

  /** The exponential of each class's score for each row, and their sums by row. */
  private final double[][] odds;

  private final double[] totals;

  /**
   * Side by side for each row, so that a visit costs one cache miss: the open class's residual
   * (before the base's shift), its curvature and, if there are words, the row's length factor.
   */
  private final double[] cells;

  private final int stride;

  private final double[] firstResiduals;
  private int open;
  private double shift;
  private double curvature;
  private double dispersion;

  /** The loss of the model that knows only the classes' shares. */
  Loss(Examples examples, double[] factors, Run run) {
    this.examples = examples;
    this.stride = factors.length == 0 ? 2 : 3;
    this.run = run;
    int rows = examples.rows();
    this.bases = new double[examples.classes()];
    this.odds = new double[examples.classes()][rows];
    this.totals = new double[rows];
    this.cells = new double[stride * rows];
    this.firstResiduals = new double[rows];
    for (int label = 0; label < bases.length; label++) {
      double share = examples.share(label);
      bases[label] = Math.log(share);
      Arrays.fill(odds[label], share);
    }
    Arrays.fill(totals, 1);
    for (int row = 0; row < factors.length; row++) {
      cells[stride * row + 2] = factors[row];
    }
  }

  int rows() {
    return totals.length;
  }

  double base(int label) {
    return bases[label];
  }

  /** Expands the loss in this class's score. O(rows). */
  void open(int label) {
    open = label;
    double[] sums = Blocks.sum(totals.length, run, this::expand);
    curvature = sums[1];
    shift = sums[0] / curvature;
    dispersion = sums[2] / (sums[3] + LEAST_CURVATURE);
  }

  /** Applies the changes made since the class was opened. O(rows). */
  void close() {
    Blocks.forEach(totals.length, run, (block, from, to) -> apply(from, to));
    bases[open] += shift;
  }

  /**
   * The open class's squared residuals over what its probabilities would lead one to expect: near 1
   * on noisy labels, near 0 when the rules tell the class from the others.
   */
  double dispersion() {
    return dispersion;
  }

  double curvature() {
    return curvature;
  }

  double curvature(int row) {
    return cells[stride * row + 1];
  }

  double residual(int row) {
    return cells[stride * row] - shift * cells[stride * row + 1];
  }

  /** O(the premise's rows). Several threads may ask at once. */
  Slope slope(Premise premise) {
    int[] rows = premise.rows();
    double[] sums =
        premise instanceof Word
            ? Blocks.sum(rows.length, run, (from, to) -> scaledSums(rows, from, to))
            : Blocks.sum(rows.length, run, (from, to) -> sums(rows, from, to));
    double share = sums[1] / curvature;
    return new Slope(sums[0] - shift * sums[1], Math.max(0, sums[2] - share * sums[1]), share);
  }

  /** Adds to the strength of the premise, whose slope this is. O(its rows). */
  void move(Premise premise, Slope slope, double step) {
    int[] rows = premise.rows();
    boolean scaled = premise instanceof Word;
    Blocks.forEach(
        rows.length,
        run,
        (block, from, to) -> {
          for (int at = from; at < to; at++) {
            int cell = stride * rows[at];
            cells[cell] -= (scaled ? step * cells[cell + 2] : step) * cells[cell + 1];
          }
        });
    shift -= step * slope.share();
  }

  private double[] sums(int[] rows, int from, int to) {
    double pull = 0;
    double weight = 0;
    for (int at = from; at < to; at++) {
      pull += cells[stride * rows[at]];
      weight += cells[stride * rows[at] + 1];
    }
    return new double[] {pull, weight, weight};
  }

  private double[] scaledSums(int[] rows, int from, int to) {
    double pull = 0;
    double weight = 0;
    double squares = 0;
    for (int at = from; at < to; at++) {
      int cell = stride * rows[at];
      double factor = cells[cell + 2];
      pull += factor * cells[cell];
      weight += factor * cells[cell + 1];
      squares += factor * factor * cells[cell + 1];
    }
    return new double[] {pull, weight, squares};
  }

  private double[] expand(int from, int to) {
    double[] own = odds[open];
    int[] classOf = examples.classOf();
    double[] weights = examples.weights();
    double pull = 0;
    double curve = 0;
    double squares = 0;
    double variance = 0;
    for (int row = from; row < to; row++) {
      double probability = own[row] / totals[row];
      double error = 1 - Integer.signum(classOf[row] ^ open) - probability;
      double spread = probability * (1 - probability);
      double residual = weights[row] * error;
      double bounded =
          weights[row] * Math.max(spread, Math.abs(error) * (1 / LONGEST_STEP)) + LEAST_CURVATURE;
      firstResiduals[row] = residual;
      cells[stride * row] = residual;
      cells[stride * row + 1] = bounded;
      pull += residual;
      curve += bounded;
      squares += residual * error;
      variance += weights[row] * spread;
    }
    return new double[] {pull, curve, squares, variance};
  }

  /** A row's residual fell by its curvature times its change of score. */
  private void apply(int from, int to) {
    double[] own = odds[open];
    for (int row = from; row < to; row++) {
      double change = shift + (firstResiduals[row] - cells[stride * row]) / cells[stride * row + 1];
      double rest = totals[row] - own[row];
      double now = own[row] * Math.exp(change);
      now = now > GREATEST_ODDS ? GREATEST_ODDS : now < 1 / GREATEST_ODDS ? 1 / GREATEST_ODDS : now;
      own[row] = now;
      totals[row] = rest > 1e-9 * totals[row] ? rest + now : total(row);
    }
  }

  /** Adds up afresh, where taking one class from the total would leave only rounding error. */
  private double total(int row) {
    double total = 0;
    for (double[] byRow : odds) {
      total += byRow[row];
    }
    return total;
  }
}
