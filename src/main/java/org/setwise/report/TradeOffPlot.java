package org.setwise.report;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.setwise.internal.Numbers;
import org.setwise.internal.Svg;
import org.setwise.internal.Svg.Anchor;

/** Accuracy against time. Names stand in a column at the right, so that none hides another. */
public final class TradeOffPlot {
  private static final double LEFT = 60;
  private static final double RIGHT = 640;
  private static final double TOP = 16;
  private static final double LINE = 17;
  private static final double SHORTEST_SECONDS = 1e-4;

  /** One classifier; accuracy is in percent. */
  public record Point(String name, double seconds, double accuracy, boolean highlighted) {}

  private final Svg svg;
  private final double bottom;
  private final double firstDecade;
  private final double lastDecade;
  private final double step;
  private final double lowest;
  private final double highest;

  private TradeOffPlot(List<Point> points) {
    DoubleSummaryStatistics decades =
        points.stream().mapToDouble(TradeOffPlot::decade).summaryStatistics();
    DoubleSummaryStatistics scores =
        points.stream().mapToDouble(Point::accuracy).summaryStatistics();
    firstDecade = Math.floor(decades.getMin());
    lastDecade = Math.floor(decades.getMax()) + 1;
    double spread = scores.getMax() - scores.getMin();
    step = DoubleStream.of(1, 2, 5, 10).filter(size -> spread <= 7 * size).findFirst().orElse(20);
    highest = Math.min(100, step * (Math.floor(scores.getMax() / step) + 1));
    lowest = Math.min(highest - step, step * Math.floor(scores.getMin() / step));
    bottom = TOP + Math.max(340, LINE * points.size());
    double names =
        points.stream().mapToDouble(point -> Svg.textWidth(point.name())).max().orElse(0);
    svg = new Svg(RIGHT + 50 + names, bottom + 50);
  }

  /** Adds a picture of one or more points to a page. */
  public static void addTo(Page page, List<Point> points, String caption) {
    page.figure(draw(points), caption);
  }

  static Svg draw(List<Point> points) {
    TradeOffPlot plot = new TradeOffPlot(points);
    plot.axes();
    plot.points(
        points.stream().sorted(Comparator.comparingDouble(Point::accuracy).reversed()).toList());
    return plot.svg;
  }

  private void axes() {
    for (double decade = firstDecade; decade <= lastDecade; decade++) {
      svg.line(x(decade), TOP, x(decade), bottom, Svg.FAINT);
      svg.text(x(decade), bottom + 14, Numbers.brief(Math.pow(10, decade)), Anchor.MIDDLE);
    }
    for (double accuracy = lowest; accuracy <= highest; accuracy += step) {
      svg.line(LEFT, y(accuracy), RIGHT, y(accuracy), Svg.FAINT);
      svg.text(LEFT - 8, y(accuracy), Numbers.full(accuracy), Anchor.END);
    }
    svg.text((LEFT + RIGHT) / 2, bottom + 36, "seconds to train and predict", Anchor.MIDDLE);
    double middle = (TOP + bottom) / 2;
    svg.text(14, middle, "accuracy, %", Anchor.MIDDLE).rotate(-90, 14, middle);
  }

  private void points(List<Point> bestFirst) {
    double nameAt = TOP - LINE;
    for (int i = 0; i < bestFirst.size(); i++) {
      Point point = bestFirst.get(i);
      double x = x(decade(point));
      double y = y(point.accuracy());
      nameAt = Math.min(Math.max(y, nameAt + LINE), bottom - LINE * (bestFirst.size() - 1 - i));
      String colour = point.highlighted() ? Svg.COLOURS.get(0) : "#616e7c";
      String leader = Svg.data("M%s %sH%sL%s %s", x, y, RIGHT + 8, RIGHT + 36, nameAt);
      svg.path(leader, colour).set("stroke-dasharray", "1 3");
      String score = Numbers.brief(point.accuracy()) + "% in " + Numbers.brief(point.seconds());
      svg.circle(x, y, 5, colour).tooltip(point.name() + ": " + score + " s");
      svg.text(RIGHT + 40, nameAt, point.name(), Anchor.START).set("fill", colour);
    }
  }

  private static double decade(Point point) {
    return Math.log10(Math.max(SHORTEST_SECONDS, point.seconds()));
  }

  private double x(double decade) {
    return LEFT + (RIGHT - LEFT) * (decade - firstDecade) / (lastDecade - firstDecade);
  }

  private double y(double accuracy) {
    return bottom - (bottom - TOP) * (accuracy - lowest) / (highest - lowest);
  }
}
