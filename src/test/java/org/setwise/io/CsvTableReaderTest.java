package org.setwise.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.options.Settings;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.ResultRow;
import org.setwise.table.ResultTable;
import org.setwise.table.Roles;
import org.setwise.table.Table;

class CsvTableReaderTest {
  private static final String CLEAN =
      "name,size,town\nO'Brien,1.5,Łódź\nLee,,東京\nKim,1250.25,Łódź\n";

  @TempDir Path folder;

  static Stream<Arguments> savedForms() {
    String european = CLEAN.replace(',', ';').replace('.', ',');
    return Stream.of(
        arguments("clean", CLEAN),
        arguments("byte-order mark", "\uFEFF" + CLEAN),
        arguments("CRLF", CLEAN.replace("\n", "\r\n")),
        arguments("no last line end", CLEAN.strip()),
        arguments("decomposed accents", CLEAN.replace("ó", "o\u0301")),
        arguments("semicolons", CLEAN.replace(',', ';')),
        arguments("tabs", CLEAN.replace(',', '\t')),
        arguments("decimal commas", european),
        arguments("grouped thousands", european.replace("1250", "1.250")),
        arguments("quoted thousands", CLEAN.replace("1250.25", "\"1,250.25\"")),
        arguments("spaces", CLEAN.replace(",", " , ")),
        arguments("spaces and quotes", CLEAN.replace(",Łódź", ", \"Łódź\"")),
        arguments("blank lines", "\n" + CLEAN.replace("\n", "\n\n") + ",,\n"),
        arguments("title", "People, 2026\n" + CLEAN.replace(',', ';')),
        arguments("padded title", "People,,\n,,\n" + CLEAN),
        arguments("trailing separators", CLEAN.replace("\n", ",\n")),
        arguments(
            "pandas index", ",name,size,town\n0,O'Brien,1.5,Łódź\n1,Lee,,東京\n2,Kim,1250.25,Łódź"),
        arguments(
            "R row names", "name,size,town\n1,O'Brien,1.5,Łódź\n2,Lee,NA,東京\n3,Kim,1250.25,Łódź"),
        arguments("?", CLEAN.replace(",,", ",?,")),
        arguments("*", CLEAN.replace(",,", ",*,")),
        arguments("NaN", CLEAN.replace(",,", ",NaN,")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("savedForms")
  void readsAsTheCleanFile(String form, String text) throws IOException {
    Table table = Roles.DEFAULT.apply(read(text), false, Run.single()).features();
    assertThat(table.schema().names()).containsExactly("name", "size", "town");
    assertThat(cells(table))
        .containsExactly(
            List.of("O'Brien", 1.5, "Łódź"),
            List.of("Lee", Double.NaN, "東京"),
            List.of("Kim", 1250.25, "Łódź"));
  }

  static Stream<Arguments> ambiguousForms() {
    return Stream.of(
        arguments("a;b\n1,234;x\n5,678;y\n", "line 2: column 'a': '1,234'", "the option 'decimal"),
        arguments("a;b\n7;x\n1.234;y\n", "line 3: column 'a': '1.234'", "the option 'decimal"),
        arguments("a;b\n1.5;x\n2,5;y\n", "line 3: column 'a': '2,5'", "the option 'decimal"),
        arguments("a,b,c\n1,2,3\n4,5\n6,7,8\n", "line 3: 2 cells", "the option 'separator"),
        arguments("a,b\n1,2\n3,4,5\n6,7\n", "line 3: 3 cells", "the option 'separator"),
        arguments("a,b\n1,x\n2,\"y\n3,z\n", "line 3: a quote", "the option 'no-quotes"),
        arguments("a,b\nx,y\na,b\nx,z\n", "line 3: this repeats the header", "header=true"),
        arguments(
            "a,b\n$5,x\n6,x\n€7,y\n",
            "line 4: column 'a': '€7' has another unit",
            "the option 'nominal"),
        arguments(
            "a,b\n12%,x\n0,x\n0.5,y\n",
            "line 4: column 'a': '0.5' has another unit", "the option 'nominal"),
        arguments(
            "a,b\n1/1/2024,x\n1/2/2024,y\n", "line 3: column 'a': '1/2/2024'", "the option 'dates"),
        arguments(
            "a,b\n1/2/2024,x\n13/1/2024,y\n1/13/2024,z\n",
            "line 4: column 'a': '1/13/2024'",
            "the option 'dates"),
        arguments(
            "a,b\n2024-02-28,x\n2024-02-29,y\n2024-02-30,z\n",
            "line 4: column 'a': '2024-02-30'",
            "the option 'missing"),
        arguments("a,b,a\n1,2,3\n", "line 1: two columns are named 'a'", "header=false"),
        arguments(
            "5.1,3.5,setosa\n4.9,3.0,setosa\n", "line 1: this looks like data", "header=false"),
        arguments(
            "a,b\n1,x\n\n2,y\nthree,z\n4,x\n",
            "line 5: column 'a': 'three'",
            "the option 'nominal"),
        arguments(
            "a,b\n1,x\n2,y\n1e999,z\n", "line 4: column 'a': '1e999'", "the option 'missing"));
  }

  @ParameterizedTest
  @MethodSource("ambiguousForms")
  void namesTheLineAndTheOption(String text, String place, String option) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("data.csv, " + place, option);
  }

  @Test
  void neverGuessesAnEncoding() throws IOException {
    String text = "name,town\nAda,York\nZoe,Orléans\n";
    for (Charset charset : List.of(ISO_8859_1, UTF_16LE)) {
      Path file = Files.writeString(folder.resolve("data.csv"), text, charset);
      assertThatThrownBy(() -> CsvTableReader.read(file, Run.single()))
          .hasMessageContainingAll("line 3", "the option 'encoding");
      CsvOptions options = CsvOptions.of(Settings.NONE.with(CsvOptions.ENCODING, charset));
      Table table = CsvTableReader.read(file, options, ColumnTypes.INFERRED, Run.single());
      assertThat(table.column("TOWN").text(1)).isEqualTo("Orléans");
    }
  }

  @Test
  void tellsKindsOfColumnApart() throws IOException {
    Table table =
        read(
            """
            doors,zip,day,remark
            2,01234,2026-01-31,"said ""no"", then
            left the room"
            5more,99999,2026-02-01,was never seen again
            5more,12345,,came back with a friend
            """);
    assertThat(table.schema().fields())
        .containsExactly(
            Field.nominal("doors", List.of("2", "5more")),
            Field.nominal("zip", List.of("01234", "99999", "12345")),
            Field.date("day", "yyyy-MM-dd"),
            Field.text("remark"));
    assertThat(table.column("remark").text(0)).isEqualTo("said \"no\", then\nleft the room");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-03-17;2023-11-02",
        "17/03/2024;02/11/2023",
        "3/17/2024;11/2/2023",
        "17.03.2024;02.11.2023",
        "March 17, 2024;Nov 2, 2023"
      })
  void readsDatesWhoseOrderIsPlain(String dates) throws IOException {
    Table table = read("day\tx\n" + dates.replace(";", "\t1\n") + "\t2\n");
    assertThat(
            Arrays.stream(((NumericColumn) table.column("day")).values())
                .mapToObj(day -> Dates.format(day, "yyyy-MM-dd")))
        .containsExactly("2024-03-17", "2023-11-02");
  }

  @Test
  void notesWhatMayNotBeMeant() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("data.csv"),
            "name,day,grade\nAda,01/02/24,good\nBo,03/04/24,Good\nTotal,,\n");
    Run run = Run.single();
    CsvTableReader.read(file, run);
    assertThat(String.join("\n", run.notes())).contains("line 4", "'day'", "'good' and 'Good'");
  }

  /** Wide tables stop sharing equal cells after few rows, and narrow ones after many. */
  @ParameterizedTest
  @CsvSource({"1, 40000, .", "7, 6000, ','", "2100, 60, ."})
  void readsLargeTablesCellForCell(int width, int rows, char mark) throws IOException {
    Random random = new Random(width);
    List<List<Object>> expected = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    IntStream.range(0, width)
        .forEach(column -> text.append(column == 0 ? "c" : ";c").append(column));
    for (int row = 0; row < rows; row++) {
      List<Object> cells = new ArrayList<>();
      for (int column = 0; column < width; column++) {
        Object cell = anyCell(column, random);
        cells.add(cell);
        text.append(column == 0 ? "\n" : ";").append(cell.toString().replace('.', mark));
      }
      expected.add(cells);
    }
    assertThat(cells(read(text.toString())).equals(expected)).isTrue();
  }

  private static Object anyCell(int column, Random random) {
    return switch (column % 5) {
      case 0 -> random.nextInt(20) == 0 ? Double.NaN : random.nextGaussian();
      case 1 -> "k" + random.nextInt(3);
      case 2 -> "東" + random.nextInt(100_000);
      case 3 -> random.nextInt(-20_000, 20_000) / 100.0;
      default -> "é".repeat(random.nextInt(200, 300));
    };
  }

  @Test
  void namesTheLineAfterBlankLinesAndLineBreaksInCells() {
    String rows = "1,x\n2,y\n\n3,\"two\nlines\"\n".repeat(50);
    assertThatThrownBy(() -> read("a,b\n" + rows + "4,x\nfive,y\n" + rows))
        .hasMessageContaining("line 253: column 'a': 'five'");
  }

  @Test
  void columnsThatAreLeftOutStillShowTheDecimalMarkButCannotFail() throws IOException {
    Path file =
        Files.writeString(folder.resolve("data.csv"), "a;b;c\n1.234;0,5;1\n2.000;7;2\n5;8;stray\n");
    ColumnTypes types = ColumnTypes.INFERRED.with(Field.Kind.NUMERIC, List.of("a"));
    Table table =
        CsvTableReader.read(file, CsvOptions.DEFAULT, types.only(List.of("a")), Run.single());
    assertThat(cells(table)).containsExactly(List.of(1234.0), List.of(2000.0), List.of(5.0));
    assertThatThrownBy(
            () ->
                CsvTableReader.read(
                    file, CsvOptions.DEFAULT, types.only(List.of("z")), Run.single()))
        .hasMessageContaining("'stray'");
  }

  @ParameterizedTest
  @ValueSource(ints = {16, 254, 255, 256, 400})
  void longRunsOfDigitsAreCodes(int digits) throws IOException {
    List<String> codes = List.of("1".repeat(digits), "1".repeat(digits - 1) + "0");
    assertThat(read("code\n" + String.join("\n", codes)).column(0).field().labels())
        .isEqualTo(codes);
  }

  @Test
  void aCancelledReadIsNotBlamedOnTheFile() throws IOException {
    Path file = Files.writeString(folder.resolve("data.csv"), "a".repeat(1000) + ",b\n1,2\n");
    Run.Listener cancelling =
        new Run.Listener() {
          @Override
          public boolean cancelled() {
            return true;
          }
        };
    assertThatThrownBy(() -> CsvTableReader.read(file, Run.of(1, cancelling)))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void otherSeparatorsInsideQuotesDoNotMisleadWhateverTheLinesOrTitle() throws IOException {
    for (char separator : ",;\t|".toCharArray()) {
      for (char inner : ",;\t|".toCharArray()) {
        for (String cell :
            List.of("1 High St~ Flat 2", "1 High St~ Flat 2\nLeeds~ UK", "a\nb~c\nd~e\nf~g\nh")) {
          for (String title : List.of("", "Addresses\n")) {
            String address = cell.replace('~', inner);
            String text =
                title
                    + ("id^address^class\n" + ("c^\"" + address + "\"^x\n").repeat(30))
                        .replace('^', separator);
            assertThat(cells(read(text.replace("\n", "\r\n"))))
                .as(text)
                .hasSize(30)
                .containsOnly(List.of("c", address, "x"));
          }
        }
      }
    }
  }

  @Test
  void aQuotedCellMayBeLongerThanTheSampleThatSettlesTheSeparator() throws IOException {
    String text = "one; two; three\n".repeat(6000).strip();
    assertThat(cells(read("id,text\na,\"" + text + "\"\n")).equals(List.of(List.of("a", text))))
        .isTrue();
  }

  @Test
  void aRowIsNotTheHeaderJustBecauseItsCellsJoinToTheSameText() throws IOException {
    assertThat(cells(read("ab,c\na,bc\n"))).containsExactly(List.of("a", "bc"));
  }

  @Test
  void telephoneNumbersAreCodesAndSignedNumbersAreNot() throws IOException {
    assertThat(cells(read("phone,change\n+4930123,+12\n+4930124,-3\n")))
        .containsExactly(List.of("+4930123", 12.0), List.of("+4930124", -3.0));
  }

  @Test
  void readsIdsAndClassesAsWritten() throws IOException {
    Path file = Files.writeString(folder.resolve("data.csv"), "Id,x,class\n1.1,5,1\n1.10,6,2\n");
    ColumnTypes types = ColumnTypes.INFERRED.forRoles(Roles.DEFAULT);
    assertThat(cells(CsvTableReader.read(file, CsvOptions.DEFAULT, types, Run.single())))
        .containsExactly(List.of("1.1", 5.0, "1"), List.of("1.10", 6.0, "2"));
  }

  @Test
  void textThatASpreadsheetWouldRunIsGuardedAndReadsBack() throws IOException {
    Table table =
        Table.of(NominalColumn.of("=name", "=1+1", "@x", "-", "-2", "'=1", "NA", "'tis", null));
    StringWriter out = new StringWriter();
    ResultWriter.write(ResultTable.of(table), ResultWriter.Format.CSV, out);
    assertThat(out.toString()).isEqualTo("'=name\n'=1+1\n'@x\n-\n-2\n''=1\n'NA\n'tis\n?\n");
    Table back = read(out.toString());
    assertThat(back.schema()).isEqualTo(table.schema());
    assertThat(cells(back)).isEqualTo(cells(table));
  }

  @Test
  void anyTextGivesATableOrAnInputError() throws IOException {
    String[] pieces = {
      ",",
      ",",
      ";",
      "\t",
      "\n",
      "\n",
      "\r",
      "\"",
      " ",
      "1",
      "0",
      "234",
      ".",
      "-",
      "e",
      "a",
      "NA",
      "'",
      "%",
      "\0",
      "2026-01-01"
    };
    Random random = new Random(1);
    int tables = 0;
    for (int trial = 0; trial < 3000; trial++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(24), 0, pieces.length)
          .forEach(piece -> text.append(pieces[piece]));
      try {
        assertThat(read(text.toString()).rows())
            .isLessThanOrEqualTo((int) text.toString().lines().count());
        tables++;
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("data.csv");
      }
    }
    assertThat(tables).isGreaterThan(300);
  }

  private Table read(String text) throws IOException {
    return CsvTableReader.read(
        Files.writeString(folder.resolve("data.csv"), text, UTF_8), Run.single());
  }

  private static List<List<Object>> cells(Table table) {
    return ResultTable.of(table).rows().stream().map(ResultRow::cells).toList();
  }
}
