package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.setwise.internal.Names;

/**
 * Runs the named benchmarks, or all, on the data under the property {@code setwise.data}. Each gets
 * a JVM of its own, so that none is compiled for another's inputs.
 */
public final class Benchmarks {
  /** Those with figures in docs/performance.md. */
  private static final List<Benchmark> SHOWN =
      List.of(
          new BoostTablesBenchmark(),
          new BoostTextBenchmark(),
          new OnePassBenchmark(),
          new TextNeighboursBenchmark(),
          new TableNeighboursBenchmark(),
          new TreeBenchmark(),
          new ClusteringBenchmark(),
          new LinkageBenchmark(),
          new RoughBenchmark(),
          new SearchBenchmark(),
          new ScriptsBenchmark());

  private static final List<Benchmark> OTHERS =
      List.of(
          new BoostScaleBenchmark(),
          new NeighboursBenchmark(),
          new CommandsBenchmark(),
          new WekaBenchmark());

  private static final List<Benchmark> ALL =
      Stream.concat(SHOWN.stream(), OTHERS.stream()).toList();

  private static final List<String> NAMES =
      ALL.stream().map(one -> one.getClass().getSimpleName().replace("Benchmark", "")).toList();

  private Benchmarks() {}

  public static void main(String[] names) throws Exception {
    if (names.length == 1) {
      PrintStream out = new PrintStream(System.out, true, UTF_8);
      int index = Names.require(NAMES, names[0], "benchmark");
      out.println("\n### " + NAMES.get(index) + "\n\n" + Figures.HEADER);
      ALL.get(index).run(Path.of(System.getProperty("setwise.data", "")), new Figures(out));
      return;
    }
    List<String> unnamed = Benchmark.BRIEF ? NAMES.subList(0, SHOWN.size()) : NAMES;
    int status = 0;
    for (String name : names.length == 0 ? unnamed : List.of(names)) {
      status |= ChildJvm.command("8g", Benchmarks.class, name).inheritIO().start().waitFor();
    }
    System.exit(status);
  }
}
