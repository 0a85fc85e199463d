package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.setwise.Program;
import org.setwise.SharedData;

/** The command-line zip, unpacked under a path with spaces, runs the commands of its own manual. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the manual's commands are for a POSIX shell")
class UnpackedZipIT {
  private static final Pattern SHELL_BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");
  private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\n(import .*?)```");

  @TempDir static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws IOException {
    String name = "setwise-" + System.getProperty("setwise.version");
    Path target = folder.resolve("with spaces");
    try (ZipFile zip = new ZipFile(SharedData.project("cli/target/" + name + ".zip").toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory()) {
          Path file = target.resolve(entry.getName());
          Files.createDirectories(file.getParent());
          try (InputStream content = zip.getInputStream(entry)) {
            Files.copy(content, file);
          }
        }
      }
    }
    home = target.resolve(name);
    assertThat(home.resolve("bin/setwise").toFile().setExecutable(true)).isTrue();
    assertThat(home.resolve("bin/setwise.cmd")).content().contains("\r\n");
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(home.resolve("docs"))) {
      return Stream.concat(Stream.of(home.resolve("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .map(home::relativize)
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void theManualsCommandsRun(Path page) throws Exception {
    for (String block : blocks(page, SHELL_BLOCK)) {
      for (String line : block.replace("\\\n", " ").lines().toList()) {
        if (line.startsWith("bin/setwise") && !line.startsWith("bin/setwise explorer")) {
          assertRunsCleanly("sh", "-c", line);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void theManualsProgramsRun(Path page) throws Exception {
    for (String program : blocks(page, JAVA_BLOCK)) {
      Path source = Files.writeString(folder.resolve("Example.java"), program);
      assertThat(assertRunsCleanly(Program.java(), "-cp", "lib/*", source.toString())).isNotBlank();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void theManualsLinksLeadSomewhere(Path page) throws Exception {
    for (String link : blocks(page, Pattern.compile("]\\((?!http)([^)#]+)[^)]*\\)"))) {
      assertThat(SharedData.project(page.toString()).resolveSibling(link)).exists();
    }
  }

  @Test
  void badInputGetsOneLineAndStatusOne() throws Exception {
    assertThat(run("bin/setwise", "approximate", "no such.csv"))
        .isEqualTo(
            new Program(1, "", "setwise: cannot read no such.csv: no such file or folder\n"));
  }

  private static List<String> blocks(Path page, Pattern block) throws IOException {
    return block
        .matcher(Files.readString(home.resolve(page)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static String assertRunsCleanly(String... command) throws Exception {
    Program program = run(command);
    assertThat(program.status()).as("%s: %s", List.of(command), program.err()).isZero();
    assertThat(program.err().lines())
        .as("%s", List.of(command))
        .allMatch(line -> line.startsWith("note: "));
    return program.out();
  }

  private static Program run(String... command) throws Exception {
    ProcessBuilder process = new ProcessBuilder(command).directory(home.toFile());
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return Program.run(process);
  }
}
