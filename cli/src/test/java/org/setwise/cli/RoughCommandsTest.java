package org.setwise.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.SharedData;

/** The commands granules, classes, approximate and reduct, on small and awkward tables. */
class RoughCommandsTest {
  private static final Path PAPER = SharedData.project("examples/wu-hu.csv");
  private static final Path PAPER_SETTINGS = SharedData.project("examples/wu-hu.json");

  @TempDir private Path folder = Path.of("");

  /** A file of these lines, which are given with slashes between them. */
  private Path table(String lines) throws IOException {
    return Files.writeString(
        Files.createTempFile(folder, "table", ".csv"), lines.replace('/', '\n'));
  }

  private static List<String> column(String name, Object... arguments) {
    return Call.csv(arguments).stream().map(row -> row.getField(name)).toList();
  }

  @Test
  void optionsSayTheSameAsTheSettingsFile() {
    String options =
        " --lambda 0.8 --lambda a=0.9 --lambda B=0.85 --range a=30 --range b=17 --range c=35"
            + " --order d=t,s,m,b,h --similar d=t,s --similar d=b,h --similar d=m,b,0.5";
    Call typed =
        Call.of(
            Stream.concat(Stream.of("granules", PAPER), Stream.of(options.strip().split(" ")))
                .toArray());
    assertThat(typed).isEqualTo(Call.of("granules", PAPER, "--settings", PAPER_SETTINGS));
    assertThat(typed.out()).contains("d2, d3, d5, d13");
  }

  @Test
  void granulesOfChosenRows() {
    assertThat(
            column(
                "granule",
                "granules",
                PAPER,
                "--settings",
                PAPER_SETTINGS,
                "--level=sc",
                "--rows=d7"))
        .containsExactly("d7; d8; d9; d10", "d7; d11");
    assertThat(
            Call.csv("granules", PAPER, "--settings", PAPER_SETTINGS, "--sizes", "--rows=d2")
                .get(0)
                .getFields())
        .containsExactly("d2", "6", "4", "3", "1");
  }

  @Test
  void oneColumnOfTwinsAndAGap() throws IOException {
    assertThat(column("same", "granules", table("a/1/1/*"))).containsExactly("1; 2", "1; 2", "");
    Path file = table("a,b/1,x/1,x/*,x");
    assertThat(column("same", "granules", file)).containsExactly("1; 2; 3", "1; 2; 3", "1; 2; 3");
    assertThat(column("members", "classes", file)).containsExactly("1; 2; 3");
    assertThat(column("status", "query", file, "a=1", "--ask=possibly"))
        .containsExactly("known", "known", "unknown");
    Call json = Call.of("granules", file, "--format=json");
    assertThat(json.out()).contains("\"better\":[\"3\"]");
    assertThat(json.err()).contains("every granule is the whole table");
  }

  @Test
  void idleColumnsAreNamed() throws IOException {
    Call call = Call.of("granules", table("a,flat,void/1,5,?/2,5,?"));
    assertThat(call.status()).isZero();
    assertThat(call.err())
        .contains("'flat': constant", "'void': entirely missing", "every granule is a single row");
  }

  @Test
  void theUnitOfAColumnDoesNotMatterEvenOnTheBoundary() throws IOException {
    for (String lines : List.of("a/0.1/0.4/0.7/3.1", "a/100/400/700/3100")) {
      assertThat(column("granule", "granules", table(lines)))
          .containsExactly("1; 2", "1; 2; 3", "2; 3", "4");
    }
  }

  @Test
  void classCodesAreNotNumbers() throws IOException {
    Path file = table("a,class/0,1/0,2/9,3/9,3/5,100");
    assertThat(column("lower", "approximate", file)).containsExactly("0", "0", "2", "1");
  }

