package org.setwise.multiset;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.setwise.internal.Names;
import org.setwise.run.InputException;
import org.setwise.table.Field;
import org.setwise.table.Schema;

/** Which columns form which multiset, and what each weighs: see {@link MultisetOptions}. */
final class Grouping {
  /** What stands between the group and the value in a column's name. */
  static final char SEPARATOR = '=';

  private static final String NUMBERS = "numbers";
  private static final String OTHER_NUMBERS = "other numbers";

  final Schema schema;
  private final IntPredicate used;
  final MultisetOptions options;
  private final Map<String, List<Integer>> numericGroups = new LinkedHashMap<>();
  private final Map<String, NumberGroup.Source> sources = new HashMap<>();
  private final Map<String, Double> weights = new HashMap<>();

  /** The columns that the options call counts. */
  private final BitSet counts = new BitSet();

  Grouping(Schema schema, IntPredicate used, MultisetOptions options) {
    this.schema = schema;
    this.used = used;
    this.options = options;
    List<String> all = schema.names();
    Map<String, Integer> positions = new HashMap<>();
    if (!options.counts().isEmpty() || !options.groups().isEmpty()) {
      IntStream.range(0, all.size()).forEach(column -> positions.put(all.get(column), column));
    }
    options.counts().stream()
        .mapToInt(
            name -> positions.containsKey(name) ? positions.get(name) : Names.indexOf(all, name))
        .filter(column -> column >= 0 && options.numbers() != NumberUse.COUNTS)
        .forEach(counts::set);
    BitSet grouped = addChosenGroups(options.groups(), positions);
    addOthers(columns(Field.Kind.NUMERIC).filter(column -> !grouped.get(column)).toArray());

    List<String> names = new ArrayList<>(numericGroups.keySet());
    columns(Field.Kind.NOMINAL).forEach(column -> names.add(name(column)));
    columns(Field.Kind.TEXT).forEach(column -> names.add(name(column)));
    numericGroups.values().stream()
        .filter(members -> !saidToBeCounts(members))
        .forEach(members -> members.forEach(column -> names.add(name(column))));
    Map<String, Double> given = options.weights();
    given.forEach((name, w) -> weights.put(names.get(Names.require(names, name, "multiset")), w));
  }

  List<NumberGroup> numberGroups() {
    List<NumberGroup> groups = new ArrayList<>();
    numericGroups.forEach(
        (name, members) ->
            groups.add(
                new NumberGroup(
                    name,
                    new ColumnSet(schema, members.stream().mapToInt(column -> column)),
                    sources.getOrDefault(name, NumberGroup.Source.REST),
                    use(members),
                    multiset -> weights.getOrDefault(multiset, weight(name)))));
    return groups;
  }

  private NumberUse use(List<Integer> members) {
    if (saidToBeCounts(members)) {
      return NumberUse.COUNTS;
    }
    boolean weighedAlone =
        members.stream()
            .map(this::name)
            .anyMatch(name -> weights.containsKey(name) && !numericGroups.containsKey(name));
    return weighedAlone ? NumberUse.MEASUREMENTS : options.numbers();
  }

  private boolean saidToBeCounts(List<Integer> members) {
    return options.numbers() == NumberUse.COUNTS || members.stream().anyMatch(counts::get);
  }

  /** The columns in use that are of this kind. */
  IntStream columns(Field.Kind kind) {
    return IntStream.range(0, schema.size())
        .filter(column -> schema.field(column).kind() == kind && used.test(column));
  }

  double weight(String multiset) {
    return weights.getOrDefault(multiset, 1.0);
  }

  private BitSet addChosenGroups(Map<String, List<String>> groups, Map<String, Integer> positions) {
    BitSet grouped = new BitSet();
    groups.forEach(
        (group, names) -> {
          for (String name : names) {
            int column = positions.computeIfAbsent(name, schema::require);
            if (schema.field(column).kind() != Field.Kind.NUMERIC) {
              throw InputException.of(
                  "column '%s' is not numeric, so it cannot be in group '%s': pool it instead",
                  name, group);
            }
            if (grouped.get(column)) {
              throw new InputException("column '" + name + "' is put in a group twice");
            }
            grouped.set(column);
            if (used.test(column)) {
              add(group, column);
              sources.put(group, NumberGroup.Source.CHOSEN);
            }
          }
        });
    return grouped;
  }

  private void addOthers(int[] others) {
    boolean byName = IntStream.of(others).allMatch(column -> name(column).indexOf(SEPARATOR) > 0);
    boolean anyCounts = IntStream.of(others).anyMatch(counts::get);
    for (int column : others) {
      if (byName) {
        String group = name(column).substring(0, name(column).indexOf(SEPARATOR));
        add(group, column);
        sources.put(group, NumberGroup.Source.JOINED);
      } else {
        add(anyCounts && !counts.get(column) ? OTHER_NUMBERS : NUMBERS, column);
      }
    }
  }

  private void add(String group, int column) {
    numericGroups.computeIfAbsent(group, name -> new ArrayList<>()).add(column);
  }

  private String name(int column) {
    return schema.field(column).name();
  }
}
