package org.setwise.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ColumnSettings.SimilarPair;
import org.setwise.rough.Combination;
import org.setwise.rough.Direction;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.InputException;

class ToleranceFileTest {
  private static ToleranceSettings read(Path folder, String json) throws IOException {
    return ToleranceFile.read(Files.writeString(folder.resolve("settings.json"), json));
  }

  @Test
  void readsEveryKeyOfVersionOneAsWindowsSavesIt(@TempDir Path folder) throws IOException {
    String json =
        """
        \ufeff{"version": 1, "lambda": 0.8, "combine": "sum", "threshold": 1.5, "min-known": 1,
         "columns": {
          "prix \u20ac": {"lambda": 1, "range": 500, "better": "less"},
          "grade": {"order": [1, 2, "top"], "similar": [[1, 2], [2, "top", 0.5]]}}}
        """;
    List<SimilarPair> pairs =
        List.of(new SimilarPair("1", "2", 1), new SimilarPair("2", "top", 0.5));
    assertThat(read(folder, json.replace("\n", "\r\n")))
        .isEqualTo(
            new ToleranceSettings(
                0.8,
                Combination.SUM,
                1.5,
                1,
                Map.of(
                    "prix \u20ac",
                    new ColumnSettings(1.0, 500.0, List.of(), List.of(), Direction.LESS),
                    "grade",
                    new ColumnSettings(null, null, List.of("1", "2", "top"), pairs, null))));
    assertThat(read(folder, "{}")).isEqualTo(ToleranceSettings.DEFAULT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          ''                                         @ expected an object
          {"lambda": 0,9}                            @ line 1: not valid JSON
          {"lambda": 1, "lambda": 0}                 @ Duplicate field 'lambda'
          {} {}                                      @ not valid JSON
          {"lamda": 1}                               @ the nearest is "lambda"
          {"lambda": "high"}                         @ "lambda": expected a number, not "high"
          {"version": 2}                             @ version 1 only
          {"threshold": 2}                           @ combine=sum
          {"columns": {"a": {"lambda": 90}}}         @ "a": lambda must be from 0 to 1
          {"columns": {"a": {"range": 1e999}}}       @ a range must be a number
          {"columns": {"a": {"order": ["x", "x"]}}}  @ each value only once
          {"columns": {"a": {"similar": ["x", "y"]}}} @ "similar": item 1: expected [FIRST, SECOND]
          {"columns": {"a": {"better": "up"}}}       @ more, less, neither
          """)
  void aMistakeNamesTheFileAndThePlace(String json, String message, @TempDir Path folder) {
    assertThatThrownBy(() -> read(folder, json))
        .isExactlyInstanceOf(InputException.class)
        .hasMessageContaining("settings.json")
        .hasMessageContaining(message);
  }

  @Test
  void hugeFilesAreRefused(@TempDir Path folder) {
    assertThatThrownBy(() -> read(folder, "[".repeat(5000))).hasMessageContaining("nesting depth");
    assertThatThrownBy(() -> read(folder, " ".repeat(2_100_000) + "{}"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("2000000");
  }
}
