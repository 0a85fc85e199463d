package org.setwise.knime.workflows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** Seeded tables of any size, for timing the nodes. */
final class GeneratedTables {
  private GeneratedTables() {}

  /** Two columns of labels: 500 clusters, and 400 that mostly follow them. */
  static Table clusterings(int rows) {
    Random random = new Random(rows);
    int[] first = random.ints(rows, 0, Math.min(500, rows / 5)).toArray();
    int[] second =
        IntStream.of(first)
            .map(code -> random.nextInt(10) == 0 ? random.nextInt(400) : code % 400)
            .toArray();
    List<String> labels = IntStream.range(0, 500).mapToObj(code -> "cluster_" + code).toList();
    return Table.of(new NominalColumn("a", labels, first), new NominalColumn("b", labels, second));
  }

  /** Eight numeric columns and two of categories, with a noisy class that depends on them all. */
  static Table labelled(int rows) {
    Random random = new Random(rows);
    List<Column> columns = new ArrayList<>(points(rows).columns());
    double[] score = random.doubles(rows, -1, 1).toArray();
    for (Column column : columns) {
      Arrays.setAll(score, row -> score[row] + ((NumericColumn) column).value(row));
    }
    for (String name : List.of("colour", "shape")) {
      int[] codes = random.ints(rows, 0, 3).toArray();
      Arrays.setAll(score, row -> score[row] + codes[row] - 1);
      columns.add(new NominalColumn(name, List.of("p", "q", "r"), codes));
    }
    int[] classes = Arrays.stream(score).mapToInt(sum -> sum > 0 ? 0 : 1).toArray();
    columns.add(new NominalColumn("class", List.of("yes", "no"), classes));
    return new Table(columns, rows);
  }

  /** Eight uniform numbers. */
  static Table points(int rows) {
    Random random = new Random(-rows);
    return new Table(
        IntStream.range(0, 8)
            .mapToObj(
                column -> NumericColumn.of("x" + column, random.doubles(rows, -1, 1).toArray()))
            .toList(),
        rows);
  }

  /**
   * Ten columns of five categories, a twentieth of them missing, and a class that follows three.
   */
  static Table withGaps(int rows) {
    Random random = new Random(rows);
    List<Column> columns = new ArrayList<>();
    int[] classes = new int[rows];
    for (int column = 0; column < 10; column++) {
      int[] codes = random.ints(rows, 0, 5).toArray();
      int share = column < 3 ? 1 : 0;
      Arrays.setAll(classes, row -> (classes[row] + share * codes[row]) % 2);
      Arrays.setAll(codes, row -> random.nextInt(20) == 0 ? NominalColumn.MISSING : codes[row]);
      columns.add(new NominalColumn("c" + column, List.of("a", "b", "c", "d", "e"), codes));
    }
    columns.add(new NominalColumn("class", List.of("yes", "no"), classes));
    return new Table(columns, rows);
  }

  /** Forty words of 50,000, by Zipf's law. */
  static Table documents(int rows) {
    Random random = new Random(rows);
    String[] texts = new String[rows];
    Arrays.setAll(
        texts,
        row ->
            random
                .doubles(40)
                .mapToObj(at -> "w" + (int) Math.pow(50_000, at))
                .collect(Collectors.joining(" ")));
    return Table.of(new TextColumn("text", texts));
  }

  /** Random binary trees of 200 leaves, as Newick. */
  static Table trees(int rows) {
    Random random = new Random(rows);
    String[] trees = new String[rows];
    for (int row = 0; row < rows; row++) {
      List<String> parts =
          new ArrayList<>(IntStream.range(0, 200).mapToObj(leaf -> "t" + leaf).toList());
      while (parts.size() > 1) {
        String first = parts.remove(random.nextInt(parts.size()));
        parts.add("(" + first + "," + parts.remove(random.nextInt(parts.size())) + ")");
      }
      trees[row] = parts.get(0) + ";";
    }
    return Table.of(new TextColumn("newick", trees));
  }
}
