package org.setwise.rough;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.run.Run;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

class StrayValuesTest {
  private static final Run RUN = Run.single();

  /** Words such as 5, 1..100 for each whole number, and 0x30 for thirty times 0. */
  private static double[] values(String words) {
    return Arrays.stream(words.split(" ", -1))
        .flatMapToDouble(
            word -> {
              String[] parts = word.split("x", -1);
              String[] ends = parts[0].split("\\.\\.", -1);
              double last = Double.parseDouble(ends[ends.length - 1]);
              int times = parts.length == 1 ? 1 : Integer.parseInt(parts[1]);
              return DoubleStream.iterate(Double.parseDouble(ends[0]), v -> v <= last, v -> v + 1)
                  .flatMap(v -> DoubleStream.generate(() -> v).limit(times));
            })
        .toArray();
  }

  private static IncompleteTable table(double[] values, ToleranceSettings settings, Run run) {
    return IncompleteTable.of(Table.of(NumericColumn.of("x", values)), settings, run);
  }

  private static List<String> notes(double[] values) {
    Run run = Run.single();
    table(values, ToleranceSettings.DEFAULT, run);
    return run.notes();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '"',
      textBlock =
          """
          1..100      @ 99999             @ value '99999'
          0..200      @ -999x5            @ value '-999'
          18..90      @ 999x60            @ value '999'
          1..100      @ -999 9999 99999x3 @ values '-999', '9999', '99999'
          1..5x20     @ 98x4 99x30        @ values '98', '99'
          0x50 1x40   @ 99x10             @ value '99'
          1..4        @ 99999             @ value '99999'
          50..90x10   @ 60001..60008      @ '60005' and 3 more
          0x900 1..50 @ 1e15              @ value '1
          """)
  void straysLeaveTheOtherGranulesAsTheyWere(String honest, String strays, String named) {
    double[] all = values(honest + " " + strays);
    assertThat(notes(all)).singleElement().asString().contains("column 'x'", named);
    for (Combination combination : List.of(Combination.ALL, Combination.SUM)) {
      ToleranceSettings settings = ToleranceSettings.DEFAULT.withCombination(combination, null);
      Granulation clean = table(values(honest), settings, RUN).granulate(RUN);
      Granulation found = table(all, settings, RUN).granulate(RUN);
      for (int row = 0; row < clean.rowCount(); row++) {
        assertThat(found.granule(row, Level.SU, RUN)).isEqualTo(clean.granule(row, Level.SU, RUN));
      }
    }
    assertThat(notes(DoubleStream.of(all).map(value -> 7 - 1000 * value).toArray())).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0x99 1000",
        "0x950 0.01 5..50",
        "1x5 10x5 100x5 1000x5 10000x5 100000x5",
        "1..70 100001..100030",
        "100x9 101x9 200x9",
        "0x900 1934..2015",
        "1..100 300",
        "1 2 100"
      })
  void theseHaveNoStrays(String words) {
    assertThat(notes(values(words))).isEmpty();
  }

  @Test
  void ofAHundredLognormalColumnsHardlyAnyHasAStray() {
    Random random = new Random(1);
    for (int rows : new int[] {30, 3000}) {
      assertThat(
              IntStream.range(0, 100)
                  .mapToObj(
                      column -> DoubleStream.generate(() -> Math.exp(1.2 * random.nextGaussian())))
                  .flatMap(values -> notes(values.limit(rows).toArray()).stream()))
          .hasSizeLessThanOrEqualTo(3);
    }
  }

  @Test
  void aDeclaredRangeWins() {
    Run run = Run.single();
    ToleranceSettings declared =
        ToleranceSettings.DEFAULT.withColumn("x", ColumnSettings.DEFAULT.withRange(99_998));
    Granulation granulation = table(values("1..100 99999"), declared, run).granulate(run);
    assertThat(granulation.granule(0, Level.SU, run)).hasSize(100);
    assertThat(run.notes()).isEmpty();
  }
}
