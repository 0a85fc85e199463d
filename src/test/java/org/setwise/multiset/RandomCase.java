package org.setwise.multiset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** A random table with many ties, empty rows and missing cells, and random options that fit it. */
public record RandomCase(Table table, MultisetOptions options) {
  private static final List<String> LABELS = List.of("p", "q", "r");

  public static RandomCase of(Random random, int rows) {
    double missing = random.nextBoolean() ? 0 : 0.3 * random.nextDouble();
    double zeros = List.of(0.0, 0.5, 0.9).get(random.nextInt(3));
    int style = random.nextInt(6);
    double scale = Math.pow(10, 60 * random.nextInt(3) - 60);
    DoubleSupplier number =
        switch (style) {
          case 0, 1 -> () -> 1 + random.nextInt(3);
          case 2 -> random::nextDouble;
          case 3 -> () -> scale * Math.exp(8 * random.nextGaussian());
          case 4 -> () -> 1e8 + random.nextInt(3);
          default -> random::nextGaussian;
        };
    int numeric = List.of(0, 1, 5, 12).get(random.nextInt(4));
    boolean named = random.nextBoolean();
    boolean filled = random.nextInt(4) == 0;
    List<Column> columns = new ArrayList<>();
    for (int at = 0; at < numeric; at++) {
      String name = named ? "g" + at % 3 + "=" + at : "x" + at;
      NumericColumn.Builder cells = new NumericColumn.Builder(Field.numeric(name), rows);
      for (int row = 0; row < rows; row++) {
        double value = random.nextDouble() < zeros ? 0 : number.getAsDouble();
        value = filled && at == 0 ? 1000 + 100 * random.nextDouble() : value;
        cells.set(row, random.nextDouble() < missing ? Double.NaN : value);
      }
      columns.add(cells.build());
    }
    for (int at = random.nextInt(6) - 2; at > 0; at--) {
      int[] codes =
          IntStream.range(0, rows)
              .map(row -> random.nextDouble() < missing ? -1 : random.nextInt(LABELS.size()))
              .toArray();
      columns.add(random.nextInt(columns.size() + 1), new NominalColumn("n" + at, LABELS, codes));
    }
    for (int at = random.nextInt(5) - 2; at > 0; at--) {
      columns.add(text("t" + at, rows, missing, random));
    }
    Table table = new Table(columns, rows);
    return new RandomCase(table, options(table, style == 5, numeric > 4 && !named, random));
  }

  private static TextColumn text(String name, int rows, double missing, Random random) {
    @Nullable String[] cells = new String[rows];
    for (int row = 0; row < rows; row++) {
      String words =
          IntStream.range(0, random.nextInt(6))
              .mapToObj(word -> "w" + (int) Math.pow(2.0 * rows, random.nextDouble()))
              .collect(Collectors.joining(" "));
      cells[row] = random.nextDouble() < missing ? null : words;
    }
    return new TextColumn(name, cells);
  }

  private static MultisetOptions options(
      Table table, boolean negatives, boolean canGroup, Random random) {
    Aggregation aggregation = Aggregation.values()[random.nextInt(5)];
    Measure measure =
        new Measure(
            Perturbation.values()[random.nextInt(2)],
            PerturbationDirection.values()[random.nextInt(3)],
            aggregator(aggregation, List.of(-1.0, 0.5, 2.0, 7.0).get(random.nextInt(4))));
    boolean grouped = canGroup && random.nextBoolean();
    Map<String, Double> weights = Map.of();
    if (aggregation == Aggregation.WEIGHTED_MEAN && table.schema().names().contains("n1")) {
      weights = grouped ? Map.of("n1", 0.1, "odd", 7.0) : Map.of("n1", 2.3);
    } else if (aggregation == Aggregation.WEIGHTED_MEAN && canGroup && negatives) {
      weights = Map.of("numbers", 3.0, "x2", 0.01, "x3", 50.0);
    }
    return new MultisetOptions(
        measure,
        negatives ? NumberUse.MEASUREMENTS : NumberUse.values()[random.nextInt(3)],
        WordUse.values()[random.nextInt(2)],
        List.of(),
        grouped ? Map.of("odd", List.of("x1", "x3")) : Map.of(),
        weights);
  }

  /** The rows {@code from..to-1}. */
  public Table rows(int from, int to) {
    return table.select(IntStream.range(from, to).toArray());
  }

  private static Aggregator aggregator(Aggregation kind, double exponent) {
    return kind == Aggregation.POWER_MEAN ? new Aggregator(kind, exponent) : new Aggregator(kind);
  }
}