  @Test
  void longNamesChangeNothing() throws IOException {
    String cells =
        "/" + "1,".repeat(1000) + "x/" + "1,".repeat(999) + "2,y/" + "?,".repeat(999) + "2,y";
    for (String prefix : List.of("c", "a long name ".repeat(20))) {
      Path file =
          table(
              IntStream.range(0, 1000).mapToObj(c -> prefix + c).collect(joining(",", "", ",class"))
                  + cells);
      assertThat(column("granule", "granules", file)).containsExactly("1", "2; 3", "2; 3");
      assertThat(column("column", "reduct", file)).containsExactly(prefix + 999);
    }
  }

  @Test
  void aRowWithoutAClassIsLeftOutAndKeepsItsPlace() throws IOException {
    Path file = table("a,class/0,x/0,?/9,x/9,y");
    assertThat(Call.csv("approximate", file, "--per-row"))
        .map(NamedCsvRecord::getFields)
        .containsExactly(
            List.of("1", "x", "lower", "x"),
            List.of("2", "", "", ""),
            List.of("3", "x", "boundary", "x; y"),
            List.of("4", "y", "boundary", "x; y"));
    assertThat(Call.of("approximate", file).err()).contains("1 row has no class");
  }

  @Test
  void theCoreIsWhatEveryReductHas() throws IOException {
    Path file = table("p,copy,q,noise,class/0,0,0,1,x/0,0,1,1,y/1,1,0,1,y/1,1,1,1,x");
    assertThat(Call.csv("reduct", file))
        .map(row -> row.getFields().subList(0, 4))
        .containsExactly(List.of("p", "false", "0", "0"), List.of("q", "true", "1", "0"));
  }

  @Test
  void aWideTableWithoutACoreKeepsOneOfEachCopy() throws IOException {
    // Column c tells only row c % 9 from the last row, which is of the other class.
    StringBuilder lines =
        new StringBuilder(
            IntStream.range(0, 300).mapToObj(c -> "c" + c).collect(joining(",", "", ",class")));
    for (int row = 0; row < 10; row++) {
      int marked = row;
      lines.append(
          IntStream.range(0, 300)
              .mapToObj(c -> c % 9 == marked ? "1" : "0")
              .collect(joining(",", "/", row < 9 ? ",x" : ",y")));
    }
    assertThat(column("column", "reduct", table(lines.toString())))
        .map(name -> Integer.parseInt(name.substring(1)) % 9)
        .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8);
  }

  @Test
  void theReportKeepsLabelsAsText() throws IOException {
    Path page = folder.resolve("report.html");
    Call.csv("approximate", table("a,class/0,<script>/3,y/10,y"), "--report", page);
    assertThat(page)
        .content()
        .contains("&lt;script&gt;", "lambda 0.7: 0.3333", "lambda 0.75: 1")
        .doesNotContain("<script>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"granules", "classes", "approximate", "reduct"})
  void emptyTablesAreAnswered(String command) throws IOException {
    Path noRows =
        Files.writeString(
            folder.resolve("empty.arff"),
            "@relation r\n@attribute a real\n@attribute class {x}\n@data\n");
    assertThat(Call.of(command, noRows).status()).isZero();
    assertThat(Call.of(command, table("class/x/y")).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          --lambda=90          @ 2 @ lambda must be from 0 to 1
          --lambda=0,9         @ 2 @ not a number
          --range=40           @ 2 @ --range: '40' is not of the form COLUMN=X
          --threshold=2        @ 2 @ --threshold needs --combine sum
          --lambda=aa=0.5      @ 1 @ the nearest is 'a'
          --order=d=t,s        @ 1 @ column 'd': the order lacks 'm', the value of row 8
          --similar=d=t,ss     @ 1 @ the nearest is 's'
          --better=d=less      @ 1 @ need an order
          --range=d=3          @ 1 @ a range needs numbers
          --min-known=5        @ 1 @ the table has 4
          --max-classes=2      @ 1 @ budget of 2
          """)
  void wrongSettingsAreExplained(String option, int status, String message) {
    Call call = Call.of("classes", PAPER, option);
    assertThat(call.err()).contains(message);
    assertThat(call.status()).isEqualTo(status);
    assertThat(call.out()).isEmpty();
  }
}
