package org.setwise.neighbours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.multiset.EncodedRow;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.multiset.NumberUse;
import org.setwise.multiset.RandomCase;
import org.setwise.options.OptionException;
import org.setwise.run.Run;
import org.setwise.table.NumericColumn;
import org.setwise.table.Row;
import org.setwise.table.Table;

/** The index against sorting every distance. */
class NeighbourIndexTest {
  private static final double ANY = Double.POSITIVE_INFINITY;

  private record Found(int row, double distance) {}

  private static List<Found> found(Neighbours neighbours) {
    return IntStream.range(0, neighbours.size())
        .mapToObj(place -> new Found(neighbours.row(place), neighbours.distance(place)))
        .toList();
  }

  private static List<Found> bySorting(MultisetRows rows, Row query, int k, double radius) {
    EncodedRow encoded = rows.space().encode(query);
    List<Found> all =
        IntStream.range(0, rows.size())
            .mapToObj(row -> new Found(row, rows.space().distance(encoded, rows.row(row))))
            .sorted(Comparator.comparingDouble(Found::distance))
            .toList();
    double limit = Math.min(radius, k <= all.size() ? all.get(k - 1).distance() : ANY);
    return all.stream().filter(candidate -> candidate.distance() <= limit).toList();
  }

  private static void check(NeighbourIndex index, MultisetRows batch, Row query, Random random) {
    int k = List.of(1, 2, 5, 40, 1000).get(random.nextInt(5));
    List<Found> expected = bySorting(batch, query, k, ANY);
    assertThat(found(index.nearest(query, k))).isEqualTo(expected);
    double radius = expected.isEmpty() ? 1 : expected.get(expected.size() / 2).distance();
    assertThat(found(index.within(query, radius)))
        .isEqualTo(bySorting(batch, query, Integer.MAX_VALUE, radius));
  }

  @Test
  void findsWhatSortingFindsForEveryOption() {
    Random random = new Random(2);
    for (int trial = 0; trial < Integer.getInteger("setwise.trials", 400); trial++) {
      int stored = random.nextInt(160);
      RandomCase sample = RandomCase.of(random, stored + 4);
      NeighbourIndex index =
          NeighbourIndex.of(sample.rows(0, stored), sample.options(), Run.single());
      for (int query = Math.max(0, stored - 2); query < stored + 4; query++) {
        check(index, index.rows(), sample.table().row(query), random);
      }
    }
  }

  @Test
  void spansSegmentsOnSeveralThreads() {
    Random random = new Random(3);
    int stored = 2 * 8192 + 100; // A segment has at most 8,192 rows.
    for (int trial = 0; trial < 5; trial++) {
      RandomCase sample = RandomCase.of(random, stored + 4);
      Run run = Run.of(2);
      NeighbourIndex index = NeighbourIndex.of(sample.rows(0, stored), sample.options(), run);
      run.forEach(
          4,
          query ->
              check(index, index.rows(), sample.table().row(stored + query), new Random(query)));
    }
  }

  @Test
  void addingRowsGivesTheIndexOfAllAtOnce() {
    Random random = new Random(4);
    for (int trial = 0; trial < 60; trial++) {
      RandomCase sample = RandomCase.of(random, 300);
      List<Row> all = MultisetRows.rowsOf(sample.table(), Run.single());
      NeighbourIndex index = NeighbourIndex.of(sample.rows(0, 0), sample.options(), Run.single());
      for (int size = 0; size < 250; ) {
        int more = 1 + random.nextInt(45);
        index = index.plus(all.subList(size, size + more), Run.single());
        size += more;
        MultisetRows batch = MultisetRows.of(sample.rows(0, size), sample.options(), Run.single());
        check(index, batch, all.get(size), random);
      }
    }
  }

  @Test
  void aSlidingWindowGivesTheIndexOfItsRows() {
    Random random = new Random(11);
    Run run = Run.single();
    for (int trial = 0; trial < Integer.getInteger("setwise.trials", 400) / 10; trial++) {
      RandomCase sample = RandomCase.of(random, 300);
      List<Row> all = MultisetRows.rowsOf(sample.table(), run);
      int from = 0;
      int to = 2 + random.nextInt(100);
      NeighbourIndex index = NeighbourIndex.of(sample.rows(from, to), sample.options(), run);
      while (to < 270) {
        int drop = Math.min(to - from, random.nextInt(20));
        int more = random.nextInt(22);
        index = index.updatedTo(index.rows().slide(drop, all.subList(to, to + more), run), run);
        from += drop;
        to += more;
        MultisetRows batch = MultisetRows.of(sample.rows(from, to), sample.options(), run);
        check(index, batch, all.get(to), random);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0.2, 0", "0, 0.8", "0.1, 0.7"})
  void comparesFewRowsBesidesTheNeighbours(double missing, double zeros) {
    Random random = new Random(5);
    DoubleUnaryOperator cell =
        x -> random.nextDouble() < missing ? Double.NaN : random.nextDouble() < zeros ? 0 : x;
    Table table =
        Table.of(
            IntStream.range(0, 20)
                .mapToObj(
                    at -> NumericColumn.of("x" + at, random.doubles(5000).map(cell).toArray()))
                .toArray(NumericColumn[]::new));
    for (NumberUse use : NumberUse.values()) {
      NeighbourIndex index =
          NeighbourIndex.of(table, MultisetOptions.DEFAULT.withNumbers(use), Run.single());
      int[] compared = {0};
      Neighbours nearest = index.search(index.rows().row(0), 5, ANY, row -> compared[0]++ < 0);
      assertThat(nearest.size()).isEqualTo(5);
      assertThat(compared[0]).isLessThan(10);
    }
  }

  @Test
  void refusesBadQueries() {
    NeighbourIndex index =
        NeighbourIndex.of(
            Table.of(NumericColumn.of("x", 1, 2)),
            MultisetOptions.DEFAULT.withNumbers(NumberUse.COUNTS),
            Run.single());
    Table queries = Table.of(NumericColumn.of("x", 1, -1));
    assertThatThrownBy(() -> index.nearest(queries.row(0), 0)).isInstanceOf(OptionException.class);
    assertThatThrownBy(() -> index.within(queries.row(0), -1)).isInstanceOf(OptionException.class);
    assertThatThrownBy(() -> index.nearest(queries.row(1), 1))
        .hasMessageStartingWith("column 'x', the query: -1 is negative");
  }
}
