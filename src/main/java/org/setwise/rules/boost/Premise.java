package org.setwise.rules.boost;

import java.util.List;
import org.setwise.rules.Condition;

/** The IF part of a rule while it is learned. */
abstract sealed class Premise permits Conjunction, Word {
  private final int[] rows;
  private final double cost;

  Premise(int[] rows, double cost) {
    this.rows = rows;
    this.cost = cost;
  }

  /** The training rows that meet it, ascending. */
  final int[] rows() {
    return rows;
  }

  /** The logarithm of the number of premises like it that a search could have picked. */
  final double cost() {
    return cost;
  }

  /** Its conditions in the user's terms, sorted. */
  abstract List<Condition> conditions();
}
