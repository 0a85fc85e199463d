package org.setwise.rules.boost.grow;

import org.jspecify.annotations.Nullable;
import org.setwise.rules.boost.data.BinnedColumn;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.data.Split;

/** Finds the split with the greatest gain in a node's histogram. O(bins scanned). */
final class SplitFinder {
  private final BinnedTable table;
  private final long[] histogram;
  private final long total;
  private final double totalHessian;
  private final double gradientPerHessian;

  /** In the sample's units and times the total hessian, which saves a division for each bin. */
  private final double scaledL2;

  private final double gainPerScore;
  private double scoreToBeat;
  private double score;
  private @Nullable Split best;
  private long sum;

  /** A finder that has scanned no column yet, for a node whose rows have this packed total. */
  SplitFinder(CandidateScorer scorer, long[] histogram, long total) {
    double unit = scorer.sample().unit();
    this.table = scorer.table();
    this.histogram = histogram;
    this.total = total;
    this.totalHessian = GradientSample.hessian(total);
    this.gradientPerHessian = GradientSample.gradient(total) / (totalHessian + 1);
    this.scaledL2 = scorer.penalty().l2() / unit * totalHessian;
    this.gainPerScore = unit * totalHessian / 2;
  }

  /**
   * Scans one more column for a split that gains more than the minimum, with its missing cells on
   * either side. Of equal splits, the first is kept.
   */
  void scan(int index, double minGain) {
    scoreToBeat = Math.max(score, minGain / gainPerScore);
    BinnedColumn binned = table.column(index);
    int start = table.firstSlot(index);
    int known = binned.knownBins();
    long missing = binned.hasMissing() ? histogram[start + known] : 0;
    if (binned.isOrdered()) {
      long below = 0;
      for (int bin = 0; bin < known - 1; bin++) {
        below += histogram[start + bin];
        consider(index, 0, bin, below);
        if (missing != 0) {
          consider(index, bin + 1, known - 1, total - missing - below);
        }
      }
    } else {
      for (int bin = 0; bin < binned.namedBins(); bin++) {
        consider(index, bin, bin, histogram[start + bin]);
      }
    }
    if (missing != 0) {
      consider(index, known, known, missing);
    }
  }

  /** The best split so far, or null if none divides the rows with enough gain. */
  @Nullable Split best() {
    return best;
  }

  /** The packed sum of the rows that meet the best split. */
  long sum() {
    return sum;
  }

  /** By how much the best split would lower the loss, under the L2 penalty alone. */
  double gain() {
    return score * gainPerScore;
  }

  private void consider(int column, int first, int last, long part) {
    double inside = GradientSample.hessian(part);
    double gradient = GradientSample.gradient(part) - gradientPerHessian * inside;
    double hessian = inside * (totalHessian - inside) + scaledL2;
    if (gradient * gradient > scoreToBeat * hessian && inside > 0 && inside < totalHessian) {
      score = gradient * gradient / hessian;
      scoreToBeat = score;
      best = new Split(column, first, last, false);
      sum = part;
    }
  }
}
