package org.setwise.internal;

import static org.setwise.internal.Markup.escape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.setwise.options.Choices;

/** Builds a picture from shapes, in pixels from the top left. All text is escaped. */
public final class Svg {
  /** The size of text, unless a shape says otherwise. */
  public static final int FONT_SIZE = 12;

  public static final String INK = "#1f2933";
  public static final String FAINT = "#d9dee3";

  /** Okabe and Ito's colours, which stay apart for colour-blind readers. */
  public static final List<String> COLOURS =
      List.of("#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#7b8794");

  /** Which part of a text stands at its position. */
  public enum Anchor {
    START,
    MIDDLE,
    END
  }

  private final double width;
  private final double height;
  private final List<Shape> shapes = new ArrayList<>();

  public Svg(double width, double height) {
    this.width = width;
    this.height = height;
  }

  /** A width that the text will not exceed at {@link #FONT_SIZE} in the usual sans-serif fonts. */
  public static double textWidth(String text) {
    return FONT_SIZE * text.codePoints().mapToDouble(Svg::glyphWidth).sum();
  }

  /** A coordinate to two decimals. */
  private static String at(double coordinate) {
    return Numbers.full(Math.rint(coordinate * 100) / 100);
  }

  /** A path's data: the template, with the coordinates in place of its {@code %s} marks. */
  public static String data(String template, double... coordinates) {
    return template.formatted(Arrays.stream(coordinates).mapToObj(Svg::at).toArray());
  }

  public Shape rectangle(double x, double y, double across, double down, String fill) {
    Shape shape = add("rect").set("x", x).set("y", y);
    return shape.set("width", across).set("height", down).set("fill", fill);
  }

  public Shape circle(double x, double y, double radius, String fill) {
    return add("circle").set("cx", x).set("cy", y).set("r", radius).set("fill", fill);
  }

  public Shape line(double x1, double y1, double x2, double y2, String stroke) {
    return path(data("M%s %sL%s %s", x1, y1, x2, y2), stroke);
  }

  /** An unfilled path. */
  public Shape path(String data, String stroke) {
    return add("path").set("d", data).set("stroke", stroke);
  }

  /** Text whose middle, from top to bottom, is at y. */
  public Shape text(double x, double y, String text, Anchor anchor) {
    Shape shape = add("text").set("x", x).set("y", y).set("fill", INK).set("dy", ".35em");
    shape.content = escape(text);
    return shape.set("text-anchor", Choices.word(anchor));
  }

  /** The {@code <svg>} element, which is also a whole SVG file. */
  public String markup() {
    StringBuilder markup =
        new StringBuilder(
            """
            <svg xmlns="http://www.w3.org/2000/svg" role="img" width="%1$s" height="%2$s" \
            viewBox="0 0 %1$s %2$s" font-family="sans-serif" font-size="%3$s" fill="none">
            """
                .formatted(at(width), at(height), FONT_SIZE));
    shapes.forEach(shape -> shape.appendTo(markup));
    return markup.append("</svg>\n").toString();
  }

  private Shape add(String tag) {
    Shape shape = new Shape(tag);
    shapes.add(shape);
    return shape;
  }

  private static double glyphWidth(int glyph) {
    if (glyph >= 0x1100 || "mwMW@%".indexOf(glyph) >= 0) {
      return 1.02;
    }
    if ("iljtfr.,:;'|!() ".indexOf(glyph) >= 0) {
      return 0.42;
    }
    return Character.isUpperCase(glyph) ? 0.79 : 0.65;
  }

  /** One element of a picture. Setting an attribute again replaces it. */
  public static final class Shape {
    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private String content = "";

    private Shape(String tag) {
      this.tag = tag;
    }

    public Shape set(String attribute, String value) {
      attributes.put(attribute, value);
      return this;
    }

    public Shape set(String attribute, double value) {
      return set(attribute, at(value));
    }

    /** Turns the shape clockwise about a point. */
    public Shape rotate(double degrees, double x, double y) {
      return set("transform", data("rotate(%s %s %s)", degrees, x, y));
    }

    /** What a browser shows when the pointer rests on the shape. */
    public Shape tooltip(String text) {
      content += "<title>" + escape(text) + "</title>";
      return this;
    }

    private void appendTo(StringBuilder markup) {
      markup.append('<').append(tag);
      attributes.forEach(
          (name, value) ->
              markup.append(' ').append(name).append("=\"").append(escape(value)).append('"'));
      markup.append('>').append(content).append("</").append(tag).append(">\n");
    }
  }
}
