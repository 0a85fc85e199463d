package org.setwise.rules.boost;

import java.util.List;
import org.setwise.rules.Condition;

/** The IF part of a rule while it is learned. */
sealed interface Premise permits Conjunction, Word {
  /** The training rows that meet it, ascending. */
  int[] rows();

  /** The logarithm of the number of premises like it that a search could have picked. */
  double cost();

  /** Its conditions in the user's terms, sorted. */
  List<Condition> conditions();
}
