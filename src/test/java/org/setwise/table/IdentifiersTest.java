package org.setwise.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.run.Run;

class IdentifiersTest {
  private static final int ROWS = 60;

  @Test
  void wholeNumbersThatAllDifferAndFillTheirSpan() {
    assertThat(
            List.of(
                numbers("no", row -> 7000 + row * 37 % ROWS),
                numbers("no", row -> row * 3 / 2),
                numbers("no", row -> Math.max(row, 1)),
                numbers("no", row -> row == 5 ? Double.NaN : row)))
        .allMatch(Identifiers::namesRows);
    assertThat(
            List.of(
                numbers("amount", row -> 3 * row),
                numbers("age", row -> Math.max(row, 5)),
                numbers("size", row -> row + 0.5),
                NumericColumn.of("few", 1, 2, 3, 4),
                NumericColumn.from(numbers("day", row -> row), Field.date("day", "yyyy"))))
        .noneMatch(Identifiers::namesRows);
  }

  @Test
  void aNameThatEndsInTheWordIdOverValuesThatNearlyAllDiffer() {
    assertThat(List.of("CustomerID", "userId", "order_id", "Patient ID", "ORDER_ID"))
        .allMatch(name -> Identifiers.namesRows(numbers(name, row -> 1000 * Math.max(row, 1))));
    assertThat(List.of("paid", "AMOUNT_PAID", "uric acid", "idea"))
        .noneMatch(name -> Identifiers.namesRows(numbers(name, row -> 1000 * row)));
    assertThat(Identifiers.namesRows(numbers("store_id", row -> row % 7))).isFalse();
  }

  @Test
  void labelsThatMostRowsHaveToThemselves() {
    assertThat(Identifiers.namesRows(labels("ticket", row -> "t" + Math.max(row, 20)))).isTrue();
    assertThat(Identifiers.namesRows(labels("town", row -> "t" + row / 2))).isFalse();
    assertThat(Identifiers.namesRows(labels("cabin", row -> row < 20 ? "c" + row : null)))
        .isFalse();
    assertThat(Identifiers.namesRows(labels("remark", row -> "t" + row).asText())).isFalse();
  }

  @Test
  void rolesLeaveThemOutUnlessTheyAreKept() {
    Table table =
        Table.of(
            numbers("x", row -> row % 5),
            labels("kind", row -> "k" + row % 2),
            numbers("no", row -> row));
    Run run = Run.single();
    Dataset data = Roles.DEFAULT.apply(table, true, run);
    assertThat(data.features().schema().names()).containsExactly("x");
    assertThat(data.requireClasses().name()).isEqualTo("kind");
    assertThat(run.notes().get(0)).contains("'no'", "the option 'keep");
    for (Roles roles :
        List.of(Roles.DEFAULT.keeping(List.of("NO")), new Roles(null, Roles.NONE, List.of()))) {
      assertThat(roles.apply(table, false, run).features().schema()).isEqualTo(table.schema());
    }
  }

  @Test
  void aRowOfDistancesIsNoSerialNumber() {
    List<NumericColumn> square =
        IntStream.range(0, ROWS)
            .mapToObj(at -> numbers("p" + at, row -> Math.abs(row - at)))
            .toList();
    assertThat(Roles.DEFAULT.apply(new Table(square, ROWS), false, Run.single()).identifiers())
        .isEmpty();
  }

  @Test
  void aManyValuedNumberIsNoClass() {
    for (NominalColumn quantity :
        List.of(
            labels("y", row -> Integer.toString(row / 3 * 2 + row % 2)),
            labels("y", row -> "$" + row + ",000"),
            NominalColumn.of("y", "1", "5", "9", "20", "21", "30", "31", "50"))) {
      assertThatThrownBy(() -> Roles.requireCategories(quantity)).hasMessageContaining("'y'");
    }
    Table digits = Table.of(numbers("digit", row -> row % 10));
    assertThat(Roles.DEFAULT.apply(digits, true, Run.single()).requireClasses().labels())
        .hasSize(10);
  }

  private static NumericColumn numbers(String name, IntToDoubleFunction cell) {
    return NumericColumn.of(name, IntStream.range(0, ROWS).mapToDouble(cell).toArray());
  }

  private static NominalColumn labels(String name, IntFunction<String> cell) {
    return NominalColumn.of(name, IntStream.range(0, ROWS).mapToObj(cell).toArray(String[]::new));
  }
}
