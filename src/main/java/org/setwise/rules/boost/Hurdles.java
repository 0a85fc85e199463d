package org.setwise.rules.boost;

import java.util.BitSet;
import java.util.List;

/**
 * Keeps columns that say nothing out of the rules. A condition on a column that no rule uses yet
 * must stand out from chance: its gain must pass {@code log(choices / columns in use)} and a
 * margin, the threshold that bounds the false discovery rate (Abramovich, Benjamini, Donoho and
 * Johnstone 2006). So the hurdle stays high among many idle columns and falls where most columns
 * matter. It also falls as the labels turn out to hold little noise to be fooled by.
 */
final class Hurdles {
  /** Each unit of margin divides the false discoveries by e. */
  private static final double MARGIN = 1.5;

  /** From this dispersion up the hurdles have their full height. */
  private static final double NOISY = 0.8;

  /** A gain of this much a row always passes, or a handful of rows could never give a rule. */
  private static final double PLAIN_GAIN = 0.05;

  private final BinnedTable table;
  private final double plain;
  private final BitSet inUse;
  private double discount;
  private double scale;

  /** The screened columns count as in use from the start. */
  Hurdles(BinnedTable table, Examples examples, BitSet screened) {
    this.inUse = screened;
    this.table = table;
    this.plain = PLAIN_GAIN * examples.count();
  }

  /** Takes note of a class's rules and of how noisy it is. */
  void update(List<Term> conjunctions, double dispersion) {
    for (Term term : conjunctions) {
      for (Split split : ((Conjunction) term.premise).splits()) {
        inUse.set(split.column());
      }
    }
    discount = Math.log(1.0 + inUse.cardinality()) - MARGIN;
    scale = Math.pow(Math.min(1, dispersion / NOISY), 3);
  }

  boolean isInUse(int column) {
    return inUse.get(column);
  }

  /** The gain that a condition on this column needs. */
  double of(int column) {
    return inUse.get(column)
        ? 0
        : scale * Math.max(0, Math.min(plain, table.cost(column) - discount));
  }
}
