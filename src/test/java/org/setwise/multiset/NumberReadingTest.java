package org.setwise.multiset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/** Which numeric columns are counts, and which measurements. */
class NumberReadingTest {
  private static final int ROWS = 60;
  private static final Column AGE = column("age", row -> 20 + row);
  private static final Column INCOME = column("income", row -> 1000 * (30 + row % 7));

  private static Column column(String name, IntToDoubleFunction cell) {
    return NumericColumn.of(name, IntStream.range(0, ROWS).mapToDouble(cell).toArray());
  }

  /** Columns that take turns to hold something from 1 to the most, and then some others. */
  private static Table sparse(int width, int most, Column... others) {
    List<Column> columns = new ArrayList<>();
    IntStream.range(0, width)
        .forEach(
            at ->
                columns.add(
                    column("w" + at, row -> row % width == at ? 1 + row / width % most : 0)));
    columns.addAll(List.of(others));
    return new Table(columns, ROWS);
  }

  private static MultisetSpace space(Table table, MultisetOptions options) {
    return MultisetRows.of(table, options, Run.single()).space();
  }

  private static List<String> measurements(Table table) {
    return space(table, MultisetOptions.DEFAULT).measurements();
  }

  @Test
  void beingWholeOrOftenZeroIsNotEnough() {
    assertThat(measurements(Table.of(AGE, INCOME))).containsExactly("age", "income");
    Column gain = column("gain", row -> row % 5 == 0 ? 100 * row : 0);
    assertThat(measurements(Table.of(gain))).containsExactly("gain");
    assertThat(measurements(sparse(6, 1, gain))).hasSize(7);
  }

  @Test
  void tablesOfManyZerosAreCountsEvenWithACommonWord() {
    assertThat(measurements(sparse(3, 4))).isEmpty();
    assertThat(measurements(sparse(20, 1))).isEmpty();
    assertThat(measurements(sparse(20, 3, column("the", row -> 1 + row % 3)))).isEmpty();
  }

  @Test
  void dummyColumnsDoNotMakeCountsOfTheMeasurementsBesideThem() {
    assertThat(measurements(sparse(6, 1, AGE, INCOME))).hasSize(8);
    assertThat(measurements(sparse(6, 1, column("tiny", row -> (20 + row) / 1e6)))).hasSize(7);
  }

  @Test
  void measurementsStandApartFromWordCounts() {
    Column change = column("change", row -> row % 9 == 0 ? -1 : 0);
    Column day = NumericColumn.dense(Field.date("day", "yyyy"), new double[ROWS]);
    Column share = column("share", row -> 0.25 + row / 1e3);
    for (Column other : List.of(INCOME, change, day, share)) {
      assertThat(measurements(sparse(20, 3, other))).containsExactly(other.name());
      assertThat(measurements(sparse(20, 1, other))).containsExactly(other.name());
    }
    Run run = Run.single();
    MultisetRows.of(sparse(5, 3, INCOME), MultisetOptions.DEFAULT, run);
    assertThat(run.notes())
        .containsExactly(
            "the numeric columns 'w0', 'w1', 'w2', 'w3', 'w4' are used as counts, as they are",
            "the numeric columns 'income' are used as measurements, each scaled to its range");
  }

  @Test
  void joinedAndNamedColumnsAreCounts() {
    assertThat(measurements(Table.of(column("a=x", row -> row + 0.5)))).isEmpty();
    Table table = Table.of(AGE, column("tea", row -> 1 + row % 3), column("jam", row -> 1.5));
    MultisetOptions usual = MultisetOptions.DEFAULT;
    assertThat(space(table, usual.withCounts(List.of("Tea", "jam", "class"))).names())
        .containsExactly("age", "numbers");
    assertThat(space(table, usual.withGroups(Map.of("drinks", List.of("tea")))).counts())
        .containsExactly("tea");
  }
}
