package org.setwise.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.run.InputException;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("model.json"), "good");
    assertThatThrownBy(
            () ->
                OutputFile.write(
                    file,
                    out -> {
                      out.write("half");
                      out.flush();
                      assertThat(file).hasContent("good");
                      throw new IOException("No space left on device");
                    }))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("model.json", "No space left");
    assertThat(file).hasContent("good");
    assertThat(folder.toFile().list()).containsExactly("model.json");
  }

  @Test
  void aNameEndingInGzIsZippedBothWays() throws IOException {
    Path file = folder.resolve("Rows.CSV.gz");
    OutputFile.write(file, out -> out.write("żółw"));
    assertThat(Files.readAllBytes(file)).startsWith(0x1f, 0x8b);
    String line = TextFiles.read(file, UTF_8, input -> input.text().readLine());
    assertThat(line).isEqualTo("żółw");
    assertThat(TextFiles.stem(file) + " " + TextFiles.extension(file)).isEqualTo("Rows csv");
  }
}
