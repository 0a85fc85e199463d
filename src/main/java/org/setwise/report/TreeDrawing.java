package org.setwise.report;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.setwise.internal.Svg;

/**
 * Draws an outline's branches, a row for each tip, facing either way.
 *
 * @param top the middle of the first row
 * @param edge the x at which the tips end
 * @param x where a fork stands, or a collapsed tip starts to widen
 */
record TreeDrawing(
    double top,
    double edge,
    ToDoubleFunction<Clade> x,
    Function<Clade, String> colour,
    Function<Clade, String> tooltip) {
  /** The height of a row. */
  static final double ROW = 15;

  /** What a caption says of an outline that is collapsed. */
  static final String COLLAPSED =
      " A filled triangle is a collapsed clade, and an open one several small branches that leave"
          + " the tree one after another.";

  double y(Clade clade) {
    return top + ROW * clade.row();
  }

  void draw(Svg svg, Outline outline) {
    for (Clade fork : outline.forks()) {
      double from = x.applyAsDouble(fork);
      List<Clade> children = fork.children;
      double bottom = y(children.get(children.size() - 1));
      StringBuilder path =
          new StringBuilder(Svg.data("M%s %sV%s", from, y(children.get(0)), bottom));
      children.forEach(
          child -> path.append(Svg.data("M%s %sH%s", from, y(child), x.applyAsDouble(child))));
      svg.path(path.toString(), colour.apply(fork))
          .set("stroke-width", 1.6)
          .set("stroke-linecap", "round")
          .tooltip(tooltip.apply(fork));
    }
    outline.tips().stream().filter(tip -> tip.size() > 1).forEach(tip -> drawTriangle(svg, tip));
  }

  private void drawTriangle(Svg svg, Clade tip) {
    double half = Math.min(ROW / 2 - 1, 2.5 + Math.log(tip.size()));
    double y = y(tip);
    String path = Svg.data("M%s %sL%s %sV%sZ", x.applyAsDouble(tip), y, edge, y - half, y + half);
    svg.path(path, colour.apply(tip))
        .set("fill", tip.isBundle() ? "#fff" : colour.apply(tip))
        .set("stroke-linejoin", "round")
        .tooltip(tooltip.apply(tip));
  }
}
