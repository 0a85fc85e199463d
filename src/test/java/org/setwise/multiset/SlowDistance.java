package org.setwise.multiset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.setwise.internal.Tokenizer;
import org.setwise.table.Column;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** The distance between rows, spelt out with general multisets: the twin of the fast kernels. */
final class SlowDistance {
  private final Table stored;
  private final MultisetOptions options;
  private final List<String> counts;
  private final Map<String, List<Integer>> multisets = new LinkedHashMap<>();

  /** Takes the named columns as counts, and other numeric ones as measurements. */
  SlowDistance(Table stored, MultisetOptions options, List<String> counts) {
    this.stored = stored;
    this.options = options;
    this.counts = counts;
    for (int at = 0; at < stored.width(); at++) {
      Column column = stored.column(at);
      String name = counts.contains(column.name()) ? groupOf(column) : column.name();
      multisets.computeIfAbsent(name, any -> new ArrayList<>()).add(at);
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
  MutualPerturbation compare(Table table, int first, int second) {
    List<Multiset<String>> x = new ArrayList<>();
    List<Multiset<String>> y = new ArrayList<>();
    List<Double> weights = new ArrayList<>();
    multisets.forEach(
        (name, columns) -> {
          List<Integer> known =
              columns.stream()
                  .filter(at -> !table.column(at).isMissing(first))
                  .filter(at -> !table.column(at).isMissing(second))
                  .toList();
          if (!known.isEmpty()) {
            x.add(multiset(table, first, known));
            y.add(multiset(table, second, known));
            double ofGroup =
                options.weights().getOrDefault(groupOf(table.column(known.get(0))), 1.0);
            weights.add(options.weights().getOrDefault(name, ofGroup));
          }
        });
    double[] used =
        weights.stream().filter(any -> !options.weights().isEmpty()).mapToDouble(w -> w).toArray();
    return options.measure().compare(new Description<>(x), new Description<>(y), used);
  }

  private Multiset<String> multiset(Table table, int row, List<Integer> known) {
    Column only = table.column(known.get(0));
    if (counts.contains(only.name())) {
      Map<String, Double> cells = new HashMap<>();
      known.forEach(at -> cells.put(table.column(at).name(), table.row(row).number(at)));
      return Multiset.ofCounts(cells);
    }
    if (only instanceof NumericColumn numbers) {
      return measurement(numbers.value(row), (NumericColumn) stored.column(only.name()));
    }
    String cell = String.valueOf(only.text(row));
    return only instanceof TextColumn
        ? words(cell, stored.column(only.name()))
        : Multiset.of(List.of(cell));
  }

  private static Multiset<String> measurement(double value, NumericColumn column) {
    double[] cells = Arrays.stream(column.values()).filter(cell -> !Double.isNaN(cell)).toArray();
    double low = Arrays.stream(cells).min().orElse(0);
    double high = Arrays.stream(cells).max().orElse(0);
    double x = high == low ? 0 : (value - low) / (high - low);
    return Multiset.ofCounts(Map.of("high", Math.max(0, x), "low", Math.max(0, 1 - x)));
  }

  private Multiset<String> words(String text, Column column) {
    Multiset<String> occurrences = Multiset.of(new Tokenizer().words(text));
    List<List<String>> texts =
        IntStream.range(0, column.size())
            .filter(row -> !column.isMissing(row))
            .mapToObj(row -> new Tokenizer().words(String.valueOf(column.text(row))))
            .toList();
    Map<String, Double> weighted = new HashMap<>();
    for (String word : occurrences.values()) {
      double holders = (double) texts.stream().filter(words -> words.contains(word)).count();
      double idf = 1 + Math.log((texts.size() + 1) / (holders + 1));
      weighted.put(word, (1 + Math.log(occurrences.count(word))) * idf);
    }
    return options.words() == WordUse.COUNTS ? occurrences : Multiset.ofCounts(weighted);
  }
}
