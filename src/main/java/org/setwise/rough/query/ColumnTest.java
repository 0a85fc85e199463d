package org.setwise.rough.query;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.setwise.internal.Names;
import org.setwise.rough.ColumnSettings;
import org.setwise.run.InputException;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/** A column compared with a value, such as {@code age >= 40}. */
record ColumnTest(Token name, Token sign, Token value) implements Expression {
  /** The position of the column. */
  int columnIn(Schema schema) {
    return find(schema.names(), name, "column");
  }

  /** Checks all that can be checked without the cells. */
  void check(Schema schema, List<ColumnSettings> settings) {
    int position = columnIn(schema);
    Field field = schema.field(position);
    if (field.kind() == Field.Kind.NUMERIC) {
      number(field);
    } else if (isOrdering()) {
      List<String> order = settings.get(position).order();
      if (order.isEmpty()) {
        throw sign.error(
            "column '%s' has no order, so '%s' means nothing: use = or !=, or give it an order"
                .formatted(field.name(), sign.text()));
      }
      find(order, value, "value");
    }
  }

  Truth evaluate(Table table, List<ColumnSettings> settings) {
    int position = columnIn(table.schema());
    Column column = table.column(position);
    if (IntStream.range(0, column.size()).allMatch(column::isMissing)) {
      // Such a column shows neither its type nor its values, so no comparison is a mistake.
      return new Truth(new BitSet(), new BitSet());
    }
    check(table.schema(), settings);
    if (column instanceof NumericColumn numbers) {
      double[] cells = numbers.values();
      return compare(cells.length, row -> cells[row], number(column.field()));
    }
    NominalColumn coded =
        InputException.within(
            name.place(), () -> settings.get(position).inOrder(column.asNominal()));

    int bound = find(coded.labels(), value, "value");
    return compare(coded.size(), row -> coded.isMissing(row) ? Double.NaN : coded.code(row), bound);
  }

  private Truth compare(int rows, IntToDoubleFunction cells, double bound) {
    String signs = sign.text();
    boolean whenEqual = signs.contains("=") && !signs.equals("!=");
    boolean whenLess = signs.contains("<") || signs.equals("!=");
    boolean whenMore = signs.contains(">") || signs.equals("!=");
    Truth truth = new Truth(new BitSet(rows), new BitSet(rows));
    for (int row = 0; row < rows; row++) {
      double cell = cells.applyAsDouble(row);
      if (!Double.isNaN(cell)) {
        boolean holds = cell == bound ? whenEqual : cell < bound ? whenLess : whenMore;
        (holds ? truth.holds() : truth.fails()).set(row);
      }
    }
    return truth;
  }

  private boolean isOrdering() {
    return sign.text().contains("<") != sign.text().contains(">");
  }

  private double number(Field field) {
    double number = field.parse(value.text());
    if (Double.isNaN(number)) {
      throw value.unexpected(field.form() + " for column '" + field.name() + "'");
    }
    return number;
  }

  private static int find(List<String> names, Token typed, String kind) {
    return InputException.within(typed.place(), () -> Names.require(names, typed.text(), kind));
  }
}
