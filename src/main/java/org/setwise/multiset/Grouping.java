package org.setwise.multiset;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.setwise.run.InputException;
import org.setwise.run.Names;
import org.setwise.table.Field;
import org.setwise.table.Schema;

/**
 * Which columns form which multiset, and what each multiset weighs: see {@link MultisetOptions}.
 */
final class Grouping {
  /** What stands between the group and the value in a column's name. */
  static final char SEPARATOR = '=';

  private static final String OTHER_NUMBERS = "numbers";

  private final Schema schema;
  private final IntPredicate used;
  private final Map<String, List<Integer>> numericGroups = new LinkedHashMap<>();
  private final Map<String, Double> weights = new HashMap<>();

  Grouping(Schema schema, IntPredicate used, MultisetOptions options) {
    this.schema = schema;
    this.used = used;
    BitSet grouped = addChosenGroups(options.groups());
    int[] others = columns(Field.Kind.NUMERIC).filter(column -> !grouped.get(column)).toArray();
    boolean byName = IntStream.of(others).allMatch(column -> name(column).indexOf(SEPARATOR) > 0);
    for (int column : others) {
      String name = name(column);
      add(byName ? name.substring(0, name.indexOf(SEPARATOR)) : OTHER_NUMBERS, column);
    }

    List<String> names = new ArrayList<>(numericGroups.keySet());
    columns(Field.Kind.NOMINAL).forEach(column -> names.add(name(column)));
    columns(Field.Kind.TEXT).forEach(column -> names.add(name(column)));
    options
        .weights()
        .forEach(
            (name, weight) ->
                weights.put(names.get(Names.require(names, name, "multiset")), weight));
  }

  /** Each numeric multiset's name and columns. */
  Map<String, List<Integer>> numericGroups() {
    return numericGroups;
  }

  /** The columns in use that are of this kind. */
  IntStream columns(Field.Kind kind) {
    return IntStream.range(0, schema.size())
        .filter(column -> schema.field(column).kind() == kind && used.test(column));
  }

  double weight(String multiset) {
    return weights.getOrDefault(multiset, 1.0);
  }

  private BitSet addChosenGroups(Map<String, List<String>> groups) {
    BitSet grouped = new BitSet();
    if (groups.isEmpty()) {
      return grouped;
    }
    Map<String, Integer> positions = new HashMap<>();
    IntStream.range(0, schema.size()).forEach(column -> positions.put(name(column), column));
    groups.forEach(
        (group, names) -> {
          for (String name : names) {
            int column = positions.computeIfAbsent(name, schema::require);
            if (schema.field(column).kind() != Field.Kind.NUMERIC) {
              throw new InputException(
                  "column '%s' is not numeric, so it cannot be in group '%s': pool it instead"
                      .formatted(name, group));
            }
            if (grouped.get(column)) {
              throw new InputException("column '" + name + "' is put in a group twice");
            }
            grouped.set(column);
            if (used.test(column)) {
              add(group, column);
            }
          }
        });
    return grouped;
  }

  private void add(String group, int column) {
    numericGroups.computeIfAbsent(group, name -> new ArrayList<>()).add(column);
  }

  private String name(int column) {
    return schema.field(column).name();
  }
}
