package org.setwise.report;

import static org.setwise.report.TreeDrawing.ROW;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;
import org.setwise.internal.Svg;
import org.setwise.internal.Svg.Anchor;
import org.setwise.report.Untangler.Link;

/**
 * Two trees face to face, untangled, with a line between the two places of each leaf. Branches are
 * coloured by the distance of their clade from its match. Only the shape is drawn, not lengths.
 */
final class Tanglegram {
  private static final double PAGE = 1150;
  private static final double WIDEST_TREE = 260;
  private static final double NARROWEST_TREE = 140;
  private static final double TRIANGLE = 20;
  private static final double LINKS = 160;
  private static final double GAP = 6;
  private static final double TOP = 42;
  private static final double KEY = 56;
  private static final String SAME = "#8fa8bd";

  /** A line is left out if it carries less than this share of the leaves at both its ends. */
  private static final double SMALLEST_SHARE = 0.1;

  private final String leftName;
  private final String rightName;
  private final MatchedTree left;
  private final MatchedTree right;
  private final List<Link> links;

  /** Long labels take room from the trees before the page has to shrink the picture. */
  private final double treeWidth;

  /** The trees must have the same items, and be those that the comparison was made of. */
  Tanglegram(Named<Tree> first, Named<Tree> second, Comparison comparison) {
    leftName = first.name();
    rightName = second.name();
    left = new MatchedTree(first.value(), comparison.forward());
    right = new MatchedTree(second.value(), comparison.backward());
    links = links(left, right);
    double spare = (PAGE - LINKS - labelWidth(left) - labelWidth(right)) / 2 - GAP;
    treeWidth = Math.max(NARROWEST_TREE, Math.min(WIDEST_TREE, spare));
    Untangler.untangle(left.outline, right.outline, links);
  }

  void addTo(Page page) {
    String caption =
        "Lines join the same leaves. Each fork has the colour of its clade's distance from the"
            + " clade that it is matched with in the other tree.";
    if (!left.outline.tree().isRooted()) {
      caption +=
          " The trees are unrooted: each is drawn from its centre, and a fork stands for the split of its leaves from the rest.";
    }
    if (left.outline.isCollapsed() || right.outline.isCollapsed()) {
      caption +=
          TreeDrawing.COLLAPSED
              + " Clades on which the trees agree collapse first. Wider lines carry more leaves,"
              + " and those that carry under a tenth of both their ends are left out.";
    }
    page.figure(draw(), caption);
  }

  private static List<Link> links(MatchedTree left, MatchedTree right) {
    List<Clade> leftTips = left.outline.tips();
    List<Clade> rightTips = right.outline.tips();
    int[][] shared = new int[leftTips.size()][rightTips.size()];
    int[] leftTipOf = left.tipOfLeaf();
    int[] rightTipOf = right.tipOfLeaf();
    for (int leaf = 0; leaf < leftTipOf.length; leaf++) {
      shared[leftTipOf[leaf]][rightTipOf[leaf]]++;
    }
    int[] rightSizes = rightTips.stream().mapToInt(Clade::size).toArray();
    List<Link> links = new ArrayList<>();
    for (int from = 0; from < shared.length; from++) {
      int size = leftTips.get(from).size();
      for (int to = 0; to < rightSizes.length; to++) {
        if (shared[from][to] >= SMALLEST_SHARE * Math.min(size, rightSizes[to])) {
          links.add(new Link(from, to, shared[from][to]));
        }
      }
    }
    return links;
  }

  private Svg draw() {
    double linksFrom = GAP + sideWidth(left, leftName);
    double linksTo = linksFrom + LINKS;
    double width = linksTo + sideWidth(right, rightName) + GAP;
    int rows = Math.max(left.outline.tips().size(), right.outline.tips().size());
    Svg svg = new Svg(width, TOP + rows * ROW + KEY);
    TreeDrawing leftDrawing = drawSide(svg, left, GAP, linksFrom, rows);
    TreeDrawing rightDrawing = drawSide(svg, right, width - GAP, linksTo, rows);
    Labels.draw(svg, GAP, 14, leftName, Anchor.START).set("font-weight", "bold");
    Labels.draw(svg, width - GAP, 14, rightName, Anchor.END).set("font-weight", "bold");
    int most = links.stream().mapToInt(Link::leaves).max().orElse(1);
    for (Link link : links.stream().sorted(Comparator.comparingDouble(this::distance)).toList()) {
      Clade from = left.outline.tips().get(link.left());
      Clade to = right.outline.tips().get(link.right());
      String curve =
          Svg.data(
              "M%1$s %2$sC%3$s %2$s %3$s %4$s %5$s %4$s",
              linksFrom, leftDrawing.y(from), linksFrom + LINKS / 2, rightDrawing.y(to), linksTo);
      double thickness = most == 1 ? 1.4 : 0.8 + Math.min(most, 7.0) * link.leaves() / most;
      String leaves = Numbers.counted(link.leaves(), "leaf", "leaves");
      svg.path(curve, colour(distance(link)))
          .set("stroke-width", thickness)
          .set("stroke-opacity", 0.7)
          .tooltip(link.leaves() == from.size() ? from.label() : leaves);
    }
    drawKey(svg, width / 2, TOP + rows * ROW + 18);
    return svg;
  }

  /** The tree and its labels; bold text is wider than {@link Svg#textWidth} allows for. */
  private double sideWidth(MatchedTree side, String name) {
    return Math.max(treeWidth + labelWidth(side), 1.15 * Labels.width(name) - LINKS / 2);
  }

  private static double labelWidth(MatchedTree side) {
    return Labels.width(side.outline.tips().stream().map(Clade::label)) + 3 * GAP;
  }

  /** Draws a tree from its root at {@code outer}, with dots from its labels to {@code inner}. */
  private TreeDrawing drawSide(Svg svg, MatchedTree side, double outer, double inner, int rows) {
    Outline outline = side.outline;
    double direction = Math.signum(inner - outer);
    double edge = outer + direction * treeWidth;
    double triangle = outline.isCollapsed() ? TRIANGLE : 0;
    double step = (treeWidth - triangle) / Math.max(1, outline.root().level());
    TreeDrawing drawing =
        new TreeDrawing(
            TOP + (rows - outline.tips().size()) * ROW / 2,
            edge,
            clade -> edge - direction * (clade.size() == 1 ? 0 : triangle + step * clade.level()),
            clade -> colour(side.distance(clade)),
            side::tooltip);
    drawing.draw(svg, outline);
    for (Clade tip : outline.tips()) {
      double y = drawing.y(tip);
      Labels.draw(
          svg, edge + direction * GAP, y, tip.label(), direction > 0 ? Anchor.START : Anchor.END);
      double end = edge + direction * (2 * GAP + Labels.width(tip.label()));
      svg.line(inner, y, end, y, "#9aa5b1").set("stroke-dasharray", "1 3");
    }
    return drawing;
  }

  private static void drawKey(Svg svg, double middle, double y) {
    svg.line(middle - 250, y, middle - 226, y, SAME).set("stroke-width", 3);
    svg.text(middle - 218, y, "in both trees", Anchor.START);
    svg.text(middle + 60, y, "distance from its match", Anchor.END);
    ColourScale.WARM.drawKey(svg, middle + 70, y, "near 0", "1");
  }

  private double distance(Link link) {
    return (left.distance(left.outline.tips().get(link.left()))
            + right.distance(right.outline.tips().get(link.right())))
        / 2;
  }

  private static String colour(double distance) {
    return distance == 0 ? SAME : ColourScale.WARM.at(distance);
  }
}
