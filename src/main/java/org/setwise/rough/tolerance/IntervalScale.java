package org.setwise.rough.tolerance;

import java.math.BigDecimal;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * Numbers, or the positions of ordered values: {@code q(u, v) = 1 - |u - v| / range}, never below
 * 0, and 1 when the range is 0 (Wu and Hu, section III, cases 1 and 2).
 *
 * <p>In doubles {@code 4 <= (1 - 0.9) * 40} is false, so close calls are settled in decimals.
 */
final class IntervalScale implements Scale {
  /** Well above the relative error of a few operations on doubles. */
  private static final double ROUNDING = 1e-15;

  /** Values up to this many ranges from 0 leave a similarity twelve good digits. */
  private static final double WELL_SCALED = 1000;

  private final double[] values;
  private final BigDecimal range;
  private final double roundedRange;
  private final double wellScaledBelow;

  /** The scale of some distinct, ascending values; there is at least one. */
  IntervalScale(double[] values, BigDecimal range) {
    this.values = values;
    this.range = range;
    roundedRange = range.doubleValue();
    wellScaledBelow = roundedRange < Double.MAX_VALUE ? WELL_SCALED * roundedRange : 0;
  }

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public double similarity(int first, int second) {
    double size = Math.abs(values[first - 1]) + Math.abs(values[second - 1]);
    double gap = Math.abs(values[first - 1] - values[second - 1]);
    // A stray value is badly scaled, but plainly more than the range from the others.
    return size < wellScaledBelow || (roundedRange > 0 && gap - roundedRange > ROUNDING * size)
        ? Math.max(0, 1 - gap / roundedRange)
        : exactSimilarity(first, second).doubleValue();
  }

  @Override
  public BigFraction exactSimilarity(int first, int second) {
    if (range.signum() == 0) {
      return BigFraction.ONE;
    }
    BigDecimal left = range.subtract(difference(first, second)).max(BigDecimal.ZERO);
    return Scale.fraction(left).divide(Scale.fraction(range));
  }

  /** O(size): both ends of the window only move up. */
  @Override
  public SimilarValues similarAt(double lambda) {
    if (lambda <= 0 || range.signum() == 0) {
      return SimilarValues.all(size());
    }
    BigDecimal width = BigDecimal.ONE.subtract(Scale.decimal(lambda)).multiply(range);
    double roundedWidth = width.doubleValue();
    int[] highest = new int[size() + 1];
    int reached = 1;
    for (int rank = 1; rank <= size(); rank++) {
      reached = Math.max(reached, rank);
      while (reached < size() && within(rank, reached + 1, width, roundedWidth)) {
        reached++;
      }
      highest[rank] = reached;
    }
    return SimilarValues.windows(highest);
  }

  private boolean within(int lower, int higher, BigDecimal width, double roundedWidth) {
    double low = values[lower - 1];
    double high = values[higher - 1];
    double excess = high - low - roundedWidth;
    double doubt = ROUNDING * (Math.abs(high) + Math.abs(low) + roundedWidth) + Double.MIN_NORMAL;
    return Math.abs(excess) > doubt ? excess < 0 : difference(lower, higher).compareTo(width) <= 0;
  }

  private BigDecimal difference(int first, int second) {
    return Scale.decimal(values[first - 1]).subtract(Scale.decimal(values[second - 1])).abs();
  }
}
