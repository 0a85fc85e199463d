package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a peer's script from the benchmarks folder, on one thread. The property {@code
 * setwise.python} names a Python that has scipy and scikit-learn; the default is the system's. An R
 * script is run by {@code setwise.rscript}, by default the Rscript on the path.
 */
final class PeerScript {
  private static final Path SYSTEM_PYTHON = Path.of("/usr/bin/python3");

  private PeerScript() {}

  /** The figures that the script prints, one {@code name value} a line. */
  static Map<String, Double> run(String script, Object... arguments)
      throws IOException, InterruptedException {
    String usual = Files.isExecutable(SYSTEM_PYTHON) ? SYSTEM_PYTHON.toString() : "python3";
    List<String> command = new ArrayList<>();
    boolean inR = script.endsWith(".R");
    command.add(
        inR
            ? System.getProperty("setwise.rscript", "Rscript")
            : System.getProperty("setwise.python", usual));
    command.add(Path.of(System.getProperty("setwise.root", ""), "benchmarks", script).toString());
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("OMP_NUM_THREADS", "1");
    builder.environment().put("OPENBLAS_NUM_THREADS", "1");
    builder.environment().put("SETWISE_CLOCK", System.getProperty("setwise.clock", "wall"));
    Process python = builder.start();
    String output = new String(python.getInputStream().readAllBytes(), UTF_8);
    if (python.waitFor() != 0) {
      throw new IOException(
          command
              + " failed; name "
              + (inR
                  ? "an Rscript with TreeDist in -Dsetwise.rscript"
                  : "a Python with scipy and scikit-learn in -Dsetwise.python"));
    }
    Map<String, Double> figures = new HashMap<>();
    for (String line : output.lines().toList()) {
      int space = line.lastIndexOf(' ');
      figures.put(line.substring(0, space), Double.valueOf(line.substring(space + 1)));
    }
    return figures;
  }
}
