package org.setwise.rough;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.setwise.rough.ColumnSettings.SimilarPair;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/**
 * A random incomplete table with random settings, and its tolerance and dominance worked out from
 * the definitions in fractions. Numbers are tenths, so many pairs sit exactly on a boundary.
 */
final class RandomTable {
  private static final int GAP = -1;
  private static final int[] LAMBDA_TENTHS = {0, 3, 5, 6, 7, 8, 9, 10};

  /** Codes, and the similarity of any two. */
  private record Model(int[] codes, BigFraction[][] similarity, BigFraction lambda, int sign) {}

  private final Random random;
  private final int rows;
  private final List<Model> models = new ArrayList<>();
  private final List<Column> columns = new ArrayList<>();
  private ToleranceSettings settings = ToleranceSettings.DEFAULT;
  private BigFraction threshold = BigFraction.ZERO;

  RandomTable(Random random, int rows, int maxValues) {
    this.random = random;
    this.rows = rows;
    int width = 1 + random.nextInt(4);
    double gaps = 0.1 * random.nextInt(4);
    for (int c = 0; c < width; c++) {
      int values = 1 + random.nextInt(maxValues);
      int[] codes =
          IntStream.range(0, rows)
              .map(row -> random.nextDouble() < gaps ? GAP : random.nextInt(values))
              .toArray();
      addColumn("c" + c, codes, values);
    }
    int way = random.nextInt(6);
    if (way == 0) {
      settings = settings.withCombination(Combination.HALF, null);
    } else if (way == 1) {
      settings = settings.withCombination(Combination.SUM, null);
    } else if (way == 2) {
      int tenths = 10 * width - random.nextInt(Math.min(10 * width, 21) + 1);
      threshold = new BigFraction(tenths, 10);
      settings = settings.withCombination(Combination.SUM, tenths / 10.0);
    }
    settings = settings.withMinKnown(random.nextInt(4) == 0 ? random.nextInt(width + 1) : 0);
  }

  private void addColumn(String name, int[] codes, int values) {
    int tenths = LAMBDA_TENTHS[random.nextInt(LAMBDA_TENTHS.length)];
    ColumnSettings said = ColumnSettings.DEFAULT.withLambda(tenths / 10.0);
    int kind = random.nextInt(4);
    boolean numeric = kind < 2;
    boolean ordered = kind == 2;
    int sign = numeric || ordered ? random.nextInt(3) - 1 : 0;
    said =
        said.withBetter(List.of(Direction.LESS, Direction.NEITHER, Direction.MORE).get(sign + 1));
    List<String> labels = IntStream.range(0, values).mapToObj(code -> "v" + code).toList();
    int range = ordered ? values - 1 : spread(codes);
    if (kind == 1) {
      range = random.nextInt(2 * values);
      said = said.withRange(range / 10.0);
    }
    boolean listed = !numeric && (!ordered || random.nextInt(3) == 0);
    BigFraction[][] similarity = similarity(values, listed ? 1 : range);
    if (listed) {
      said = said.withSimilar(listPairs(labels, similarity, ordered ? 1 : 0));
    }
    settings = settings.withColumn(name, ordered ? said.withOrder(labels) : said);
    columns.add(numeric ? numbers(name, codes) : categories(name, labels, codes));
    models.add(new Model(codes, similarity, new BigFraction(tenths, 10), sign));
    threshold = threshold.add(new BigFraction(tenths, 10));
  }

  private static int spread(int[] codes) {
    var known = IntStream.of(codes).filter(code -> code != GAP).summaryStatistics();
    return known.getCount() == 0 ? 0 : known.getMax() - known.getMin();
  }

  private static BigFraction[][] similarity(int values, int range) {
    BigFraction[] byDistance = new BigFraction[values];
    BigFraction[][] similarity = new BigFraction[values][values];
    for (int u = 0; u < values; u++) {
      byDistance[u] = range == 0 ? BigFraction.ONE : new BigFraction(Math.max(0, range - u), range);
      for (int v = 0; v <= u; v++) {
        similarity[u][v] = byDistance[u - v];
        similarity[v][u] = byDistance[u - v];
      }
    }
    return similarity;
  }

  private List<SimilarPair> listPairs(List<String> labels, BigFraction[][] similarity, int least) {
    List<SimilarPair> pairs = new ArrayList<>();
    for (int left = least + random.nextInt(labels.size()); left > 0; left--) {
      int u = random.nextInt(labels.size());
      int v = random.nextInt(labels.size());
      int tenths = u == v ? 10 : 6 + random.nextInt(5);
      similarity[u][v] = new BigFraction(tenths, 10);
      similarity[v][u] = similarity[u][v];
      pairs.add(new SimilarPair(labels.get(u), labels.get(v), tenths / 10.0));
    }
    return pairs;
  }

  private Column numbers(String name, int[] codes) {
    int offset = random.nextInt(40) - 20;
    return NumericColumn.of(
        name,
        IntStream.of(codes)
            .mapToDouble(
                c -> c == GAP ? Double.NaN : BigDecimal.valueOf(c + offset, 1).doubleValue())
            .toArray());
  }

  /** The labels stand in reverse, so that only the declared order can make a test pass. */
  private static Column categories(String name, List<String> labels, int[] codes) {
    int last = labels.size() - 1;
    return new NominalColumn(
        name,
        IntStream.rangeClosed(0, last).mapToObj(code -> labels.get(last - code)).toList(),
        IntStream.of(codes).map(code -> code == GAP ? GAP : last - code).toArray());
  }

  int rows() {
    return rows;
  }

  Table table() {
    return new Table(columns, rows);
  }

  ToleranceSettings settings() {
    return settings;
  }

  Granulation granulate(Run run) {
    return IncompleteTable.of(table(), settings, run).granulate(run);
  }

  boolean isBlank(int row) {
    return models.stream().allMatch(model -> model.codes()[row] == GAP);
  }

  /** A blank row is not even tolerant of itself. */
  boolean tolerant(int x, int y) {
    if (isBlank(x) || isBlank(y)) {
      return false;
    }
    int similar = 0;
    int known = 0;
    BigFraction sum = BigFraction.ZERO;
    for (Model model : models) {
      BigFraction listed = similarity(model, x, y);
      BigFraction q = Objects.requireNonNullElse(listed, BigFraction.ONE);
      known += listed == null ? 0 : 1;
      similar += q.compareTo(model.lambda()) >= 0 ? 1 : 0;
      sum = settings.combination() == Combination.SUM ? sum.add(q) : sum;
    }
    boolean close =
        switch (settings.combination()) {
          case ALL -> similar == models.size();
          case HALF -> 2 * similar >= models.size();
          case SUM -> sum.compareTo(threshold) >= 0;
        };
    return x == y || (close && known >= settings.minKnown());
  }

  private static @Nullable BigFraction similarity(Model model, int x, int y) {
    int u = model.codes()[x];
    int v = model.codes()[y];
    return u == GAP || v == GAP ? null : model.similarity()[u][v];
  }

  boolean dominates(int y, int x) {
    return models.stream()
        .allMatch(
            m ->
                m.codes()[x] == GAP
                    || m.codes()[y] == GAP
                    || m.sign() * (m.codes()[y] - m.codes()[x]) >= 0);
  }
}
