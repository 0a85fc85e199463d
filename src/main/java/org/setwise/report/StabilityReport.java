package org.setwise.report;

import java.util.Arrays;
import java.util.List;
import org.setwise.analysis.ClusterStability;
import org.setwise.clustering.Stability;
import org.setwise.clustering.Stability.Verdict;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;
import org.setwise.internal.Svg;
import org.setwise.internal.Svg.Anchor;

/** How well each cluster was found again in the resamples, and the cut tree if there is one. */
public final class StabilityReport {
  private static final int MOST_CLUSTERS = 60;
  private static final int BINS = 50;
  private static final double ROW = 30;
  private static final double WIDTH = 560;
  private static final double TOP = 26;

  private StabilityReport() {}

  public static Page of(ClusterStability.Result result) {
    Page page = new Page("Stability of clusters");
    List<Stability> clusters = result.clusters();
    if (clusters.isEmpty()) {
      return page.paragraph("There are no clusters to test.").notes(result.notes());
    }
    long stable = clusters.stream().filter(cluster -> cluster.verdict().isStable()).count();
    page.paragraph(
            "Of the %s that %s finds in %s, %s stable over %s."
                .formatted(
                    Numbers.counted(clusters.size(), "cluster", "clusters"),
                    result.method(),
                    Numbers.counted(result.labels().length, "row", "rows"),
                    Numbers.counted(stable, "is", "are"),
                    Numbers.counted(result.resamples(), "resample", "resamples")))
        .paragraph(
            "Each resample of the rows is clustered afresh, and each cluster is compared with the"
                + " most similar one found there. The Jaccard similarity is 1 when the two have the"
                + " same rows, and 0 when none of the cluster's rows was drawn. A stable cluster need not be a meaningful one.")
        .notes(result.notes())
        .figure(
            chart(clusters.subList(0, Math.min(clusters.size(), MOST_CLUSTERS))),
            "Bars show how the resamples are spread, and the dot is their mean."
                + (clusters.size() > MOST_CLUSTERS ? " Only the first clusters are drawn." : ""))
        .table(result.table());
    Tree tree = result.tree();
    if (tree != null) {
      new DendrogramPicture(tree, leaf -> result.labels()[leaf])
          .addTo(
              page.heading("The tree that was cut"), "height", "Clusters have the colours above.");
    }
    return page;
  }

  private static Svg chart(List<Stability> clusters) {
    double left = Labels.width(clusters.stream().map(StabilityReport::name)) + 16;
    double bottom = TOP + clusters.size() * ROW;
    Svg svg = new Svg(left + WIDTH + 150, bottom + 46);
    drawScale(svg, left, bottom);
    for (int row = 0; row < clusters.size(); row++) {
      Stability cluster = clusters.get(row);
      double y = TOP + (row + 0.5) * ROW;
      svg.text(left - 12, y, name(cluster), Anchor.END);
      svg.line(left, y, left + WIDTH, y, Svg.FAINT);
      drawSpread(svg, cluster, left, y);
      String verdict = Numbers.fixed(cluster.mean(), 2) + " " + cluster.verdict().words();
      svg.text(left + WIDTH + 16, y, verdict, Anchor.START);
    }
    return svg;
  }

  private static void drawSpread(Svg svg, Stability cluster, double left, double y) {
    String colour = DendrogramPicture.colour(cluster.cluster());
    int[] counts = new int[BINS];
    for (double jaccard : cluster.jaccards()) {
      counts[Math.min(BINS - 1, (int) (jaccard * BINS))]++;
    }
    int most = Arrays.stream(counts).max().orElseThrow();
    for (int bin = 0; bin < BINS; bin++) {
      if (counts[bin] > 0) {
        double height = 2 + (ROW - 8) * counts[bin] / most;
        svg.rectangle(left + WIDTH * bin / BINS, y - height / 2, WIDTH / BINS - 1, height, colour)
            .set("fill-opacity", 0.6)
            .tooltip(Numbers.counted(counts[bin], "resample", "resamples"));
      }
    }
    svg.circle(left + WIDTH * cluster.mean(), y, 5, Svg.INK).set("stroke", "#fff");
  }

  private static void drawScale(Svg svg, double left, double bottom) {
    double to = 1;
    for (Verdict verdict :
        List.of(Verdict.HIGHLY_STABLE, Verdict.STABLE, Verdict.DOUBTFUL, Verdict.UNSTABLE)) {
      double x = left + WIDTH * verdict.least();
      double across = WIDTH * (to - verdict.least());
      svg.rectangle(x, TOP, across, bottom - TOP, verdict.isStable() ? "#eef7f3" : "#fafafa");
      svg.line(x, TOP, x, bottom + 4, Svg.FAINT);
      svg.text(x + across / 2, TOP - 10, verdict.words(), Anchor.MIDDLE);
      svg.text(x, bottom + 14, Numbers.full(verdict.least()), Anchor.MIDDLE);
      to = verdict.least();
    }
    svg.text(left + WIDTH, bottom + 14, "1", Anchor.MIDDLE);
    svg.text(left + WIDTH / 2, bottom + 34, "Jaccard similarity", Anchor.MIDDLE);
  }

  private static String name(Stability cluster) {
    return "cluster " + (cluster.cluster() + 1) + " (" + Numbers.grouped(cluster.size()) + ")";
  }
}
