package org.setwise.rules.boost.grow;

import java.util.BitSet;
import java.util.List;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.fit.Candidate;

/**
 * The least gain of a split, for each column. It keeps noise columns out of the rules: a column
 * that no rule uses yet needs a gain of {@code log(choices / columns in use)} plus a margin, the
 * threshold that bounds the false discovery rate (Abramovich, Benjamini, Donoho and Johnstone
 * 2006). That stays high among many irrelevant columns, and falls where most columns matter. It
 * also falls with the noise in the labels.
 */
final class MinSplitGains {
  /** Each unit of margin divides the false discoveries by e. */
  private static final double MARGIN = 1.5;

  /** From this dispersion up, the threshold applies in full. */
  private static final double FULL_DISPERSION = 0.8;

  /** The threshold is at most this much a row, or a handful of rows could never give a rule. */
  private static final double CAP_PER_ROW = 0.05;

  private final BinnedTable table;
  private final double cap;
  private final BitSet inUse;
  private double discount;
  private double scale;

  /** The columns that passed {@link Screening} count as in use from the start. */
  MinSplitGains(BinnedTable table, double observations, BitSet screened) {
    this.table = table;
    this.cap = CAP_PER_ROW * observations;
    this.inUse = screened;
  }

  /** Marks the columns of a class's rules as in use, and scales the gains to its dispersion. */
  void update(List<Candidate> rules, double dispersion) {
    rules.forEach(rule -> rule.splits().forEach(split -> inUse.set(split.column())));
    discount = Math.log(1.0 + inUse.cardinality()) - MARGIN;
    scale = Math.pow(Math.min(1, dispersion / FULL_DISPERSION), 3);
  }

  boolean isInUse(int column) {
    return inUse.get(column);
  }

  double of(int column) {
    return isInUse(column)
        ? 0
        : scale * Math.max(0, Math.min(cap, table.logChoices(column) - discount));
  }
}
