package org.setwise.hypergraph;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.setwise.internal.IntArrays;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.ValueType;
import org.setwise.run.Run;

/**
 * A permutation test: what a distance would be if one side kept its cluster sizes or its shape, but
 * had its items shuffled.
 *
 * @param expected the mean distance over the shuffles
 * @param pValue the share of shuffles at least as near, counting the observed order as one of them
 */
public record Chance(double expected, double pValue) {
  public static final Option<Integer> PERMUTATIONS =
      Option.of("permutations", ValueType.INTEGER, "Permutations")
          .between(0, 1_000_000)
          .means(
              "The number of shuffles of the items, for the distance by chance and a p-value; 0 for"
                  + " no test.")
          .byDefault(0);

  /** Distances this close are the same number, summed in another order. */
  private static final double TIE = 1e-12;

  /**
   * Runs the test. The result depends on the seed, not on the number of threads.
   *
   * @param shuffled the side whose items are shuffled
   * @param observed its distance from the other side
   * @param distance the distance of a shuffled copy from the other side
   */
  public static <H extends Hypergraph<H>> Chance of(
      H shuffled,
      double observed,
      ToDoubleFunction<H> distance,
      int permutations,
      long seed,
      Run run) {
    OptionException.check(PERMUTATIONS.check(permutations) > 0, "the test needs a permutation");
    long[] seeds = new SplittableRandom(seed).longs(permutations).toArray();
    double[] distances = new double[permutations];

    Items items = shuffled.items();
    run.forEach(
        "shuffling",
        permutations,
        draw -> {
          int[] order = new int[items.size()];
          Arrays.setAll(order, item -> item);
          IntArrays.shuffle(order, seeds[draw]);
          distances[draw] = distance.applyAsDouble(shuffled.mapItems(items, order));
        });
    long asNear = Arrays.stream(distances).filter(value -> value <= observed + TIE).count();
    return new Chance(
        Arrays.stream(distances).sum() / permutations, (asNear + 1.0) / (permutations + 1.0));
  }
}
