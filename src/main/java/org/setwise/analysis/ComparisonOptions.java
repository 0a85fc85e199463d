package org.setwise.analysis;

import org.jspecify.annotations.Nullable;
import org.setwise.hypergraph.Chance;
import org.setwise.hypergraph.ItemPolicy;
import org.setwise.hypergraph.ItemWeights;
import org.setwise.hypergraph.Items;
import org.setwise.options.OptionException;

/**
 * How clusterings or trees are compared.
 *
 * @param reference the name of the input that all others are compared with; null for every pair
 * @param items what to do with items that only one of a pair has
 * @param labels the names of items that are known only by position
 * @param weights the items' weights; null counts each once
 * @param permutations the number of shuffles in the test against chance; 0 for no test
 * @param seed the seed of those shuffles
 */
public record ComparisonOptions(
    @Nullable String reference,
    ItemPolicy items,
    @Nullable Items labels,
    @Nullable ItemWeights weights,
    int permutations,
    long seed) {
  /** Every pair, on the same items, without weights or a test. */
  public static final ComparisonOptions DEFAULTS =
      new ComparisonOptions(null, ItemPolicy.SAME, null, null, 0, 1);

  public ComparisonOptions {
    OptionException.check(
        permutations >= 0 && permutations <= Chance.MAX_PERMUTATIONS,
        "the number of permutations must be 0 to 1,000,000");
  }

  public ComparisonOptions withReference(@Nullable String name) {
    return new ComparisonOptions(name, items, labels, weights, permutations, seed);
  }

  public ComparisonOptions withItems(ItemPolicy policy) {
    return new ComparisonOptions(reference, policy, labels, weights, permutations, seed);
  }

  public ComparisonOptions withLabels(@Nullable Items names) {
    return new ComparisonOptions(reference, items, names, weights, permutations, seed);
  }

  public ComparisonOptions withWeights(@Nullable ItemWeights itemWeights) {
    return new ComparisonOptions(reference, items, labels, itemWeights, permutations, seed);
  }

  public ComparisonOptions withPermutations(int count, long newSeed) {
    return new ComparisonOptions(reference, items, labels, weights, count, newSeed);
  }
}
