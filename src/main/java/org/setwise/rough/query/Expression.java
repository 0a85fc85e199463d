package org.setwise.rough.query;

/** One step of a query in postfix order. */
sealed interface Expression permits ColumnTest, Expression.Connective {
  /** The connectives, loosest first. */
  enum Connective implements Expression {
    OR,
    AND,
    NOT
  }
}
