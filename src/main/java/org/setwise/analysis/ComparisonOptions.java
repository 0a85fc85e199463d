package org.setwise.analysis;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.setwise.hypergraph.Chance;
import org.setwise.hypergraph.ItemPolicy;
import org.setwise.hypergraph.ItemWeights;
import org.setwise.hypergraph.Items;
import org.setwise.io.ClusteringReader;
import org.setwise.io.CsvOptions;
import org.setwise.io.WeightsReader;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.run.Run;

/** How clusterings or trees are compared. */
public record ComparisonOptions(
    @Nullable String reference,
    ItemPolicy items,
    @Nullable Items labels,
    @Nullable ItemWeights weights,
    int permutations,
    long seed) {
  public static final Option<String> REFERENCE =
      Option.of("reference", ValueType.NAME, "Reference")
          .means("Compares each input with this one, in place of every pair.")
          .optional();
  public static final Option<Path> WEIGHTS =
      Option.of("weights", ValueType.FILE, "Weights")
          .means("How much each item counts: item,weight rows, or one weight a line.")
          .optional();
  public static final Option<Long> SEED =
      Option.of("seed", ValueType.LONG, "Seed").means("The seed of the shuffles.").byDefault(1L);

  /** Every pair, on the same items, without weights or a test. */
  public static final ComparisonOptions DEFAULTS = of(Settings.NONE, Run.single());

  public ComparisonOptions {
    Chance.PERMUTATIONS.check(permutations);
  }

  /** Reads the files of labels and of weights, if the settings name any. */
  public static ComparisonOptions of(Settings settings, Run run) {
    String reference = settings.find(REFERENCE);
    ItemPolicy items = settings.get(ItemPolicy.OPTION);
    Path labels = settings.find(Items.LABELS);
    Path weights = settings.find(WEIGHTS);
    return new ComparisonOptions(
        reference,
        items,
        labels == null
            ? null
            : Items.named(
                ClusteringReader.readLabels(labels, settings.get(CsvOptions.ENCODING), run)),
        weights == null ? null : WeightsReader.read(weights, CsvOptions.of(settings), run),
        settings.get(Chance.PERMUTATIONS),
        settings.get(SEED));
  }

  public ComparisonOptions withReference(@Nullable String name) {
    return new ComparisonOptions(name, items, labels, weights, permutations, seed);
  }

  public ComparisonOptions withWeights(@Nullable ItemWeights itemWeights) {
    return new ComparisonOptions(reference, items, labels, itemWeights, permutations, seed);
  }

  public ComparisonOptions withItems(ItemPolicy policy) {
    return new ComparisonOptions(reference, policy, labels, weights, permutations, seed);
  }

  public ComparisonOptions withLabels(@Nullable Items names) {
    return new ComparisonOptions(reference, items, names, weights, permutations, seed);
  }

  public ComparisonOptions withPermutations(int count, long newSeed) {
    return new ComparisonOptions(reference, items, labels, weights, count, newSeed);
  }
}
