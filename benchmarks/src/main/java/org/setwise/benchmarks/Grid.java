package org.setwise.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.setwise.internal.Numbers;

/**
 * Times a feature through its interfaces on a small input, a usual one and ten times the usual. The
 * result is an interface's time on the last over that of the engine alone.
 */
record Grid(Figures figures) {
  private static final int SMALL = 100;

  /** A job runs three times, or as often as fits in this many seconds. */
  private static final double PATIENCE = 4;

  /**
   * One job on one input.
   *
   * @param engine the job on the engine's own table, with nothing to read, convert or write
   * @param interfaces the same through each interface, by name
   */
  record Job(Callable<?> engine, List<Map.Entry<String, Callable<?>>> interfaces) {}

  /** Makes the job for an input of some size. */
  interface Jobs {
    Job of(int size) throws Exception;
  }

  /** A feature whose input is rows. */
  void time(String feature, int usualRows, Jobs jobs) throws Exception {
    time(feature, "rows", new int[] {SMALL, usualRows, 10 * usualRows}, jobs);
  }

  void time(String feature, String unit, int[] sizes, Jobs jobs) throws Exception {
    Map<String, List<Double>> times = new LinkedHashMap<>();
    double engine = 0;
    for (int size : sizes) {
      Job job = jobs.of(size);
      engine = best(job.engine());
      for (Map.Entry<String, Callable<?>> through : job.interfaces()) {
        times
            .computeIfAbsent(through.getKey(), name -> new ArrayList<>())
            .add(best(through.getValue()));
      }
    }
    String input =
        String.join(" / ", IntStream.of(sizes).mapToObj(Numbers::grouped).toList()) + " " + unit;
    for (Map.Entry<String, List<Double>> through : times.entrySet()) {
      double ratio = through.getValue().get(sizes.length - 1) / engine;
      figures.measured(
          feature + ", " + through.getKey() + ", " + input,
          String.join(" / ", through.getValue().stream().map(Figures::time).toList()),
          "engine " + Figures.time(engine),
          Figures.times(ratio));
    }
  }

  private static double best(Callable<?> work) throws Exception {
    double best = Double.MAX_VALUE;
    double spent = 0;
    for (int run = 0; run < 3 && spent < PATIENCE; run++) {
      double seconds = Stopwatch.time(work).seconds();
      best = Math.min(best, seconds);
      spent += seconds;
    }
    return best;
  }
}
