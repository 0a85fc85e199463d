package org.setwise.multiset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.setwise.options.Option;
import org.setwise.options.ValueType;
import org.setwise.table.Column;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/**
 * Columns on one scale whose cells are counted in one multiset, as section 3.3 pools the grades of
 * four subjects. A number in such a column is a value, not a count; a missing cell adds nothing.
 *
 * @param values every value that the columns may hold, as {@link Column#text} writes it
 */
public record Pool(String name, List<String> columns, List<String> values) {
  public static final Option<Map<String, List<String>>> POOLS =
      Option.of("pools", ValueType.byName("NAME", ValueType.COLUMNS), "Pools")
          .or("pool")
          .means("Counts the values of some columns, which share a scale, in one multiset.")
          .byDefault(Map.of());

  public Pool {
    columns = List.copyOf(columns);
    values = List.copyOf(values);
  }

  /** The pool of the values that these columns have in the tables: numbers ascend, then labels. */
  public static Pool of(String name, List<String> columns, List<Table> tables) {
    DoubleStream.Builder numbers = DoubleStream.builder();
    List<String> labels = new ArrayList<>();
    for (Table table : tables) {
      for (String column : columns) {
        if (table.column(column) instanceof NumericColumn numeric
            && numeric.field().datePattern() == null) {
          Arrays.stream(numeric.values()).forEach(numbers);
        } else {
          labels.addAll(table.column(column).asNominal().labels());
        }
      }
    }
    NumericColumn ascending = NumericColumn.of(name, numbers.build().distinct().sorted().toArray());
    Set<String> values = new LinkedHashSet<>(ascending.asNominal().labels());
    values.addAll(labels);
    return new Pool(name, columns, List.copyOf(values));
  }
}
