package org.setwise.multiset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.setwise.table.Column;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;
import org.setwise.table.Tokenizer;

/** The distance between rows, spelt out with general multisets: the twin of the fast kernels. */
final class SlowDistance {
  private final Table stored;
  private final MultisetOptions options;
  private final Map<String, List<Integer>> groups = new LinkedHashMap<>();

  SlowDistance(Table stored, MultisetOptions options) {
    this.stored = stored;
    this.options = options;
    for (int at = 0; at < stored.width(); at++) {
      groups.computeIfAbsent(groupOf(stored.column(at)), name -> new ArrayList<>()).add(at);
    }
  }

  private String groupOf(Column column) {
    if (!(column instanceof NumericColumn)) {
      return column.name();
    }
    return options.groups().entrySet().stream()
        .filter(group -> group.getValue().contains(column.name()))
        .map(Map.Entry::getKey)
        .findAny()
        .orElse(column.name().contains("=") ? column.name().replaceAll("=.*", "") : "numbers");
  }

  /** Compares two rows of a table that has the stored rows' columns. */
  Comparison compare(Table table, int first, int second) {
    List<Multiset<String>> x = new ArrayList<>();
    List<Multiset<String>> y = new ArrayList<>();
    List<Double> weights = new ArrayList<>();
    groups.forEach(
        (name, columns) -> {
          List<Integer> known =
              columns.stream()
                  .filter(at -> !table.column(at).isMissing(first))
                  .filter(at -> !table.column(at).isMissing(second))
                  .toList();
          if (!known.isEmpty()) {
            x.add(multiset(table, first, known, columns));
            y.add(multiset(table, second, known, columns));
            weights.add(options.weights().getOrDefault(name, 1.0));
          }
        });
    double[] used =
        weights.stream().filter(any -> !options.weights().isEmpty()).mapToDouble(w -> w).toArray();
    return options.measure().compare(new Description<>(x), new Description<>(y), used);
  }

  private Multiset<String> multiset(Table table, int row, List<Integer> known, List<Integer> all) {
    Column only = table.column(known.get(0));
    if (!(only instanceof NumericColumn)) {
      String cell = String.valueOf(only.text(row));
      return Multiset.of(only instanceof TextColumn ? new Tokenizer().words(cell) : List.of(cell));
    }
    Map<String, Double> counts = new HashMap<>();
    for (int at : known) {
      double value = ((NumericColumn) table.column(at)).value(row);
      double low = Arrays.stream(knownCells(List.of(at))).min().orElse(0);
      double high = Arrays.stream(knownCells(List.of(at))).max().orElse(0);
      double scaled = high == low ? 0 : Math.max(0, (value - low) / (high - low));
      counts.put(table.column(at).name(), areCounts(all) ? value : scaled);
    }
    return Multiset.ofCounts(counts);
  }

  private boolean areCounts(List<Integer> columns) {
    double[] cells = knownCells(columns);
    boolean natural =
        Arrays.stream(cells).allMatch(cell -> cell >= 0)
            && (Arrays.stream(cells).allMatch(cell -> cell % 1 == 0)
                || 2 * Arrays.stream(cells).filter(cell -> cell == 0).count() >= cells.length);
    return options.numbers() == NumberUse.AUTO ? natural : options.numbers() == NumberUse.COUNTS;
  }

  private double[] knownCells(List<Integer> columns) {
    return columns.stream()
        .flatMapToDouble(at -> Arrays.stream(((NumericColumn) stored.column(at)).values()))
        .filter(cell -> !Double.isNaN(cell))
        .toArray();
  }
}
