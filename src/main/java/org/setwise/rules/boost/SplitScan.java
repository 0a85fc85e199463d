package org.setwise.rules.boost;

import org.jspecify.annotations.Nullable;

/** Finds the condition that best divides the residuals of a histogram's rows. O(bins scanned). */
final class SplitScan {
  private final BinnedTable table;
  private final long[] histogram;
  private final long total;
  private final double weight;
  private final double mean;
  private final double damping;

  private final double toGain;

  private double score;
  private double least;
  private int column = -1;
  private int first;
  private int last;
  private long sum;

  /**
   * A scan that has looked at no column yet.
   *
   * @param total the packed sum of the histogram's rows
   * @param unit what 1 stands for in a packed sum
   */
  SplitScan(BinnedTable table, long[] histogram, long total, double unit, Penalty penalty) {
    this.table = table;
    this.histogram = histogram;
    this.total = total;
    this.weight = Sample.weight(total);
    this.mean = Sample.pull(total) / (weight + 1);
    this.damping = penalty.ridge() / unit * weight;
    this.toGain = unit * weight / 2;
  }

  /**
   * Looks at one more column for a condition that gains more than the hurdle. Of equal conditions,
   * the first is kept.
   */
  void scan(int index, double hurdle) {
    least = Math.max(score, hurdle / toGain);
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

  /** The best condition so far, or null if none divides the rows. */
  @Nullable Split best() {
    return column < 0 ? null : new Split(column, first, last, false);
  }

  /** The packed sum of the rows that meet the best condition. */
  long sum() {
    return sum;
  }

  /** By how much the best condition would lower the loss. */
  double gain() {
    return score * toGain;
  }

  private void consider(int index, int from, int to, long part) {
    double inside = Sample.weight(part);
    double pull = Sample.pull(part) - mean * inside;
    double stiffness = inside * (weight - inside) + damping;
    if (pull * pull > least * stiffness && inside > 0 && inside < weight) {
      score = pull * pull / stiffness;
      least = score;
      column = index;
      first = from;
      last = to;
      sum = part;
    }
  }
}
