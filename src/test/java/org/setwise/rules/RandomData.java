package org.setwise.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** Seeded tables with every kind of column and missing cells, and random models over them. */
final class RandomData {
  static final List<String> CLASSES = List.of("x", "y", "z");
  private static final List<String> LABELS = List.of("red", "a=b", "\"", "?");
  private static final List<String> WORDS = List.of("oil", "crude", "class", "é", "42", "bank");
  private static final int COUNT_COLUMNS = 9;

  private final Random random;

  RandomData(long seed) {
    random = new Random(seed);
  }

  /** Counts, labels and texts; with {@code measurements}, signed numbers and dates too. */
  Dataset dataset(int rows, boolean measurements) {
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < COUNT_COLUMNS; i++) {
      columns.add(numbers(Field.numeric("n" + i), rows, () -> chance(0.2) ? random.nextInt(4) : 0));
    }
    columns.add(3, new NominalColumn("colour", LABELS, codes(rows, LABELS.size())));
    columns.add(5, texts("title", rows));
    columns.add(texts("body", rows));
    if (measurements) {
      columns.add(numbers(Field.numeric("size"), rows, () -> random.nextInt(-20, 60) / 10.0));
      columns.add(
          numbers(Field.date("day", "yyyy-MM-dd"), rows, () -> random.nextInt(900) * 864e5));
    }
    double[] weights = random.doubles(rows, 0, 3).map(w -> w < 0.2 ? 0 : w).toArray();
    return Dataset.of(
        new Table(columns, rows).withWeights(weights),
        new NominalColumn("class", CLASSES, codes(rows, CLASSES.size())));
  }

  /** The rows counted one by one, with relative weights. */
  static ValueCounts stream(Dataset data, boolean raw) {
    NominalColumn classes = data.requireClasses();
    ValueCounts counts = new ValueCounts(data.features().schema(), classes.field(), raw);
    for (int row = 0; row < data.rows(); row++) {
      counts.add(data.features().row(row), classes.code(row));
    }
    return counts;
  }

  /** The same cells with every numeric column stored sparse. */
  static Dataset sparse(Dataset data) {
    List<Column> columns = new ArrayList<>();
    for (Column column : data.features().columns()) {
      if (column instanceof NumericColumn numeric) {
        double[] values = numeric.values();
        int[] rows = IntStream.range(0, values.length).filter(row -> values[row] != 0).toArray();
        double[] stored = IntStream.of(rows).mapToDouble(row -> values[row]).toArray();
        columns.add(NumericColumn.sparse(column.field(), values.length, rows, stored));
      } else {
        columns.add(column);
      }
    }
    return Dataset.of(data.features().withColumns(columns), data.requireClasses());
  }

  RuleModel model(Dataset data, int ruleCount) {
    List<Field> fields = data.features().schema().fields();
    List<Rule> rules = new ArrayList<>();
    for (int i = 0; i < ruleCount; i++) {
      List<Condition> conditions = new ArrayList<>();
      Field field = pick(fields);
      for (int more = random.nextInt(3); more >= 0; more--) {
        conditions.add(condition(field));
        field = chance(0.4) ? field : pick(fields);
      }
      double[] strengths = random.doubles(3, -2, 2).map(s -> chance(0.4) ? 0 : s).toArray();
      rules.add(Rule.of(conditions, strengths, random.doubles(3, 0, 50).toArray(), chance(0.5)));
    }
    Scoring scoring =
        pick(
            List.of(
                Scoring.sum(),
                Scoring.sumByCount(4),
                Scoring.sumByLength(List.of("body", "n1", "n2"), 3, 0.5),
                Scoring.maximum()));
    return RuleModel.of("boosted", data, random.doubles(3).toArray(), rules, scoring);
  }

  private Condition condition(Field field) {
    if (chance(0.15)) {
      return chance(0.5) ? Condition.missing(field) : Condition.known(field);
    }
    if (field.kind() == Field.Kind.TEXT) {
      String term = chance(0.6) ? pick(WORDS) : pick(WORDS) + " " + pick(WORDS);
      return chance(0.7) ? Condition.has(field, term) : Condition.lacks(field, term);
    }
    Condition comparison;
    if (field.kind() == Field.Kind.NOMINAL) {
      List<String> labels = List.of(pick(LABELS), pick(LABELS));
      comparison = chance(0.5) ? Condition.oneOf(field, labels) : Condition.noneOf(field, labels);
    } else {
      double cut =
          field.datePattern() == null
              ? random.nextInt(-10, 30) / 10.0
              : random.nextInt(900) * 864e5;
      comparison = chance(0.5) ? Condition.above(field, cut) : Condition.atMost(field, cut);
    }
    return chance(0.2) ? comparison.orIsMissing() : comparison;
  }

  private NumericColumn numbers(Field field, int rows, DoubleSupplier cell) {
    double[] values = new double[rows];
    for (int row = 0; row < rows; row++) {
      values[row] = chance(0.1) ? Double.NaN : cell.getAsDouble();
    }
    return NumericColumn.dense(field, values);
  }

  private int[] codes(int rows, int labels) {
    return random.ints(rows, 0, labels).map(code -> chance(0.1) ? -1 : code).toArray();
  }

  private TextColumn texts(String name, int rows) {
    @Nullable String[] cells = new String[rows];
    for (int row = 0; row < rows; row++) {
      String text =
          IntStream.range(0, random.nextInt(7))
              .mapToObj(at -> chance(0.2) ? "rare" + random.nextInt(50) : pick(WORDS))
              .collect(Collectors.joining(" "));
      cells[row] = chance(0.1) ? null : text;
    }
    return new TextColumn(name, cells);
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
