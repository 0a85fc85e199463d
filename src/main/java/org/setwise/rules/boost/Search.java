package org.setwise.rules.boost;

import java.util.List;

/** A source of premises. */
sealed interface Search permits TableSearch, WordSearch {
  /** Premises that may pay for the turn's class, the most promising first. */
  List<? extends Premise> propose(Turn turn);

  /** Whether it has yet to look in places where a quiet turn says nothing about the next. */
  default boolean isExploring() {
    return false;
  }
}
