package org.setwise.report;

import static org.setwise.internal.Svg.at;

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
    Function<Clade, String> hint) {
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
      String from = "M" + at(x.applyAsDouble(fork)) + " ";
      StringBuilder path = new StringBuilder(from).append(at(y(fork.children().get(0))));
      path.append('V').append(at(y(fork.children().get(fork.children().size() - 1))));
      for (Clade child : fork.children()) {
        path.append(from).append(at(y(child))).append('H').append(at(x.applyAsDouble(child)));
      }
      svg.path(path.toString(), colour.apply(fork))
          .set("stroke-width", 1.6)
          .set("stroke-linecap", "round")
          .tip(hint.apply(fork));
    }
    outline.tips().stream().filter(tip -> tip.size() > 1).forEach(tip -> drawTriangle(svg, tip));
  }

  private void drawTriangle(Svg svg, Clade tip) {
    double half = Math.min(ROW / 2 - 1, 2.5 + Math.log(tip.size()));
    String path =
        "M%s %sL%s %sV%sZ"
            .formatted(
                at(x.applyAsDouble(tip)),
                at(y(tip)),
                at(edge),
                at(y(tip) - half),
                at(y(tip) + half));
    svg.path(path, colour.apply(tip))
        .set("fill", tip.isBundle() ? "#fff" : colour.apply(tip))
        .set("stroke-linejoin", "round")
        .tip(hint.apply(tip));
  }
}
