package org.setwise.analysis;

import java.util.ArrayList;
import java.util.List;
import org.setwise.analysis.comparing.PairScorer;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.ContingencyTable;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.KnownLabels;
import org.setwise.hypergraph.Matches;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Omega;
import org.setwise.hypergraph.OverlappingNmi;
import org.setwise.hypergraph.PartitionAgreement;
import org.setwise.hypergraph.Rho1;
import org.setwise.internal.Numbers;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.run.Run;
import org.setwise.table.ResultColumn;

/** Compares clusterings by rho1, with the best-match means and the usual measures beside it. */
public final class ClusteringComparison {
  /** The columns of {@link ComparisonResult#matches}. */
  public static final List<ResultColumn> MATCH_COLUMNS = PairScorer.matchColumns("cluster");

  private static final List<ResultColumn> COMPANIONS =
      List.of(
          ResultColumn.number("forward"),
          ResultColumn.number("backward"),
          ResultColumn.number("mean"),
          ResultColumn.number("weighted_mean"),
          ResultColumn.number("adjusted_rand"),
          ResultColumn.number("nmi"),
          ResultColumn.number("vi"),
          ResultColumn.number("omega"),
          ResultColumn.number("overlapping_nmi"),
          ResultColumn.integer("items"));

  /** Unasked, Omega may take this many steps, and as many for each item. */
  private static final long FREE_STEPS = 100_000_000;

  private static final long FREE_STEPS_PER_ITEM = 100;

  /** What only clusterings need. */
  public record Options(String noise, boolean coverMeasures) {
    public static final Option<String> NOISE =
        Option.of("noise", ValueType.NAME, "Noise label")
            .means("The label of items in no cluster, such as -1; each becomes a singleton.")
            .byDefault("");

    /** No noise label; the measures for covers only for covers, and where they are quick. */
    public static final Options DEFAULTS = of(Settings.NONE);

    public static Options of(Settings settings) {
      return new Options(settings.get(NOISE), settings.get(Omega.COVER_MEASURES));
    }
  }

  private ClusteringComparison() {}

  /** The columns of {@link ComparisonResult#distances}. */
  public static List<ResultColumn> columns(ComparisonOptions options) {
    return PairScorer.columns(COMPANIONS, options);
  }

  /** Compares two or more clusterings, with {@link Options#DEFAULTS}. */
  public static ComparisonResult<Clustering> run(
      List<Named<Clustering>> clusterings, ComparisonOptions options, Run run) {
    return run(clusterings, options, Options.DEFAULTS, run);
  }

  /** Compares two or more clusterings. */
  public static ComparisonResult<Clustering> run(
      List<Named<Clustering>> clusterings, ComparisonOptions options, Options own, Run run) {
    if (options.weights() != null) {
      run.note("adjusted Rand, NMI, VI and Omega take no weights");
    }
    Scorer scorer = new Scorer(own.coverMeasures());
    return new ComparisonResult<>(
        withoutNoise(clusterings, own.noise(), run), "clusterings", scorer, options, run);
  }

  private static List<Named<Clustering>> withoutNoise(
      List<Named<Clustering>> clusterings, String noise, Run run) {
    List<Named<Clustering>> cleaned = new ArrayList<>();
    boolean found = noise.isEmpty();
    for (Named<Clustering> given : clusterings) {
      Clustering clustering = given.value().withoutCluster(noise);
      found |= given.value().hasCluster(noise);
      int unknown = clustering.unknownCount();
      int alone = clustering.unassignedCount() - unknown;
      if (unknown > 0) {
        String items =
            Numbers.counted(unknown, "item has no label, and sits", "items have no label, and sit");
        run.note(given.name() + ": " + items + " out of its comparisons");
      }
      if (alone > 0) {
        String one = "item is in no cluster, and counts as a singleton";
        String many = "items are in no cluster, and count as singletons";
        run.note(given.name() + ": " + Numbers.counted(alone, one, many));
      }
      cleaned.add(new Named<>(given.name(), clustering));
    }
    if (!found) {
      run.note("no cluster has the noise label '" + noise + "'");
    }
    return cleaned;
  }

  private static final class Scorer extends PairScorer<Clustering> {
    private final boolean coverMeasures;

    Scorer(boolean coverMeasures) {
      super(COMPANIONS, MATCH_COLUMNS, /* oneToOne= */ false);
      this.coverMeasures = coverMeasures;
    }

    @Override
    public Pair<Clustering> prepare(Clustering first, Clustering second, ItemMeasure measure) {
      KnownLabels known = new KnownLabels(first, second);
      return new Pair<>(known.aligned().first(), known.aligned().second(), known.restrict(measure));
    }

    @Override
    public int fewestItems() {
      return 2;
    }

    @Override
    public void count(int items, double[] cells) {
      cells[cells.length - 1] = items;
    }

    @Override
    public Comparison compare(Clustering first, Clustering second, ItemMeasure measure, Run run) {
      return Rho1.compare(first, second, measure, run);
    }

    @Override
    public Comparison score(
        Clustering first, Clustering second, ItemMeasure measure, double[] cells, Run run) {
      ContingencyTable overlaps = ContingencyTable.of(first, second);
      Comparison comparison = Rho1.of(overlaps, measure, run);
      Matches forward = comparison.forward();
      Matches backward = comparison.backward();
      PartitionAgreement usual =
          overlaps.arePartitions()
              ? PartitionAgreement.of(overlaps, run)
              : new PartitionAgreement(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
      boolean forCovers = coverMeasures || !overlaps.arePartitions();
      double[] values = {
        forward.worst(),
        backward.worst(),
        (forward.mean() + backward.mean()) / 2,
        (forward.weightedMean() + backward.weightedMean()) / 2,
        usual.adjustedRand(),
        usual.nmi(),
        usual.variationOfInformation(),
        forCovers ? omega(first, second, run) : Double.NaN,
        forCovers ? OverlappingNmi.of(first, second, run) : Double.NaN
      };
      System.arraycopy(values, 0, cells, 0, values.length);
      return comparison;
    }

    private double omega(Clustering first, Clustering second, Run run) {
      Omega omega = Omega.of(first, second);
      if (coverMeasures
          || omega.steps() <= FREE_STEPS + FREE_STEPS_PER_ITEM * first.items().size()) {
        return omega.index(run);
      }
      run.note("Omega is left out where it would take long; %s asks for it", Omega.COVER_MEASURES);
      return Double.NaN;
    }

    @Override
    public String describe(Clustering clustering, int cluster) {
      return clustering.title(cluster);
    }
  }
}
