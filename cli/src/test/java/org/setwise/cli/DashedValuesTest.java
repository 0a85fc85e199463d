package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DashedValuesTest {
  private static Path notes(Path folder) throws IOException {
    return Files.writeString(folder.resolve("d.csv"), "id,-h2,text\na,1,tyre hole\nb,2,tyre top\n");
  }

  @Test
  void aValueMayStartWithADash(@TempDir Path folder) throws IOException {
    Path file = notes(folder);
    assertThat(Call.csv("search", file, "--syntax", "--query", "-hole tyre", "--ignore", "-h2"))
        .extracting(row -> row.getField("id"))
        .containsExactly("b");
    assertThat(Call.csv("search", file, "--query=--top", "--expand", "none"))
        .extracting(row -> row.getField("id"))
        .containsExactly("b");
  }

  @Test
  void aForgottenValueIsAWrongCall(@TempDir Path folder) throws IOException {
    for (String next : List.of("--syntax", "--top=3", "--no-header", "-h")) {
      Call call = Call.of("search", notes(folder), "--query", next);
      assertThat(call.err()).contains("--query needs a value");
      assertThat(call.status()).isEqualTo(2);
    }
  }
}
