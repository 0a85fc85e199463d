package org.setwise.rough.query;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.setwise.internal.Numbers;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.query.Expression.Connective;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/**
 * A Boolean expression over columns, such as {@code (a = 18 and d = s) or not b < 10}. A comparison
 * with a missing value is unknown, so {@code not a = 1} and {@code a != 1} agree. Immutable.
 */
public final class Query {
  /** The most characters in a query. */
  public static final int MAX_LENGTH = 100_000;

  private final List<Expression> terms;

  /**
   * The rows that a query does not rule out (Wu and Hu, section VI). Only read the sets.
   *
   * @param rows those for which it is true or unknown
   * @param known those for which it is true
   * @param columns the columns that it names, each once
   */
  public record Matches(BitSet rows, BitSet known, List<Column> columns) {}

  private Query(List<Expression> terms) {
    this.terms = terms;
  }

  /**
   * Reads a query.
   *
   * @throws InputException with the position of the first mistake
   */
  public static Query parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new InputException(
          "a query can have at most " + Numbers.grouped(MAX_LENGTH) + " characters");
    }
    return new Query(Parser.postfix(text));
  }

  /** Finds the mistakes that show before any row is read: names, numbers and orders. */
  public void check(Schema schema, ToleranceSettings settings) {
    List<ColumnSettings> said = settings.ofColumns(schema);
    comparisons().forEach(comparison -> comparison.check(schema, said));
  }

  /**
   * Tests every row.
   *
   * @param settings where the orders of categories come from
   * @throws InputException with the position of an unknown column or value, and the nearest one
   */
  public Matches evaluate(Table table, ToleranceSettings settings, Run run) {
    List<ColumnSettings> said = settings.ofColumns(table.schema());
    Deque<Truth> stack = new ArrayDeque<>();
    for (Expression term : terms) {
      run.checkCancelled();
      if (term instanceof ColumnTest comparison) {
        stack.push(comparison.evaluate(table, said));
      } else if (term == Connective.NOT) {
        stack.push(stack.pop().not());
      } else {
        Truth last = stack.pop();
        stack.push(term == Connective.AND ? last.and(stack.pop()) : last.or(stack.pop()));
      }
    }
    Truth truth = stack.pop();
    BitSet rows = truth.fails();
    rows.flip(0, table.rows());
    List<Column> columns =
        comparisons().map(c -> table.column(c.columnIn(table.schema()))).distinct().toList();
    return new Matches(rows, truth.holds(), columns);
  }

  private Stream<ColumnTest> comparisons() {
    return terms.stream().filter(ColumnTest.class::isInstance).map(ColumnTest.class::cast);
  }
}
