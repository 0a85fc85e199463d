package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.nio.file.Path;

/** Runs the named benchmarks on the data under the property {@code setwise.data}. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] names) throws Exception {
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    for (String name : names) {
      out.println("\n### " + name + "\n\n" + Figures.HEADER);
      Class.forName("org.setwise.benchmarks." + name + "Benchmark")
          .asSubclass(Benchmark.class)
          .getDeclaredConstructor()
          .newInstance()
          .run(Path.of(System.getProperty("setwise.data", "")), new Figures(out));
    }
  }
}
