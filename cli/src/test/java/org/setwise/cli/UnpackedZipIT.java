package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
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
import org.setwise.cli.ManualPage.Block;

/**
 * The command-line zip, unpacked under a path with spaces, runs the commands and programs of its
 * own manual, and prints what the manual shows.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the manual's commands are for a POSIX shell")
class UnpackedZipIT {
  /** The lines that are run. Others build or install something, or open a window. */
  private static final Pattern COMMAND = Pattern.compile("(bin/setwise(?! explorer)|cat|head) .*");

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

  @ParameterizedTest
  @MethodSource("org.setwise.cli.ManualPage#files")
  void theManualShowsWhatItsExamplesPrint(Path file) throws Exception {
    Path unpacked = home.resolve(SharedData.project("").relativize(file));
    for (Block block : ManualPage.read(unpacked).blocks()) {
      assertThat(block.language())
          .as("an output must stand right below its command:%n%s", block.code())
          .isNotEqualTo("text");
      String printed = printedBy(block);
      assertThat(block.output().isEmpty() || new ShownOutput(block.output()).fits(printed))
          .as("%s%nis shown with%n%s%nbut prints%n%s", block.code(), block.output(), printed)
          .isTrue();
    }
  }

  @Test
  void aProgramOnTheModulePathSeesOnlyTheExportedPackages() throws Exception {
    Path source = Files.createDirectories(folder.resolve("app/example"));
    Files.writeString(
        source.resolveSibling("module-info.java"), "module example { requires org.setwise; }");
    String program =
        """
        package example;
        public class Example {
          public static void main(String[] arguments) {
            var notes = org.setwise.Setwise.read(java.nio.file.Path.of("examples/notes.csv"));
            System.out.print(org.setwise.Setwise.search(notes, "tyre").rows().get(0).integer("rank"));
          }
        }
        """;
    String path = engineAndItsLibraries();
    Path file = Files.writeString(source.resolve("Example.java"), program);
    String[] compile = {
      "-cp",
      folder.toString(),
      "-p",
      path,
      "-d",
      folder.resolve("classes").toString(),
      file.toString(),
      source.resolveSibling("module-info.java").toString()
    };
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertThat(javac.run(System.out, System.err, compile)).isZero();
    Program modular =
        run(
            Program.java(),
            "-p",
            path + File.pathSeparator + folder.resolve("classes"),
            "-m",
            "example/example.Example");
    assertRanCleanly(modular, program);
    assertThat(modular.out()).isEqualTo("1");

    Files.writeString(
        file, program.replace("var notes", "org.setwise.internal.Svg svg; var notes"));
    StringWriter errors = new StringWriter();
    assertThat(javac.run(new PrintWriter(errors), new PrintWriter(errors), compile)).isNotZero();
    assertThat(errors.toString()).contains("does not export it");
  }

  private static String engineAndItsLibraries() throws IOException {
    try (Stream<Path> jars = Files.list(home.resolve("lib"))) {
      return jars.filter(
              jar ->
                  jar.getFileName()
                      .toString()
                      .matches(
                          "(setwise-engine|jspecify|lucene|jackson|commons|fast|aalto|stax2).*"))
          .map(Path::toString)
          .collect(Collectors.joining(File.pathSeparator));
    }
  }

  @Test
  void badInputGetsOneLineAndStatusOne() throws Exception {
    assertThat(run("bin/setwise", "approximate", "no such.csv"))
        .isEqualTo(
            new Program(1, "", "setwise: cannot read no such.csv: no such file or folder\n"));
  }

  /** Runs a whole Java program, or a shell's lines. Each one's notes come before its result. */
  private static String printedBy(Block block) throws Exception {
    if (block.language().equals("java") && block.code().startsWith("import ")) {
      Path source = Files.writeString(folder.resolve("Example.java"), block.code());
      Program program = run(Program.java(), "-cp", "lib/*", source.toString());
      assertRanCleanly(program, block.code());
      assertThat(program.out()).isNotBlank();
      return program.err() + program.out();
    }
    boolean showsAnError = block.output().startsWith("setwise: ");
    StringBuilder printed = new StringBuilder();
    for (String line : block.code().replace("\\\n", " ").lines().toList()) {
      if (block.language().equals("sh") && COMMAND.matcher(line).matches()) {
        Program program = run("sh", "-c", line);
        if (showsAnError) {
          assertThat(program.status()).as(line).isNotZero();
        } else {
          assertRanCleanly(program, line);
        }
        printed.append(program.err()).append(program.out());
      }
    }
    return printed.toString();
  }

  private static void assertRanCleanly(Program program, String code) {
    assertThat(program.status()).as("%s: %s", code, program.err()).isZero();
    assertThat(program.err().lines()).as("%s", code).allMatch(line -> line.startsWith("note: "));
  }

  private static Program run(String... command) throws Exception {
    ProcessBuilder process = new ProcessBuilder(command).directory(home.toFile());
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return Program.run(process);
  }
}
