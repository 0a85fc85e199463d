package org.setwise.report;

import static org.setwise.report.TreeDrawing.ROW;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;
import org.setwise.internal.Svg;
import org.setwise.internal.Svg.Anchor;

/** A dendrogram drawn to scale above an axis, and coloured by the clusters of a cut. */
final class DendrogramPicture {
  private static final int MOST_ROWS = 60;
  private static final double WIDTH = 520;
  private static final double MARGIN = 24;
  private static final double AXIS = 50;
  private static final String NEUTRAL = "#52606d";

  private final Outline outline;
  private final IntUnaryOperator clusterOfLeaf;
  private final double highest;

  /** A tree in one colour. */
  DendrogramPicture(Tree tree) {
    this(tree, leaf -> -1);
  }

  /** A tree whose clusters, numbered from 0, each have a colour. */
  DendrogramPicture(Tree tree, IntUnaryOperator clusterOfLeaf) {
    this.outline = Outline.of(tree, MOST_ROWS, node -> false);
    this.clusterOfLeaf = clusterOfLeaf;
    Stream<Clade> all = Stream.concat(outline.forks().stream(), outline.tips().stream());
    highest = all.mapToDouble(this::height).max().orElse(0);
  }

  /** The colour of a cluster in every picture. The last of the palette, grey, is kept for none. */
  static String colour(int cluster) {
    return cluster < 0 ? NEUTRAL : Svg.COLOURS.get(cluster % (Svg.COLOURS.size() - 1));
  }

  /** Adds the picture to a page; the axis is named after what the heights measure. */
  void addTo(Page page, String axis, String caption) {
    double bottom = MARGIN / 2 + outline.tips().size() * ROW;
    double edge = MARGIN + WIDTH;
    double labels = Labels.width(outline.tips().stream().map(Clade::label));
    Svg svg = new Svg(edge + labels + MARGIN, bottom + AXIS);
    drawAxis(svg, bottom, axis);
    TreeDrawing drawing =
        new TreeDrawing(
            MARGIN / 2,
            edge,
            clade -> x(height(clade)),
            clade -> colour(cluster(clade)),
            this::tooltip);
    drawing.draw(svg, outline);
    for (Clade tip : outline.tips()) {
      if (cluster(tip) >= 0) {
        svg.rectangle(edge + 3, drawing.y(tip) - ROW / 2, 5, ROW, colour(cluster(tip)))
            .set("shape-rendering", "crispEdges");
      }
      Labels.draw(svg, edge + 13, drawing.y(tip), tip.label(), Anchor.START);
    }
    page.figure(svg, caption + (outline.isCollapsed() ? TreeDrawing.COLLAPSED : ""));
  }

  private double height(Clade clade) {
    return clade.nodes().mapToDouble(outline.tree()::height).max().orElseThrow();
  }

  private double x(double height) {
    return MARGIN + WIDTH * (highest > 0 ? 1 - height / highest : 1);
  }

  /** The cluster that holds all of a clade, or -1. */
  private int cluster(Clade clade) {
    IntStream below = clade.children.stream().mapToInt(this::cluster);
    IntStream parts = clade.isTip() ? clade.leaves().map(clusterOfLeaf) : below;
    int[] clusters = parts.distinct().limit(2).toArray();
    return clusters.length == 1 ? clusters[0] : -1;
  }

  private String tooltip(Clade clade) {
    return Numbers.counted(clade.size(), "leaf", "leaves")
        + (cluster(clade) < 0 ? "" : " of cluster " + (cluster(clade) + 1))
        + (clade.isBundle() ? "" : ", joined at " + Numbers.brief(height(clade)));
  }

  /** Ticks fall on multiples of 1, 2 or 5 times a power of ten. */
  private void drawAxis(Svg svg, double y, String name) {
    double power = Math.pow(10, Math.floor(Math.log10(highest / 3)));
    double step = power * (highest / power > 15 ? 5 : highest / power > 7 ? 2 : 1);
    int ticks = step > 0 ? (int) (highest / step) : 0;
    for (int tick = 0; tick <= ticks; tick++) {
      double x = x(tick * step);
      svg.line(x, 0, x, y, "#eceff2");
      svg.line(x, y, x, y + 4, NEUTRAL);
      svg.text(x, y + 14, Numbers.brief(tick * step), Anchor.MIDDLE);
    }
    svg.line(MARGIN, y, MARGIN + WIDTH, y, NEUTRAL);
    svg.text(MARGIN + WIDTH / 2, y + 34, name, Anchor.MIDDLE);
  }
}
