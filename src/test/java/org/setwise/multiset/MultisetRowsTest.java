package org.setwise.multiset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** The rules by which a table's rows become multisets. */
class MultisetRowsTest {
  private static final double MISSING = Double.NaN;
  private static final MultisetOptions COUNTS =
      MultisetOptions.DEFAULT.withNumbers(NumberUse.COUNTS);

  private static MultisetRows rows(MultisetOptions options, Column... columns) {
    return MultisetRows.of(Table.of(columns), options, Run.single());
  }

  private static MultisetRows rows(Column... columns) {
    return rows(MultisetOptions.DEFAULT, columns);
  }

  @Test
  void agreesWithGeneralMultisets() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      RandomCase sample = RandomCase.of(random, 16);
      Table stored = sample.rows(0, 10);
      MultisetSpace space = MultisetRows.of(stored, sample.options(), Run.single()).space();
      SlowDistance slow = new SlowDistance(stored, sample.options(), space.counts());
      for (int pair = 0; pair < 6; pair++) {
        int first = random.nextInt(16);
        int second = random.nextInt(16);
        MutualPerturbation expected = slow.compare(sample.table(), first, second);
        MutualPerturbation actual =
            space.compare(
                space.encode(sample.table().row(first)), space.encode(sample.table().row(second)));
        // A power mean magnifies the rounding of a measure that is almost 0.
        assertThat(new double[] {actual.forward(), actual.backward(), actual.distance()})
            .as("trial %s", trial)
            .containsExactly(
                new double[] {expected.forward(), expected.backward(), expected.distance()},
                within(1e-7));
      }
    }
  }

  @Test
  void aMissingCellIsLeftOutOnBothSides() {
    MultisetRows rows =
        rows(
            COUNTS,
            NumericColumn.of("x", 1, 3, MISSING),
            NumericColumn.of("y", MISSING, 50, MISSING),
            NominalColumn.of("colour", null, "red", null));
    assertThat(rows.distance(0, 1)).isEqualTo(2.0 / 3);
    assertThat(rows.distance(2, 1)).isEqualTo(1);
    assertThat(rows.space().perturbation(rows.row(1), rows.row(0)).multisets())
        .hasToString("[{(2, x)}, {}]");
  }

  @Test
  void rowsOfZerosAreAtZeroAndNoColumnsAtOne() {
    assertThat(rows(NumericColumn.of("x", 0, 0)).distance(0, 1)).isZero();
    assertThat(
            MultisetRows.of(new Table(List.of(), 2), MultisetOptions.DEFAULT, Run.single())
                .distance(0, 1))
        .isEqualTo(1);
  }

  @Test
  void unseenWordsCountTowardsTheSizeOfAQuery() {
    MultisetRows rows =
        rows(
            MultisetOptions.DEFAULT.withWords(WordUse.COUNTS),
            TextColumn.of("text", "Red, red wine"));
    EncodedRow query = rows.space().encode(Table.of(TextColumn.of("text", "red rose")).row(0));
    assertThat(rows.space().distance(query, rows.row(0))).isEqualTo(3.0 / 4);
    assertThat(rows.space().perturbation(query, rows.row(0)).multisets())
        .hasToString("[{(1, rose)}]");
  }

  @Test
  void groupsByNameOnlyWhenEveryNumericColumnHasOne() {
    Column[] joined = {
      NumericColumn.of("a=1", 1), NumericColumn.of("b=1", 1), NumericColumn.of("a=2", 1)
    };
    assertThat(rows(joined).space().names()).containsExactly("a", "b");
    assertThat(rows(COUNTS, joined[0], joined[1], NumericColumn.of("word", 1)).space().names())
        .containsExactly("numbers");
  }

  @Test
  void badCountsAndNamesAreNamed() {
    assertThatThrownBy(() -> rows(COUNTS, NumericColumn.of("x", 1, -2)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("column 'x', row 2: -2 is negative");
    assertThatThrownBy(() -> rows(NumericColumn.of("x", Double.POSITIVE_INFINITY)))
        .hasMessage("column 'x', row 1: Infinity is too large");
    MultisetOptions grouped = COUNTS.withGroups(Map.of("g", List.of("colour")));
    assertThatThrownBy(() -> rows(grouped, NominalColumn.of("colour", "red")))
        .hasMessageContaining("'colour' is not numeric");
    assertThatThrownBy(() -> rows(grouped, NumericColumn.of("color", 1)))
        .hasMessageContaining("the nearest is 'color'");
  }
}
