package org.setwise.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.ResultRow;
import org.setwise.table.ResultTable;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/** One table, in each format that is not plain CSV, and in batches. */
class TableFormatsTest {
  private static final String CSV =
      "town,size,seen,old.town\nŁódź,1.5,2024-03-10 02:30:00,\n007,,2024-12-01 00:00:00,York\n";
  private static final List<List<Object>> CELLS =
      List.of(
          Arrays.asList("Łódź", 1.5, "2024-03-10 02:30:00", null),
          Arrays.asList("007", Double.NaN, "2024-12-01 00:00:00", "York"));

  @TempDir Path folder;

  @Test
  void aByteOrderMarkNamesTheEncoding() throws IOException {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      assertThat(cells(read("data.csv", "\uFEFF" + CSV, charset))).isEqualTo(CELLS);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s\n\n%s\n", "[\n  %s,\n  %s\n]"})
  void jsonHasARowForEachObject(String layout) throws IOException {
    Table table =
        read(
            "anything",
            layout.formatted(
                "{\"town\": \"Łódź\", \"size\": 1.5, \"seen\": \"2024-03-10T02:30:00Z\", \"meta\": {}}",
                "{\"seen\": \"2024-12-01\", \"size\": null, \"old\": {\"town\": [\"York\"]}, \"town\": \"007\"}"),
            UTF_8);
    assertThat(table.schema().names()).containsExactly("town", "size", "seen", "old.town");
    assertThat(cells(table)).isEqualTo(CELLS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"a\": 3,}", "7", "{\"a\": 1, \"a\": 2}", "{\"a\": \"x\"}", "{\"a\": "})
  void aFaultInJsonHasItsLine(String line) {
    assertThatThrownBy(() -> read("rows.jsonl", "{\"a\": 1}\n{\"a\": 2}\n" + line, UTF_8))
        .hasMessageContaining("rows.jsonl, line 3");
  }

  @Test
  void aWorkbookGivesItsFirstSheetOrTheOneNamed() throws IOException {
    Path file =
        workbook(
            sheet -> {
              sheet.value(0, 0, "Towns we saw");
              List<String> names = List.of("town", "size", "seen", "old.town");
              names.forEach(name -> sheet.value(2, names.indexOf(name), name));
              sheet.value(3, 0, "Łódź");
              sheet.value(3, 1, 1.5);
              sheet.style(3, 1).format("0.0 \"days\";[Red]0.0").set();
              sheet.value(3, 2, LocalDateTime.of(2024, 3, 10, 2, 30));
              sheet.value(5, 0, "007");
              sheet.value(5, 2, LocalDateTime.of(2024, 12, 1, 0, 0));
              sheet.value(5, 3, "York");
              sheet.range(3, 2, 5, 2).style().format("m/d/yy h:mm").set();
            });
    Run run = Run.single();
    assertThat(cells(CsvTableReader.read(file, run))).isEqualTo(CELLS);
    assertThat(String.join("\n", run.notes())).contains("the option 'sheet", "line 1 was skipped");
    CsvOptions second =
        new CsvOptions(UTF_8, null, null, null, true, CsvOptions.MISSING, null, "other");
    assertThat(CsvTableReader.read(file, second, ColumnTypes.INFERRED, run).schema().names())
        .containsExactly("nothing");
  }

  @Test
  void aFormulaThatWasNeverWorkedOutIsNoGap() throws IOException {
    Path file =
        workbook(
            sheet -> {
              sheet.value(0, 0, "sum");
              sheet.formula(1, 0, "1+1");
            });
    assertThatThrownBy(() -> CsvTableReader.read(file, Run.single()))
        .hasMessageContainingAll("book.xlsx, cell A2", "formula");
  }

  @Test
  void otherFormatsAreNamed() throws IOException {
    assertThatThrownBy(() -> read("data", "PAR1\25\4\25\200", ISO_8859_1))
        .hasMessageContaining("Parquet");
    assertThatThrownBy(() -> read("data.xls", "\320\317\21\340\241\261", ISO_8859_1))
        .hasMessageContaining("Excel");
    assertThat(read("data.csv", "PAR1,PAR2\n3,4\n", UTF_8).rows()).isOne();
  }

  @Test
  void laterBatchesKeepTheMarkAndTheOrderOfDatesThatTheFirstShowed() throws IOException {
    int rows = 500_000;
    Path file =
        Files.writeString(
            folder.resolve("data.csv"),
            "x;day\n0,5;13/01/2024\n" + "1.234;01/02/2024\n".repeat(rows));
    Schema known = new Schema(List.of(Field.numeric("x"), Field.date("day", "yyyy-MM-dd")));
    List<Table> batches = new ArrayList<>();
    try (InputFile input = InputFile.open(file, UTF_8)) {
      CsvTableReader.batches(
              input, CsvOptions.DEFAULT, ColumnTypes.INFERRED.like(known), Run.single())
          .forEachRemaining(batches::add);
    }
    assertThat(batches).hasSizeGreaterThan(1);
    assertThat(batches.stream().mapToInt(Table::rows).sum()).isEqualTo(rows + 1);
    Table last = batches.get(batches.size() - 1).alignTo(known);
    assertThat(((NumericColumn) last.column("x")).value(0)).isEqualTo(1234);
    assertThat(last.column("day").text(0)).isEqualTo("2024-02-01");
  }

  private Path workbook(Consumer<Worksheet> content) throws IOException {
    Path file = folder.resolve("book.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", "1.0")) {
      content.accept(workbook.newWorksheet("towns"));
      workbook.newWorksheet("Other").value(0, 0, "nothing");
    }
    return file;
  }

  private Table read(String name, String text, Charset charset) throws IOException {
    return CsvTableReader.read(
        Files.writeString(folder.resolve(name), text, charset), Run.single());
  }

  private static List<List<Object>> cells(Table table) {
    return ResultTable.of(table).rows().stream().map(ResultRow::cells).toList();
  }
}
