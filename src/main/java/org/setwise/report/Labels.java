package org.setwise.report;

import java.util.stream.Stream;
import org.setwise.internal.Svg;
import org.setwise.internal.Svg.Anchor;

/** Users' labels in a picture. A long one loses its middle, and is whole in its tooltip. */
final class Labels {
  private static final int LONGEST = 80;

  private Labels() {}

  /** The room that the widest of these labels needs. */
  static double width(Stream<String> labels) {
    return labels.mapToDouble(Labels::width).max().orElse(0);
  }

  static double width(String label) {
    return Svg.textWidth(shown(label));
  }

  static Svg.Shape draw(Svg svg, double x, double y, String label, Anchor anchor) {
    Svg.Shape text = svg.text(x, y, shown(label), anchor);
    return shown(label).equals(label) ? text : text.tooltip(label);
  }

  private static String shown(String label) {
    if (label.codePointCount(0, label.length()) <= LONGEST) {
      return label;
    }
    return label.substring(0, label.offsetByCodePoints(0, LONGEST / 2))
        + "…"
        + label.substring(label.offsetByCodePoints(label.length(), 1 - LONGEST / 2));
  }
}
