package org.setwise.rules.boost.fit;

import java.util.Arrays;
import org.setwise.rules.boost.data.Blocks;
import org.setwise.rules.boost.data.Premise;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.data.Word;
import org.setwise.run.Run;

/**
 * The softmax log loss of the training rows. One class at a time is opened: the loss is then
 * replaced by its second-order expansion in that class's score, on which a change of strength costs
 * one pass over the rule's rows and no exponential (Friedman, Hastie and Tibshirani 2010). The
 * class's base, its intercept, follows each change, so that the gradients always add up to zero.
 */
public final class SoftmaxLoss {
  /** A row's hessian is raised until its own Newton step is at most this long. */
  private static final double MAX_STEP = 3;

  private static final double MIN_HESSIAN = 1e-10;
  private static final double MAX_ODDS = 1e100;

  /**
   * The first and second derivative of the loss in one premise's strength, with the base refitted.
   *
   * @param baseShift by how much the base falls when the strength rises by 1
   */
  public record Derivatives(double gradient, double hessian, double baseShift) {}

  private final TrainingSet training;
  private final Run run;
  private final double[] bases;

  /** The exponential of each class's score for each row, and their sums by row. */
  private final double[][] odds;

  private final double[] totals;

  /**
   * Side by side for each row, so that a visit costs one cache miss: the open class's gradient
   * (before the base's shift), its hessian and, if there are words, the row's length factor.
   */
  private final double[] cells;

  private final int stride;
  private final double[] gradientsAtOpen;
  private int open;

  /** The change in the open class's base since it was opened. */
  private double shift;

  private double totalHessian;
  private double dispersion;

  /** The loss of the model that knows only the classes' priors. */
  SoftmaxLoss(TrainingSet training, double[] lengthFactors, Run run) {
    this.training = training;
    this.stride = lengthFactors.length == 0 ? 2 : 3;
    this.run = run;
    int rows = training.rows();
    this.bases = new double[training.classes()];
    this.odds = new double[training.classes()][rows];
    this.totals = new double[rows];
    this.cells = new double[stride * rows];
    this.gradientsAtOpen = new double[rows];
    for (int label = 0; label < bases.length; label++) {
      bases[label] = Math.log(training.prior(label));
      Arrays.fill(odds[label], training.prior(label));
    }
    Arrays.fill(totals, 1);
    for (int row = 0; row < lengthFactors.length; row++) {
      cells[stride * row + 2] = lengthFactors[row];
    }
  }

  public int rows() {
    return totals.length;
  }

  double base(int label) {
    return bases[label];
  }

  /** Computes each row's gradient and hessian in this class's score. O(rows). */
  void open(int label) {
    open = label;
    double[] sums = Blocks.sum(totals.length, run, this::expand);
    totalHessian = sums[1];
    shift = -sums[0] / totalHessian;
    dispersion = sums[2] / (sums[3] + MIN_HESSIAN);
  }

  /** Updates the scores with the changes made since the class was opened. O(rows). */
  void close() {
    Blocks.forEach(totals.length, run, this::updateOdds);
    bases[open] += shift;
  }

  /**
   * The open class's squared errors over their binomial variance: near 1 on noisy labels, near 0
   * when the rules tell the class from the others.
   */
  double dispersion() {
    return dispersion;
  }

  public double totalHessian() {
    return totalHessian;
  }

  public double hessian(int row) {
    return cells[stride * row + 1];
  }

  public double gradient(int row) {
    return cells[stride * row] + shift * hessian(row);
  }

  /** O(the premise's rows). Several threads may ask at once. */
  public Derivatives derivatives(Premise premise) {
    int[] rows = premise.rows();
    boolean scaled = premise instanceof Word;
    double[] sums = Blocks.sum(rows.length, run, (from, to) -> sums(rows, scaled, from, to));
    double baseShift = sums[1] / totalHessian;
    return new Derivatives(
        sums[0] + shift * sums[1], Math.max(0, sums[2] - baseShift * sums[1]), baseShift);
  }

  /** Adds a step to the strength of the premise, whose derivatives these are. O(its rows). */
  void move(Premise premise, Derivatives derivatives, double step) {
    int[] rows = premise.rows();
    boolean scaled = premise instanceof Word;
    Blocks.forEach(
        rows.length,
        run,
        (from, to) -> {
          for (int at = from; at < to; at++) {
            int cell = stride * rows[at];
            cells[cell] += (scaled ? step * cells[cell + 2] : step) * cells[cell + 1];
          }
        });
    shift -= step * derivatives.baseShift();
  }

  /** The sums of x g, x h and x^2 h, where x is a row's length factor if scaled, and else 1. */
  private double[] sums(int[] rows, boolean scaled, int from, int to) {
    double gradient = 0;
    double mixed = 0;
    double hessian = 0;
    for (int at = from; at < to; at++) {
      int cell = stride * rows[at];
      double factor = scaled ? cells[cell + 2] : 1;
      gradient += factor * cells[cell];
      mixed += factor * cells[cell + 1];
      hessian += factor * factor * cells[cell + 1];
    }
    return new double[] {gradient, mixed, hessian};
  }

  /** Stores the rows' gradients and hessians; sums those, the squared errors and the variances. */
  private double[] expand(int from, int to) {
    double[] own = odds[open];
    int[] classOf = training.classOf();
    double[] weights = training.weights();
    double gradients = 0;
    double hessians = 0;
    double squaredErrors = 0;
    double variances = 0;
    for (int row = from; row < to; row++) {
      double probability = own[row] / totals[row];
      int target = 1 - Integer.signum(classOf[row] ^ open);
      double error = probability - target;
      double variance = probability * (1 - probability);
      double gradient = weights[row] * error;
      double hessian =
          weights[row] * Math.max(variance, Math.abs(error) * (1 / MAX_STEP)) + MIN_HESSIAN;
      gradientsAtOpen[row] = gradient;
      cells[stride * row] = gradient;
      cells[stride * row + 1] = hessian;
      gradients += gradient;
      hessians += hessian;
      squaredErrors += gradient * error;
      variances += weights[row] * variance;
    }
    return new double[] {gradients, hessians, squaredErrors, variances};
  }

  /** The change in a row's score is the rise in its gradient, over its hessian. */
  private void updateOdds(int from, int to) {
    double[] own = odds[open];
    for (int row = from; row < to; row++) {
      double change = shift + (cells[stride * row] - gradientsAtOpen[row]) / hessian(row);
      double rest = totals[row] - own[row];
      double now = own[row] * Math.exp(change);
      now = now > MAX_ODDS ? MAX_ODDS : now < 1 / MAX_ODDS ? 1 / MAX_ODDS : now;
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
