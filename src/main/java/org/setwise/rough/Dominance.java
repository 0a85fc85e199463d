package org.setwise.rough;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Which of two rows is the better (Wu and Hu, section III): y dominates x when on every criterion
 * one of them is missing or y is at least as good. With missing values this is not transitive, so
 * it must never be used to sort.
 */
public final class Dominance {
  private final IntToDoubleFunction[] values;
  private final double[] signs;

  /**
   * One ground of comparison.
   *
   * @param values each row's value, NaN where it is missing
   * @param better which values are preferred
   */
  public record Criterion(IntToDoubleFunction values, Direction better) {}

  /** Compares on the given criteria. With none, all rows are about the same. */
  public Dominance(List<Criterion> criteria) {
    List<Criterion> used = criteria.stream().filter(c -> c.better() != Direction.NEITHER).toList();
    values = used.stream().map(Criterion::values).toArray(IntToDoubleFunction[]::new);
    signs = used.stream().mapToDouble(c -> c.better() == Direction.MORE ? 1 : -1).toArray();
  }

  /** Whether any row could be better than another. */
  public boolean hasCriteria() {
    return values.length > 0;
  }

  /** The part of a granule of {@code row} in which {@code other} would lie. */
  public Part partOf(int row, int other) {
    boolean better = false;
    boolean worse = false;
    for (int c = 0; c < values.length && !(better && worse); c++) {
      // A missing value makes the gain NaN, which is neither above nor below zero.
      double gain = signs[c] * (values[c].applyAsDouble(other) - values[c].applyAsDouble(row));
      better |= gain > 0;
      worse |= gain < 0;
    }
    if (better == worse) {
      return Part.SAME;
    }
    return better ? Part.BETTER : Part.WORSE;
  }
}
