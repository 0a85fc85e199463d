package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.setwise.benchmarks.Stopwatch.Timed;

/** The command line as users start it, timed by the wall clock from start to exit. */
final class Launcher {
  /** The checkout. */
  static final Path ROOT = Path.of(System.getProperty("setwise.root", "")).toAbsolutePath();

  private Launcher() {}

  /** What a call prints as CSV, with a heap such as "256m". */
  static Timed<String> run(String heap, Object... arguments)
      throws IOException, InterruptedException {
    ProcessBuilder builder = command(arguments);
    builder.command().add("--format=csv");
    builder.environment().put("JAVA_OPTS", "-Xmx" + heap);
    return run(builder);
  }

  /**
   * What any program prints.
   *
   * @throws IOException with what the program said, if it fails
   */
  static Timed<String> run(ProcessBuilder program) throws IOException, InterruptedException {
    Path errors = Files.createTempFile("setwise", ".txt");
    try {
      long start = System.nanoTime();
      Process process = program.redirectError(errors.toFile()).start();
      byte[] out = process.getInputStream().readAllBytes();
      if (process.waitFor() != 0) {
        String said = new String(Files.readAllBytes(errors), UTF_8);
        throw new IOException(program.command() + " failed: " + said);
      }
      double seconds = (double) (System.nanoTime() - start) / 1e9;
      return new Timed<>(new String(out, UTF_8), seconds);
    } finally {
      Files.delete(errors);
    }
  }

  /** A call on this Java, with the launcher's own options. */
  static ProcessBuilder command(Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(ROOT.resolve("bin/setwise").toString());
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().remove("JAVA_OPTS");
    return builder;
  }
}
