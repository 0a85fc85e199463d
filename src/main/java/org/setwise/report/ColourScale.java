package org.setwise.report;

import java.util.HexFormat;
import org.setwise.internal.Svg;
import org.setwise.internal.Svg.Anchor;

/** Colours for the numbers from 0 to 1, which darken steadily so that they also read in grey. */
final class ColourScale {
  /** For amounts: nearly white to deep blue. */
  static final ColourScale BLUES =
      new ColourScale(0xf4f8fc, 0xb9d6ea, 0x62a8d2, 0x2171b5, 0x0a306b);

  /** For disagreement: amber to dark purple. */
  static final ColourScale WARM = new ColourScale(0xf2b134, 0xe8732a, 0xc9303e, 0x8b1a5c, 0x45105e);

  /** The width of a drawn key. */
  static final double KEY_WIDTH = 160;

  private static final int KEY_STEPS = 32;
  private static final double KEY_HEIGHT = 10;

  private final int[] stops;

  private ColourScale(int... stops) {
    this.stops = stops;
  }

  String at(double share) {
    double place = Math.max(0, Math.min(1, share)) * (stops.length - 1);
    int low = Math.min((int) place, stops.length - 2);
    StringBuilder colour = new StringBuilder("#");
    for (int shift = 16; shift >= 0; shift -= 8) {
      int from = (stops[low] >> shift) & 0xff;
      int to = (stops[low + 1] >> shift) & 0xff;
      colour.append(
          HexFormat.of().toHexDigits((byte) Math.round(from + (place - low) * (to - from))));
    }
    return colour.toString();
  }

  /** Draws the scale as a bar from x, centred on y, with a label under each end. */
  void drawKey(Svg svg, double x, double y, String low, String high) {
    double step = KEY_WIDTH / KEY_STEPS;
    for (int k = 0; k < KEY_STEPS; k++) {
      svg.rectangle(x + k * step, y - KEY_HEIGHT / 2, step, KEY_HEIGHT, at(k / (KEY_STEPS - 1.0)))
          .set("shape-rendering", "crispEdges");
    }
    svg.text(x, y + 15, low, Anchor.START);
    svg.text(x + KEY_WIDTH, y + 15, high, Anchor.END);
  }
}
