package org.setwise.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.benchmarks.Stopwatch.Timed;

/**
 * Runs a peer's script from the benchmarks folder. The properties {@code setwise.python} and {@code
 * setwise.rscript} name the interpreters; the defaults are python3 and Rscript on the path. Where
 * an interpreter or a package is not installed, the figures are NaN.
 */
final class PeerScript {
  private static final Pattern NOT_INSTALLED =
      Pattern.compile("(Cannot run program|No module named|there is no package called) .*");

  private PeerScript() {}

  /** The figures that a script printed, one {@code name value} a line; none if it is missing. */
  record Output(Map<String, Double> figures) {
    boolean isMissing() {
      return figures.isEmpty();
    }

    double get(String name) {
      return isMissing() ? Double.NaN : Objects.requireNonNull(figures.get(name), name);
    }

    /** Fails if the peer's figure is not ours, as the two times would then mean nothing. */
    void requireSame(String name, double ours) {
      if (!isMissing() && !(Math.abs(get(name) - ours) <= 1e-9)) {
        throw new IllegalStateException(name + ": " + ours + ", but the peer has " + get(name));
      }
    }
  }

  /** Runs a script that times itself, on one thread. */
  static Output run(String script, Object... arguments) throws IOException, InterruptedException {
    ProcessBuilder builder = command(script, arguments);
    builder.environment().put("OMP_NUM_THREADS", "1");
    builder.environment().put("OPENBLAS_NUM_THREADS", "1");
    builder.environment().put("SETWISE_CLOCK", System.getProperty("setwise.clock", "wall"));
    Map<String, Double> figures = new HashMap<>();
    for (String line : runIfInstalled(builder).result().lines().toList()) {
      int space = line.lastIndexOf(' ');
      figures.put(line.substring(0, space), Double.valueOf(line.substring(space + 1)));
    }
    return new Output(figures);
  }

  /** The same with a file of these numbers as the first argument. */
  static Output runOn(String script, IntStream numbers, Object... arguments)
      throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      return run(
          script,
          Stream.concat(Stream.of(scratch.integers(numbers)), Stream.of(arguments)).toArray());
    }
  }

  /**
   * The seconds from a script's start to its exit, with all the cores that it cares to use.
   *
   * @param call the script and its arguments, with spaces between
   */
  static double seconds(Path folder, String call) throws IOException, InterruptedException {
    List<String> words = List.of(call.split(" "));
    ProcessBuilder script = command(words.get(0), words.stream().skip(1).toArray());
    return runIfInstalled(script.directory(folder.toFile())).seconds();
  }

  private static ProcessBuilder command(String script, Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(
        script.endsWith(".R")
            ? System.getProperty("setwise.rscript", "Rscript")
            : System.getProperty("setwise.python", "python3"));
    command.add(Launcher.ROOT.resolve("benchmarks/" + script).toString());
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    ProcessBuilder builder = new ProcessBuilder(command);
    // R would translate the message that NOT_INSTALLED looks for.
    builder.environment().put("LANGUAGE", "en");
    return builder;
  }

  private static Timed<String> runIfInstalled(ProcessBuilder script)
      throws IOException, InterruptedException {
    try {
      return Launcher.run(script);
    } catch (IOException e) {
      Matcher reason = NOT_INSTALLED.matcher(String.valueOf(e.getMessage()));
      if (!reason.find()) {
        throw e;
      }
      System.err.println("A peer is missing: " + reason.group());
      return new Timed<>("", Double.NaN);
    }
  }
}
