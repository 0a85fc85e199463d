package org.setwise.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.setwise.internal.Numbers;
import org.setwise.internal.TokenisedText;
import org.setwise.internal.Tokenizer;
import org.setwise.internal.Vocabulary;
import org.setwise.run.Run;

class TableTest {
  @Property(tries = 100, seed = "1")
  void selectedRowsHoldTheirCellsWhateverTheStorage(@ForAll long seed) {
    Random random = new Random(seed);
    double[][] cells = new double[1 + random.nextInt(6)][30];
    List<Column> columns = new ArrayList<>();
    for (double[] values : cells) {
      double filled = Math.pow(random.nextDouble(), 3);
      NumericColumn.Builder column =
          new NumericColumn.Builder(Field.numeric("c" + columns.size()), 30);
      for (int row = 0; row < values.length; row++) {
        values[row] =
            random.nextDouble() > filled ? 0 : random.nextInt(9) == 0 ? Double.NaN : row + 1;
        column.set(row, values[row]);
      }
      columns.add(column.build());
    }
    int[] rows = random.ints(40, 0, 30).toArray();
    Table selected = new Table(columns, 30).select(rows);
    for (int at = 0; at < rows.length; at++) {
      int source = rows[at];
      double[] expected =
          IntStream.range(0, cells.length).mapToDouble(c -> cells[c][source]).toArray();
      Row row = selected.row(at);
      double[] listed = new double[cells.length];
      IntStream.range(0, row.stored())
          .forEach(entry -> listed[row.columnAt(entry)] = row.numberAt(entry));
      assertThat(listed).isEqualTo(expected);
      assertThat(IntStream.range(0, cells.length).mapToDouble(row::number).toArray())
          .isEqualTo(expected);
    }
  }

  @Property(tries = 2000, seed = "1")
  void numbersReadBackExactly(@ForAll long seed) {
    Random random = new Random(seed);
    double value = random.nextGaussian() * Math.pow(10, random.nextInt(-20, 20));
    assertThat(Double.parseDouble(Numbers.full(value))).isEqualTo(value);
    for (String text : List.of(Numbers.full(value), Numbers.fixed(value, random.nextInt(9)))) {
      assertThat(Numbers.parse(text, '.')).isEqualTo(Double.parseDouble(text));
    }
  }

  @Test
  void aLabelIsMatchedWhicheverLineEndsItHas() {
    NominalColumn read = NominalColumn.of("address", "High St\nLeeds");
    assertThat(Spellings.match(read, List.of("York", "High St\r\nLeeds"), Run.single()).codes())
        .containsExactly(1);
  }

  @Test
  void aVocabularyNumbersWordsAsAMapDoes() {
    Random random = new Random(3);
    Vocabulary vocabulary = new Vocabulary();
    Map<String, Integer> ids = new LinkedHashMap<>();
    for (int round = 0; round < 50_000; round++) {
      StringBuilder letters = new StringBuilder();
      random.ints(random.nextInt(11), 0, 5).forEach(at -> letters.append("\0\1a\177é".charAt(at)));
      String word = letters.toString();
      assertThat(vocabulary.find(word)).isEqualTo(ids.getOrDefault(word, Vocabulary.UNKNOWN));
      ids.putIfAbsent(word, ids.size());
      assertThat(vocabulary.add(word)).isEqualTo(ids.get(word));
    }
    assertThat(vocabulary.words()).isEqualTo(List.copyOf(ids.keySet()));
  }

  @Test
  void aColumnIsStoredByHowFullItIsWhereverItsCellsAre() {
    for (int filled : new int[] {0, 3, 2000, 2500, 2501, 10_000}) {
      for (int first : new int[] {0, 10_000 - filled}) {
        double[] values = new double[10_000];
        NumericColumn.Builder builder =
            new NumericColumn.Builder(Field.numeric("x"), values.length);
        for (int row = first; row < first + filled; row++) {
          values[row] = row % 7 == 0 ? Double.NaN : row;
          builder.set(row, values[row]);
        }
        NumericColumn column = builder.build();
        assertThat(column.values()).isEqualTo(values);
        assertThat(column.stored()).isEqualTo(filled <= 2500 ? filled : values.length);
      }
    }
  }

  @Test
  void alignsColumnsByNameAndLabelsByText() {
    Schema wanted =
        new Schema(List.of(Field.numeric("x"), Field.nominal("hue", List.of("red", "blue"))));
    Table other =
        Table.of(
            NominalColumn.of("Hue", "pink", "blue", null), NominalColumn.of("x", "1", null, "2.5"));
    Table aligned = other.alignTo(wanted);
    assertThat(((NumericColumn) aligned.column(0)).values()).containsExactly(1, Double.NaN, 2.5);
    assertThat(((NominalColumn) aligned.column(1)).codes()).containsExactly(2, 1, -1);
    assertThatThrownBy(() -> other.keep(column -> column == 0).alignTo(wanted))
        .hasMessageContaining("no column 'x'");
  }

  @Test
  void theClassFallsBackOnTheLastColumnThatIsNeitherTextNorAnId() {
    Table table =
        Table.of(
            NumericColumn.of("x", 0.5, 1.5, 2.5),
            NumericColumn.of("grade", 1, 2, 1),
            NominalColumn.of("name", "a", "b", "c"),
            TextColumn.of("remark", "p", "q", "q"));
    Run run = Run.single();
    assertThat(Roles.DEFAULT.apply(table, false, run).classes()).isNull();
    Dataset data = Roles.DEFAULT.apply(table, true, run);
    assertThat(data.requireClasses().field()).isEqualTo(Field.nominal("grade", List.of("1", "2")));
    assertThat(data.features().schema().names()).containsExactly("x", "name", "remark");
    assertThat(run.notes()).singleElement().asString().contains("'grade'");
  }

  @Test
  void wordsGetTheSameIdsOnAnyNumberOfThreads() {
    assertThat(new Tokenizer().words("Don't PAY £3.50, Żaneta!"))
        .containsExactly("don't", "pay", "3.50", "żaneta");
    String[] texts =
        IntStream.range(0, 5000)
            .mapToObj(row -> "w" + row / 7 + " x" + row % 11)
            .toArray(String[]::new);
    TokenisedText one = TokenisedText.of(texts.length, row -> texts[row], Run.single());
    TokenisedText four = TokenisedText.of(texts.length, row -> texts[row], Run.of(4));
    assertThat(four.tokens()).isEqualTo(one.tokens());
    assertThat(four.vocabulary().word(four.tokens()[four.starts()[4999]])).isEqualTo("w714");
  }
}
