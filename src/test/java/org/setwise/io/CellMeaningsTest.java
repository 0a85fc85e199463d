package org.setwise.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/** Which cells are numbers, which are gaps, and what is said when a column is neither. */
class CellMeaningsTest {
  @TempDir Path folder;
  private final Run run = Run.single();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (4.50)         | -4.5
          ($1,204.50)    | -1204.5
          $ (4.50)       | -4.5
          (1.204,50) €   | -1204.5
          4,50-          | -4.5
          $   -          | 0
          null           | NaN
          None           | NaN
          NULL           | NaN
          """)
  void numbersAsAccountantsAndProgramsWriteThem(String cell, double number) throws IOException {
    assertThat(
            ((NumericColumn) read("x;y\n7;a\n" + cell + ";b\n" + cell + ";b\n").column(0)).values())
        .containsExactly(7, number, number);
  }

  @Test
  void pairsInBracketsAndNoneAmongLabelsStayLabels() throws IOException {
    Table table = read("at;wall\n(1,5);brick\n(2,5);None\n");
    assertThat(table.column(0).field().labels()).containsExactly("(1,5)", "(2,5)");
    assertThat(table.column(1).field().labels()).containsExactly("brick", "None");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a,b/Europe,1/NA,2            | true
          a,b/EMEA,NA/NA,2             | true
          a,b/ZA,good/NA,NA            | true
          "a","b"/"Europe",NA/"NA",2   | true
          a,b/red,NA/NA,2              | false
          a,b/y,n/NA,NA                | false
          "a","b"/"red",1/NA,2         | false
          a,b/TRUE,1/NA,2              | false
          a,b/007,1/NA,2               | false
          """)
  void naAmongLabelsIsALabelUnlessTheFileShowsItIsAGap(String lines, boolean isLabel)
      throws IOException {
    assertThat(read(lines.replace('/', '\n')).column(0).text(1)).isEqualTo(isLabel ? "NA" : null);
  }

  @Test
  void aSecondFileHasTheLabelNaIfTheFirstHad() throws IOException {
    Path file = Files.writeString(folder.resolve("second.csv"), "a,b\nNA,NA\n");
    Schema first =
        new Schema(List.of(Field.nominal("a", List.of("NA")), Field.nominal("b", List.of("EU"))));
    Table table =
        CsvTableReader.read(file, CsvOptions.DEFAULT, ColumnTypes.INFERRED.like(first), run);
    assertThat(table.column("a").text(0)).isEqualTo("NA");
    assertThat(table.column("b").isMissing(0)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1;2;3;4;tbd;<5                                    | line 6: 'tbd' is not a number
          1234;0567;8901                                    | line 3: '0567' is a code
          2024-01-01;2024-01-02;2024-01-03;soon;never       | line 5: 'soon' is not a date
          1/2/24;3/14/24                                    | line 2: '1/2/24' is not a date
          """)
  void mostlyNumbersOrDatesNeverBecomeLabelsWithoutAWord(String cells, String note)
      throws IOException {
    assertThat(read("x\n" + cells.replace(';', '\n')).column(0).field().labels()).isNotEmpty();
    assertThat(run.notes()).singleElement().asString().contains(note, "column 'x'");
  }

  @Test
  void aTotalIsLeftOutIfItSumsTheRows() throws IOException {
    String rows = "town,people,share\nYork,200,0.5\nBath,,0.2\nHull,90,0.4\n";
    Table table = read(rows + "Total,290,0.37\n");
    assertThat(table.rows()).isEqualTo(3);
    assertThat(table.schema()).isEqualTo(read(rows).schema());
    assertThat(run.notes()).singleElement().asString().contains("line 5", "left out");
    assertThat(read(rows + "Total,70,0.3\n").rows()).isEqualTo(4);
  }

  @Test
  void aColumnOfDatesShowsTheOrderOfTheOthers() throws IOException {
    Table table = read("sent,due\n01/02/2024,25/02/2024\n");
    assertThat(table.column("sent").field().datePattern()).isEqualTo("dd/MM/yyyy");
    assertThat(read("at\n12/1/2024 4:45 AM\n").column(0).field().datePattern()).startsWith("MM/dd");
    assertThat(run.notes()).singleElement().asString().contains("month first");
  }

  private Table read(String text) throws IOException {
    return CsvTableReader.read(Files.writeString(folder.resolve("data.csv"), text), run);
  }
}
