package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The {@code setwise} command in a JVM of its own, whose results the nodes must repeat. */
final class CommandLine {
  private CommandLine() {}

  /** Runs a command in the examples folder, and gives its result. */
  static Rows run(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("setwise.classpath"),
                "org.setwise.cli.Main"));
    command.addAll(List.of(arguments));
    command.addAll(List.of("--format", "json"));
    Path errors = Files.createTempFile(Workflow.SCRATCH, "errors", ".txt");
    Process setwise =
        new ProcessBuilder(command)
            .directory(Workflow.EXAMPLES.toFile())
            .redirectError(errors.toFile())
            .start();
    byte[] json = setwise.getInputStream().readAllBytes();
    assertThat(setwise.waitFor()).as(Files.readString(errors)).isZero();
    List<Map<String, Object>> rows = Node.JSON.readValue(json, new TypeReference<>() {});
    rows.forEach(row -> row.replaceAll((name, cell) -> withDoubles(cell)));
    return new Rows(List.of(), rows);
  }

  private static Object withDoubles(Object cell) {
    if (cell instanceof List<?> items) {
      return items.stream().map(CommandLine::withDoubles).toList();
    }
    return cell instanceof Number number ? (Object) number.doubleValue() : cell;
  }

  /** Writes a file for a command to read, and gives its path. */
  static String file(String name, String content) throws IOException {
    return Files.writeString(Workflow.SCRATCH.resolve(name), content).toString();
  }
}
