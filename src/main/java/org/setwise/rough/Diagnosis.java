package org.setwise.rough;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.internal.TopK;
import org.setwise.rough.tolerance.RankedColumn;
import org.setwise.rough.tolerance.ToleranceRelation;
import org.setwise.run.Run;
import org.setwise.table.Dataset;

/**
 * Notes on the columns and rows that make a correct approximation uninformative, such as constant
 * columns.
 */
public final class Diagnosis {
  /** The rows whose granules are measured, for the usual size and again for the largest. */
  private static final int SAMPLE = 500;

  /** A granule this many times the median is far more than usual. */
  private static final int UNUSUAL = 10;

  private static final int NAMED = 5;

  private Diagnosis() {}

  /** Granulates the features of a data set, and gives the run the notes on them. */
  public static Granulation granulate(Dataset data, ToleranceSettings settings, Run run) {
    return granulate(data, IncompleteTable.of(data.features(), settings, run), run);
  }

  /** The same when the settings are already applied. */
  public static Granulation granulate(Dataset data, IncompleteTable table, Run run) {
    noteColumns(table, data.features().schema().names(), run);
    noteLeftOut(data, table.blankRows, run);
    Granulation granulation = table.granulate(run);
    noteRows(table, granulation, data::id, run);
    return granulation;
  }

  /** Names the rows that are left out for having nothing known. */
  public static void noteLeftOut(Dataset data, BitSet blankRows, Run run) {
    List<String> ids = blankRows.stream().mapToObj(data::id).toList();
    if (!ids.isEmpty()) {
      String rows =
          Numbers.counted(
              ids.size(), "row has nothing known and is", "rows have nothing known and are");
      run.note(rows + " left out: " + Names.some(ids));
    }
  }

  /** Notes that parts were asked for where no column is a criterion. */
  public static void noteCriteria(Granulation granulation, GranuleKind kind, Run run) {
    if (!kind.isWhole() && !granulation.dominance.hasCriteria()) {
      run.note(
          "no column is a criterion (numbers, or ordered values), so no row is better or worse");
    }
  }

  private static void noteColumns(IncompleteTable table, List<String> offered, Run run) {
    List<String> leftOut = new ArrayList<>(offered);
    leftOut.removeAll(Set.copyOf(table.names()));
    note(leftOut, "free text is not compared, unless it is made nominal", run);
    int rows = table.comparedRows();
    if (rows < 2) {
      return;
    }
    note(names(table, c -> c.distinctValues() == 0), "entirely missing, so of no effect", run);
    note(names(table, c -> c.distinctValues() == 1), "constant, so it tells no rows apart", run);
    note(
        names(table, c -> c.distinctValues() > 1 && c.dissimilarPairs() == 0),
        "all values are similar at this lambda, so it tells no rows apart",
        run);
    long pairs = (long) rows * (rows - 1);
    note(
        names(table, c -> rows > NAMED && c.dissimilarPairs() == pairs),
        "no two values are similar, so it sets every row apart",
        run);
  }

  private static List<String> names(IncompleteTable table, Predicate<RankedColumn> test) {
    return table.columns.stream().filter(test).map(RankedColumn::name).toList();
  }

  private static void note(List<String> columns, String fault, Run run) {
    if (!columns.isEmpty()) {
      run.note((columns.size() == 1 ? "column " : "columns ") + Names.some(columns) + ": " + fault);
    }
  }

  /** Notes granules that are all trivial, and rows that are tolerant of far more than usual. */
  private static void noteRows(
      IncompleteTable table, Granulation granulation, IntFunction<String> ids, Run run) {
    int rows = table.comparedRows();
    if (rows < 2) {
      return;
    }
    ToleranceRelation tolerance = granulation.tolerance;
    if (everyGranuleHas(1, granulation, run)) {
      run.note(
          "every granule is a single row, so all is certain and nothing is learned: lower lambda,"
              + " or compare fewer columns");
    } else if (tolerance.neighbours(0).length == tolerance.size()
        && everyGranuleHas(rows, granulation, run)) {
      run.note(
          "every granule is the whole table, so no rows are told apart: raise lambda, or require"
              + " some columns to be known in both rows");
    } else {
      noteUnusualRows(table, granulation, ids, run);
    }
  }

  private static boolean everyGranuleHas(int size, Granulation granulation, Run run) {
    return IntStream.range(0, granulation.tolerance.size())
        .allMatch(item -> granuleSize(granulation, item, run) == size);
  }

  private static int granuleSize(Granulation granulation, int item, Run run) {
    run.checkCancelled();
    return granulation.identical.rowCount(granulation.tolerance.neighbours(item));
  }

  /** A row and the size of its SU granule. */
  private record Measured(int row, int size) {}

  private static void noteUnusualRows(
      IncompleteTable table, Granulation granulation, IntFunction<String> ids, Run run) {
    int[] compared = granulation.identical.rows();
    int rows = compared.length;
    IntFunction<Measured> measure =
        row -> new Measured(row, granuleSize(granulation, granulation.identical.itemOf(row), run));
    int sampled = Math.min(rows, SAMPLE);
    IntStream sample =
        IntStream.range(0, sampled).map(at -> compared[(int) ((long) at * rows / sampled)]);
    int median = sample.map(row -> measure.apply(row).size()).sorted().toArray()[(sampled - 1) / 2];
    List<Measured> unusual =
        Arrays.stream(mostIncomplete(table, sampled))
            .mapToObj(measure)
            .filter(
                m ->
                    m.size() >= Math.max(UNUSUAL * (long) median, rows / UNUSUAL)
                        || (m.size() == rows && median <= rows / 2))
            .sorted(Comparator.comparingInt(Measured::size).reversed())
            .toList();
    if (!unusual.isEmpty()) {
      String named =
          unusual.stream()
              .limit(NAMED)
              .map(m -> "'" + ids.apply(m.row()) + "' (" + Numbers.grouped(m.size()) + ")")
              .collect(Collectors.joining(", ", "", unusual.size() > NAMED ? " and others" : ""));
      run.note(
          "the usual row is tolerant of %s of the %s rows, but these of far more: %s. Such rows"
                  .formatted(Numbers.grouped(median), Numbers.grouped(rows), named)
              + " shrink the lower approximations of other classes");
    }
  }

  /** Of the rows that are not left out, those with the most missing cells. */
  private static int[] mostIncomplete(IncompleteTable table, int count) {
    int[] known = new int[table.rows()];
    for (RankedColumn column : table.columns) {
      int[] ranks = column.ranks();
      for (int row = 0; row < known.length; row++) {
        known[row] += Integer.signum(ranks[row]);
      }
    }
    TopK fewest = new TopK(count);
    for (int row : IntArrays.where(known.length, row -> !table.blankRows.get(row))) {
      fewest.offer(row, known[row]);
    }
    return fewest.firstK().items();
  }
}
