package org.setwise.rough.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.query.Query.Matches;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

class QueryTest {
  private static final double GAP = Double.NaN;
  private static final double[] A = {1, 2, 3, GAP};
  private static final double[] B = {GAP, -0.5, 2, 2};
  private static final Table TABLE =
      Table.of(
          NumericColumn.of("a", A),
          NumericColumn.of("b", B),
          NumericColumn.of("blank", GAP, GAP, GAP, GAP),
          NominalColumn.of("size", "large", "small", null, "small"),
          NominalColumn.of("home state", "OR", "it's <5>", "a\"b", null),
          TextColumn.of("not", "x", "y", "y", "x"),
          NumericColumn.from(
              TextColumn.of("day", "2024-01-31", "2024-02-01", null, "2023-12-01"),
              Field.date("day", "yyyy-MM-dd")));
  private static final ToleranceSettings SETTINGS =
      ToleranceSettings.DEFAULT.withColumn(
          "size", ColumnSettings.DEFAULT.withOrder(List.of("small", "medium", "large")));

  private static Matches evaluate(String query) {
    return Query.parse(query).evaluate(TABLE, SETTINGS, Run.single());
  }

  /** A letter for each row: true, false or unknown. */
  private static String truth(String query) {
    Matches matches = evaluate(query);
    StringBuilder letters = new StringBuilder();
    for (int row = 0; row < TABLE.rows(); row++) {
      letters.append(matches.known().get(row) ? 'T' : matches.rows().get(row) ? 'U' : 'F');
    }
    return letters.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          a=2; FTFU
          a == 2.0; FTFU
          a != 2; TFTU
          a <> 2; TFTU
          NOT A = 2; TFTU
          b<=-.5; UTFF
          a=1 | a=2 & b=2; TFFU
          (a=1 || a=2) && b=2; UFFU
          not a=1 and b=2; FFTU
          !(a=1 and b=2); UTTU
          size >= medium; TFUF
          size = medium; FFUF
          size < LARGE; FTUT
          "home state" = OR; TFFU
          'home state' = 'it''s <5>'; FTFU
          `home state` = "a""b"; FFTU
          \u201chome state\u201d\u00a0= \u2018or\u2019; TFFU
          "not" = y; FTTF
          blank = word or a = 1; TUUU
          day >= 2024-01-31; TTUF
          """)
  void answersInThreeValues(String query, String expected) {
    assertThat(truth(query)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      textBlock =
          """
          ~~ @ 1 @ expected a column name before the end
          a=1 and sise=small @ 9 @ no column 'sise'; the nearest is 'size'
          size = smal @ 8 @ no value 'smal'; the nearest is 'small'
          size > hudge @ 8 @ the nearest is 'large'
          a = one @ 5 @ expected a number
          day < 3.1.2024 @ 7 @ a date such as 2026-01-31
          "home state" < OR @ 14 @ has no order
          home state = OR @ 6 @ put quotes around
          size = <5 @ 8 @ expected a value
          a = 1 b = 2 @ 7 @ expected 'and' or 'or'
          a=1 and (b=2 @ 9 @ never closed
          a=1) @ 4 @ never opened
          size = "small @ 8 @ quote is never closed
          a = 1 or @ 9 @ before the end
          """)
  void aMistakeHasItsPosition(String query, int position, String message) {
    assertThatThrownBy(() -> evaluate(query))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("position " + position + ":")
        .hasMessageContaining(message);
  }

  @Test
  void namesAreCheckedWithoutRows() {
    assertThatThrownBy(() -> Query.parse("c > 1").check(TABLE.schema(), SETTINGS))
        .hasMessageContaining("position 1: there is no column 'c'");
  }

  @Test
  void nestingIsLimitedOnlyByLength() {
    int depth = 30_000;
    assertThat(truth("(!".repeat(depth) + "a=2" + ")".repeat(depth))).isEqualTo("FTFU");
    assertThatThrownBy(() -> Query.parse("(".repeat(Query.MAX_LENGTH + 1)))
        .hasMessageContaining("at most 100,000 characters");
  }

  /** A query, and its value in each row: 0 is false, 1 unknown and 2 true. */
  private record Formula(String text, IntUnaryOperator value) {}

  private static Formula formula(Random random, int depth) {
    if (depth == 0) {
      double[] cells = random.nextBoolean() ? A : B;
      int bound = random.nextInt(4);
      return new Formula(
          (cells == A ? "a" : "b") + " >= " + bound,
          row -> Double.isNaN(cells[row]) ? 1 : cells[row] >= bound ? 2 : 0);
    }
    Formula left = formula(random, random.nextInt(depth));
    Formula right = formula(random, random.nextInt(depth));
    IntUnaryOperator first = left.value();
    IntUnaryOperator second = right.value();
    return switch (random.nextInt(3)) {
      case 0 -> new Formula("not " + left.text(), row -> 2 - first.applyAsInt(row));
      case 1 ->
          new Formula(
              "(" + left.text() + " and " + right.text() + ")",
              row -> Math.min(first.applyAsInt(row), second.applyAsInt(row)));
      default ->
          new Formula(
              "(" + left.text() + " or " + right.text() + ")",
              row -> Math.max(first.applyAsInt(row), second.applyAsInt(row)));
    };
  }

  @Property(tries = 300, seed = "7")
  void agreesWithKleenesTables(@ForAll Random random) {
    Formula formula = formula(random, 6);
    assertThat(truth(formula.text()).chars().map("FUT"::indexOf).toArray())
        .as(formula.text())
        .isEqualTo(IntStream.range(0, TABLE.rows()).map(formula.value()).toArray());
  }

  /** Runs for as long as the property {@code setwise.fuzz.seconds} says. */
  @Test
  void anyTextGivesAnAnswerOrAnInputError() {
    String[] splinters =
        ("a~b~size~day~small~medium~'home state'~1~-.5~1e999~2024-01-31~=~!=~<~>=~<>~!~(~)~&~||~ and "
                + "~ or ~not ~ ~\"~'~`~\u201c~\n~\0~\ud83d~\ud83d\ude00~%s~\\")
            .split("~", -1);
    Random random = new Random(8);
    long end = System.nanoTime() + 1_000_000_000L * Long.getLong("setwise.fuzz.seconds", 0);
    int answered = 0;
    for (long tried = 0; tried < 5000 || System.nanoTime() < end; tried++) {
      StringBuilder text = new StringBuilder(formula(random, random.nextInt(4)).text());
      for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
        int at = random.nextInt(text.length() + 1);
        text.replace(at, at + random.nextInt(4), splinters[random.nextInt(splinters.length)]);
      }
      try {
        evaluate(text.toString());
        answered++;
      } catch (InputException e) {
        assertThat(e.getMessage()).as(text.toString()).startsWith("query, position ");
      }
    }
    assertThat(answered).isPositive();
  }
}
