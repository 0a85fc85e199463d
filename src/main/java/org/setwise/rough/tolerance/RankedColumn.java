package org.setwise.rough.tolerance;

import static org.setwise.rough.tolerance.Scale.MISSING;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ColumnSettings.SimilarPair;
import org.setwise.rough.Direction;
import org.setwise.rough.Dominance.Criterion;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;

/**
 * A column with its settings applied: each cell is a rank on a {@link Scale}.
 *
 * @param ranks each row's rank; shared, not a copy
 * @param similar which ranks are similar at the lambda
 * @param distinctValues how many different known values occur
 * @param dissimilarPairs how many ordered pairs of rows the column tells apart
 */
public record RankedColumn(
    String name,
    int[] ranks,
    Scale scale,
    double lambda,
    Direction better,
    SimilarValues similar,
    int distinctValues,
    long dissimilarPairs) {
  private static RankedColumn ofRanks(
      String name, int[] ranks, Scale scale, double lambda, Direction better) {
    SimilarValues similar = scale.similarAt(lambda);
    int[] tally = IntArrays.counts(ranks, scale.size() + 1);
    int distinct = (int) Arrays.stream(tally).skip(1).filter(rows -> rows > 0).count();
    return new RankedColumn(
        name, ranks, scale, lambda, better, similar, distinct, similar.dissimilarPairs(tally));
  }

  /** Ranks a column, or says which of its settings does not fit it. Stray values get a note. */
  public static RankedColumn of(
      Column column, ColumnSettings settings, double usualLambda, Run run) {
    double lambda = Objects.requireNonNullElse(settings.lambda(), usualLambda);
    try {
      boolean listed = !settings.order().isEmpty() || !settings.similar().isEmpty();
      return column instanceof NumericColumn numbers && !listed
          ? ofNumbers(numbers, settings, lambda, run)
          : ofCategories(column.asNominal(), settings, lambda);
    } catch (InputException e) {
      throw e.within("column '" + column.name() + "'");
    }
  }

  private static RankedColumn ofNumbers(
      NumericColumn column, ColumnSettings settings, double lambda, Run run) {
    double[] cells = column.values();
    double[] values = distinctNumbers(cells);
    int[] ranks = new int[cells.length];
    for (int row = 0; row < cells.length; row++) {
      ranks[row] =
          Double.isNaN(cells[row]) ? MISSING : 1 + Arrays.binarySearch(values, cells[row] + 0.0);
    }
    BigDecimal range =
        settings.range() == null
            ? ObservedRange.of(column.field(), values, ranks, run)
            : Scale.decimal(settings.range());
    Direction better = Objects.requireNonNullElse(settings.better(), Direction.MORE);
    return ofRanks(column.name(), ranks, new IntervalScale(values, range), lambda, better);
  }

  /** The known values, ascending, with -0 as 0; just 0 when there are none. */
  private static double[] distinctNumbers(double[] cells) {
    double[] values = cells.clone();
    Arrays.sort(values);
    int size = 0;
    for (double value : values) {
      if (Double.isInfinite(value)) {
        throw new InputException("an infinite number has no similarity to any other");
      }
      if (!Double.isNaN(value) && (size == 0 || value != values[size - 1])) {
        values[size++] = value + 0.0;
      }
    }
    return size == 0 ? new double[1] : Arrays.copyOf(values, size);
  }

  private static RankedColumn ofCategories(
      NominalColumn column, ColumnSettings settings, double lambda) {
    boolean ordered = !settings.order().isEmpty();
    Direction better =
        Objects.requireNonNullElse(settings.better(), ordered ? Direction.MORE : Direction.NEITHER);
    if (settings.range() != null) {
      throw new InputException("a range needs numbers, and these are categories");
    }
    if (!ordered && better != Direction.NEITHER) {
      throw new InputException("categories need an order before some can be better");
    }
    // Sorted labels make the order of the items, and so every search, the same in any row order.
    NominalColumn coded =
        ordered
            ? settings.inOrder(column)
            : column.recoded(column.labels().stream().sorted().toList());
    List<String> values =
        ordered ? coded.labels().subList(0, settings.order().size()) : coded.labels();
    int[] ranks = new int[coded.size()];
    Arrays.setAll(ranks, row -> coded.code(row) + 1);
    Scale scale =
        ordered && settings.similar().isEmpty()
            ? new IntervalScale(
                IntStream.range(0, values.size()).asDoubleStream().toArray(),
                BigDecimal.valueOf(values.size() - 1L))
            : new ListedScale(values.size(), table(values, settings.similar()));
    return ofRanks(column.name(), ranks, scale, lambda, better);
  }

  private static Map<Integer, Map<Integer, Double>> table(
      List<String> values, List<SimilarPair> pairs) {
    Map<Integer, Map<Integer, Double>> table = new HashMap<>();
    for (SimilarPair pair : pairs) {
      int first = 1 + Names.require(values, pair.first(), "value");
      int second = 1 + Names.require(values, pair.second(), "value");
      if (first != second) {
        table.computeIfAbsent(first, rank -> new HashMap<>()).put(second, pair.similarity());
        table.computeIfAbsent(second, rank -> new HashMap<>()).put(first, pair.similarity());
      }
    }
    return table;
  }

  /** An index of the items, at the column's lambda. */
  public ColumnIndex index(IdenticalRows items) {
    return index(items, similar);
  }

  ColumnIndex index(IdenticalRows items, SimilarValues alike) {
    int[] ofItems = new int[items.itemCount()];
    for (int item = 0; item < ofItems.length; item++) {
      ofItems[item] = ranks[items.firstRow(item)];
    }
    return new ColumnIndex(ofItems, alike);
  }

  public Criterion criterion() {
    return new Criterion(row -> ranks[row] == MISSING ? Double.NaN : ranks[row], better);
  }

  /** The dissimilar pairs among some of the rows. */
  public long dissimilarPairsAmong(int[] rows) {
    int[] tally = new int[scale.size() + 1];
    for (int row : rows) {
      tally[ranks[row]]++;
    }
    return similar.dissimilarPairs(tally);
  }
}
