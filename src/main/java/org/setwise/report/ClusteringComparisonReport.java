package org.setwise.report;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.analysis.ComparisonResult;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Matches;
import org.setwise.hypergraph.Named;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;

/** Which clusterings agree, and how the clusters of the only pair or the farthest overlap. */
public final class ClusteringComparisonReport {
  private static final int MOST_CLUSTERS = 30;

  private ClusteringComparisonReport() {}

  public static Page of(ComparisonResult<Clustering> result) {
    Page page = new Page("Comparison of clusterings");
    if (!result.hasDistances()) {
      return ComparisonSections.withoutDistances(page, result);
    }
    ComparisonSections<Clustering> sections = new ComparisonSections<>(page, result, "rho1");
    sections.summary("clusterings", "items");
    page.paragraph(
            "The distance, rho1, finds each cluster's nearest on the other side, takes the worst of"
                + " these matches, and averages the two directions. One stray cluster takes it"
                + " near 1, so read it beside the mean distances in the last table.")
        .notes(result.notes());
    sections.overview("clusterings");
    sections.focusHeading();
    addOverlaps(page, sections.first(), sections.second(), sections.focus().comparison().forward());
    sections.tables("clusters");
    return page;
  }

  /** The largest clusters of the first as rows; as columns their matches, then other large ones. */
  private static void addOverlaps(
      Page page, Named<Clustering> first, Named<Clustering> second, Matches matches) {
    int[] partners = new int[first.value().clusterCount()];
    for (int match = 0; match < matches.count(); match++) {
      partners[matches.edge(match)] = matches.partner(match);
    }
    int[] rows = largest(first.value()).toArray();
    int[] columns =
        IntStream.concat(IntStream.of(rows).map(row -> partners[row]), largest(second.value()))
            .distinct()
            .limit(MOST_CLUSTERS)
            .toArray();
    List<BitSet> clusters =
        IntStream.of(rows).mapToObj(first.value()::members).map(BitSets::of).toList();
    HeatMap.Values jaccard =
        (row, column) -> jaccard(clusters.get(row), second.value().members(columns[column]));
    boolean all = rows.length == partners.length && columns.length == second.value().clusterCount();
    page.figure(
        HeatMap.draw(
            names(first.value(), rows),
            names(second.value(), columns),
            jaccard,
            "shared items, as a share of the two clusters' union"),
        "Rows are clusters of %s and columns of %s, with their sizes. Darker is more alike.%s"
            .formatted(
                first.name(),
                second.name(),
                all ? "" : " Only the largest clusters and their matches are shown."));
  }

  private static double jaccard(BitSet cluster, int[] other) {
    double shared = (double) IntStream.of(other).filter(cluster::get).count();
    return shared / (cluster.cardinality() + other.length - shared);
  }

  private static IntStream largest(Clustering clustering) {
    IntStream clusters = IntStream.range(0, clustering.clusterCount());
    return IntStream.of(IntArrays.sortedBy(clusters, cluster -> -clustering.size(cluster)))
        .limit(MOST_CLUSTERS);
  }

  private static List<String> names(Clustering clustering, int[] clusters) {
    return IntStream.of(clusters).mapToObj(cluster -> name(clustering, cluster)).toList();
  }

  private static String name(Clustering clustering, int cluster) {
    String size = " (" + Numbers.grouped(clustering.size(cluster)) + ")";
    return clustering.title(cluster) + (clustering.label(cluster).isEmpty() ? "" : size);
  }
}
