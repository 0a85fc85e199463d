package org.setwise.rough;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;
import org.setwise.internal.Heap;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.options.Message;
import org.setwise.rough.tolerance.AllColumnsTolerance;
import org.setwise.rough.tolerance.ColumnIndex;
import org.setwise.rough.tolerance.IdenticalRows;
import org.setwise.rough.tolerance.PairwiseTolerance;
import org.setwise.rough.tolerance.RankedColumn;
import org.setwise.rough.tolerance.RowOrder;
import org.setwise.rough.tolerance.Scale;
import org.setwise.rough.tolerance.SummedSimilarity;
import org.setwise.rough.tolerance.ToleranceRelation;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Roles;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/**
 * A table with its tolerance settings applied: the paper's incomplete information system. Free text
 * has no similarity and is left out; row weights play no part. A row with nothing known would be
 * tolerant of all others, so it is left out too: it keeps its number, and is in no granule or
 * approximation. Immutable.
 *
 * <pre>{@code
 * Granulation granules = IncompleteTable.of(table, ToleranceSettings.DEFAULT, run).granulate(run);
 * int[] alike = granules.granule(0, Level.SU, run);
 * }</pre>
 */
public final class IncompleteTable {
  /** A rank for the row, and one for its item. */
  private static final int BYTES_PER_CELL = 8;

  final List<RankedColumn> columns;
  private final int rows;

  /** The rows that are left out; only read the set. */
  final BitSet blankRows;

  private final ToleranceSettings settings;
  private final int fullWidth;

  private IncompleteTable(
      List<RankedColumn> columns,
      int rows,
      BitSet blankRows,
      ToleranceSettings settings,
      int fullWidth) {
    this.columns = columns;
    this.rows = rows;
    this.blankRows = blankRows;
    this.settings = settings;
    this.fullWidth = fullWidth;
  }

  /**
   * Applies the settings to all columns of a table.
   *
   * @throws InputException if a setting names no column or does not fit it
   */
  public static IncompleteTable of(Table table, ToleranceSettings settings, Run run) {
    List<ColumnSettings> said = settings.ofColumns(table.schema());
    int[] used = compared(table, said);
    requireReachable(settings, used.length);
    requireHeap((double) BYTES_PER_CELL * used.length, table.rows(), used.length);
    // Each column has a run of its own, so that their notes come in order on any number of threads.
    List<Run> inner = Stream.generate(run::inner).limit(used.length).toList();
    IntFunction<RankedColumn> ranking =
        c ->
            RankedColumn.of(
                table.column(used[c]), said.get(used[c]), settings.lambda(), inner.get(c));
    List<RankedColumn> ranked = run.map(used.length, ranking);
    inner.forEach(ofColumn -> ofColumn.notes().forEach(run::note));
    return new IncompleteTable(ranked, table.rows(), blankRows(table, said), settings, used.length);
  }

  /**
   * The rows that are left out, as they lack every compared column; none if no column is compared.
   *
   * @param said the {@linkplain ToleranceSettings#ofColumns settings of each column}
   */
  public static BitSet blankRows(Table table, List<ColumnSettings> said) {
    int[] used = compared(table, said);
    BitSet blank = new BitSet();
    blank.set(0, used.length == 0 ? 0 : table.rows());
    for (int c : used) {
      Column column = table.column(c);
      for (int row = blank.nextSetBit(0); row >= 0; row = blank.nextSetBit(row + 1)) {
        blank.set(row, column.isMissing(row));
      }
    }
    return blank;
  }

  private static int[] compared(Table table, List<ColumnSettings> said) {
    return IntArrays.where(table.width(), c -> !isLeftOut(table.column(c), said.get(c)));
  }

  /** Text about which the user says something is taken as categories. */
  private static boolean isLeftOut(Column column, ColumnSettings said) {
    return column instanceof TextColumn && said.equals(ColumnSettings.DEFAULT);
  }

  private static void requireReachable(ToleranceSettings settings, int width) {
    if (settings.threshold() != null && settings.threshold() > width) {
      throw InputException.of(
          "the similarities of %s columns cannot add up to the threshold %s",
          width, Numbers.full(settings.threshold()));
    }
    if (settings.minKnown() > width) {
      throw InputException.of(
          "%s columns cannot be known in both rows: the table has %s to compare",
          settings.minKnown(), width);
    }
  }

  private static void requireHeap(double bytesPerRow, int rows, int width) {
    Heap.require(
        bytesPerRow * rows,
        "comparing %s rows on %s columns".formatted(Numbers.grouped(rows), Numbers.grouped(width)),
        Message.of("leave out columns with %s", Roles.IGNORE));
  }

  /** The number of rows. */
  public int rows() {
    return rows;
  }

  /** The number of rows that are not left out. */
  public int comparedRows() {
    return rows - blankRows.cardinality();
  }

  /** The names of the compared columns, in the table's order. */
  public List<String> names() {
    return columns.stream().map(RankedColumn::name).toList();
  }

  /**
   * Only some of the {@linkplain #names compared columns}. A threshold on their sum shrinks in
   * proportion, and no more columns need be known than there are. The same rows are left out.
   */
  public IncompleteTable select(BitSet positions) {
    return new IncompleteTable(
        positions.stream().mapToObj(columns::get).toList(), rows, blankRows, settings, fullWidth);
  }

  /** Sorts and indexes the rows: O(rows * columns) in time and memory. */
  public Granulation granulate(Run run) {
    double sets =
        columns.stream().mapToInt(c -> Math.min(c.scale().size(), ColumnIndex.MAX_BUCKETS)).sum();
    requireHeap((double) BYTES_PER_CELL * columns.size() + sets / Byte.SIZE, rows, columns.size());
    List<RankedColumn> mostDiscerningFirst = new ArrayList<>(columns);
    mostDiscerningFirst.sort(Comparator.comparingLong(RankedColumn::dissimilarPairs).reversed());
    int minKnown = Math.min(settings.minKnown(), columns.size());
    IdenticalRows identical = RowOrder.sort(mostDiscerningFirst, rows, blankRows, minKnown, run);
    Dominance dominance = new Dominance(columns.stream().map(RankedColumn::criterion).toList());
    return new Granulation(
        tolerance(mostDiscerningFirst, identical, minKnown, run), dominance, identical);
  }

  private ToleranceRelation tolerance(
      List<RankedColumn> sorted, IdenticalRows identical, int minKnown, Run run) {
    if (settings.combination() == Combination.SUM) {
      return SummedSimilarity.tolerance(sorted, identical, threshold(), minKnown);
    }
    ColumnIndex[] indexes =
        run.map(sorted.size(), c -> sorted.get(c).index(identical)).toArray(ColumnIndex[]::new);
    int allowance = settings.combination() == Combination.HALF ? indexes.length / 2 : 0;
    return allowance == 0 && minKnown == 0
        ? new AllColumnsTolerance(indexes, identical.itemCount())
        : PairwiseTolerance.failingAtMost(allowance, indexes, identical.itemCount(), minKnown);
  }

  private BigFraction threshold() {
    if (settings.threshold() == null || columns.isEmpty()) {
      return Scale.fraction(
          columns.stream()
              .map(column -> Scale.decimal(column.lambda()))
              .reduce(BigDecimal.ZERO, BigDecimal::add));
    }
    return Scale.fraction(Scale.decimal(settings.threshold()))
        .multiply(columns.size())
        .divide(fullWidth);
  }

  /** The pairs among these rows whose values in one column are not similar. */
  public long dissimilarPairs(int column, int[] rows) {
    return columns.get(column).dissimilarPairsAmong(rows);
  }
}
