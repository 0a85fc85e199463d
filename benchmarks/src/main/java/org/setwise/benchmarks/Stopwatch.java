package org.setwise.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * Times work by the wall clock. On a busy machine {@code -Dsetwise.clock=cpu} counts the calling
 * thread's processor time instead, which leaves out the collector and other threads.
 */
final class Stopwatch {
  private static final boolean CPU = "cpu".equals(System.getProperty("setwise.clock"));

  /** Keeps each result reachable, so that the compiler cannot drop the work. */
  static volatile @Nullable Object lastResult;

  private Stopwatch() {}

  /** What some work gave, and the seconds that it took. */
  record Timed<T>(T result, double seconds) {}

  /** Runs the work once. */
  static <T> Timed<T> time(Callable<T> work) throws Exception {
    long start = now();
    T result = work.call();
    long nanos = now() - start;
    lastResult = result;
    return new Timed<>(result, (double) nanos / 1e9);
  }

  /** Runs the work several times, and gives the last result with the median time. */
  static <T> Timed<T> median(int runs, Callable<T> work) throws Exception {
    double[] seconds = new double[runs];
    Timed<T> last = time(work);
    seconds[0] = last.seconds();
    for (int run = 1; run < runs; run++) {
      last = time(work);
      seconds[run] = last.seconds();
    }
    return new Timed<>(last.result(), StatUtils.percentile(seconds, 50));
  }

  /** The median times of two jobs that take turns, so that both meet the same heap and machine. */
  static double[] inTurns(int rounds, Callable<?> first, Callable<?> second) throws Exception {
    double[][] seconds = new double[2][rounds];
    for (int round = 0; round < rounds; round++) {
      seconds[0][round] = time(first).seconds();
      seconds[1][round] = time(second).seconds();
    }
    return Arrays.stream(seconds).mapToDouble(side -> StatUtils.percentile(side, 50)).toArray();
  }

  private static long now() {
    return CPU ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() : System.nanoTime();
  }
}
