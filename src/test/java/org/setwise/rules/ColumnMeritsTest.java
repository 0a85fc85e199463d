package org.setwise.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

class ColumnMeritsTest {
  @Test
  void aSmallCaseByHand() {
    // Each of 4 cells has |k-e| = 1; two fair coins are 0.5 from their mean: (4 - 2) / 8.
    Dataset data =
        Dataset.of(
            Table.of(NominalColumn.of("x", "p", "p", "q", "q")),
            NominalColumn.of("class", "a", "a", "b", "b"));
    assertThat(ColumnMerits.of(data, Run.single()))
        .containsExactly(new double[] {0.25}, within(1e-12));
  }

  @Test
  void informativeColumnsOfEveryKindBeatNoiseAndIds() {
    Random random = new Random(1);
    Table table =
        Table.of(
            NominalColumn.of("copy", cells(row -> "v" + row % 3)),
            NumericColumn.of(
                "measure",
                IntStream.range(0, 600)
                    .mapToDouble(row -> row % 3 + random.nextGaussian() / 2)
                    .toArray()),
            NumericColumn.of(
                "count",
                IntStream.range(0, 600).mapToDouble(row -> row % 6 == 0 ? 2 : 0).toArray()),
            TextColumn.of("text", cells(row -> "the word" + row % 3)),
            NominalColumn.of("id", cells(row -> "row" + row)),
            NumericColumn.of("noise", random.doubles(600).toArray()),
            NominalColumn.of("constant", cells(row -> "same")));
    NominalColumn classes = NominalColumn.of("class", cells(row -> "c" + row % 3));
    double[] merits = ColumnMerits.of(Dataset.of(table, classes), Run.single());
    assertThat(merits[0]).isBetween(0.6, 2.0 / 3);
    for (int informative = 1; informative <= 3; informative++) {
      assertThat(merits[informative]).isBetween(0.15, merits[0]);
    }
    for (int useless = 4; useless < merits.length; useless++) {
      assertThat(merits[useless]).isBetween(0.0, 0.03);
    }
  }

  private static String[] cells(IntFunction<String> cell) {
    return IntStream.range(0, 600).mapToObj(cell).toArray(String[]::new);
  }
}
