package org.setwise.benchmarks;

import java.nio.file.Path;

/** Measures one feature. {@link Benchmarks} runs each in a JVM of its own. */
interface Benchmark {
  /** Whether to stop after the figures that docs/performance.md shows, which come first. */
  boolean BRIEF = Boolean.getBoolean("setwise.brief");

  /**
   * Records every figure, met or missed.
   *
   * @param data the folder of public data sets, with tables/, text/ and so on inside
   */
  void run(Path data, Figures figures) throws Exception;
}
