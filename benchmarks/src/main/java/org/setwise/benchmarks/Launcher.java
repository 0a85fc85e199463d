package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.setwise.benchmarks.Stopwatch.Timed;

/** The command line as users start it, timed by the wall clock from start to exit. */
final class Launcher {
  private Launcher() {}

  /**
   * What a call prints as CSV, with a heap such as "256m".
   *
   * @throws IOException with what the call said, if it fails
   */
  static Timed<String> run(String heap, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("setwise.root", ""), "bin", "setwise").toString());
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    command.add("--format=csv");
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("JAVA_OPTS", "-Xmx" + heap);
    return run(builder);
  }

  /** The same for any program that says little on standard error. */
  static Timed<String> run(ProcessBuilder program) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = program.start();
    byte[] out = process.getInputStream().readAllBytes();
    if (process.waitFor() != 0) {
      String said = new String(process.getErrorStream().readAllBytes(), UTF_8);
      throw new IOException(program.command() + " failed: " + said);
    }
    double seconds = (double) (System.nanoTime() - start) / 1e9;
    return new Timed<>(new String(out, UTF_8), seconds);
  }
}
