package org.setwise.rules.boost.data;

import java.util.List;
import org.setwise.rules.Condition;

/** The IF part of a rule while it is learned. */
public abstract sealed class Premise permits Conjunction, Word {
  private final int[] rows;

  private final double logChoices;

  Premise(int[] rows, double logChoices) {
    this.rows = rows;
    this.logChoices = logChoices;
  }

  /** The training rows that meet it, ascending. */
  public final int[] rows() {
    return rows;
  }

  /**
   * The logarithm of the number of premises like it that a search could have picked. Tests and
   * penalties use it to correct for multiple comparisons.
   */
  public final double logChoices() {
    return logChoices;
  }

  /** Its conditions on the columns' values, sorted. */
  public abstract List<Condition> conditions();
}
