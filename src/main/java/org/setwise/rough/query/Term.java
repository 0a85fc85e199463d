package org.setwise.rough.query;

/** One step of a query in postfix order. */
sealed interface Term permits Comparison, Term.Connective {
  /** The connectives, loosest first. */
  enum Connective implements Term {
    OR,
    AND,
    NOT
  }
}
