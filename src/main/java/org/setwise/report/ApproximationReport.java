package org.setwise.report;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;
import org.setwise.analysis.RoughApproximation;
import org.setwise.analysis.RoughApproximation.Options;
import org.setwise.analysis.RoughApproximation.QualityAt;
import org.setwise.analysis.RoughApproximation.Regions;
import org.setwise.analysis.RoughApproximation.Result;
import org.setwise.internal.Numbers;
import org.setwise.internal.Svg;
import org.setwise.internal.Svg.Anchor;
import org.setwise.rough.Form;
import org.setwise.rough.Quality;
import org.setwise.run.Run;
import org.setwise.table.Dataset;

/** The regions of each class, and how the quality changes with lambda. */
public final class ApproximationReport {
  private static final int MAX_BARS = 60;
  private static final int BAR_WIDTH = 600;
  private static final int BAR_STEP = 26;
  private static final int BAR_HEIGHT = 18;
  private static final int PLOT_WIDTH = 520;
  private static final int PLOT_HEIGHT = 240;
  private static final int PLOT_TOP = 36;
  private static final int MARGIN = 56;
  private static final int GAP = 8;
  private static final String LINE = Svg.COLOURS.get(0);
  private static final String CHANCE = Svg.COLOURS.get(1);
  private static final List<String> REGIONS = List.of("lower", "undecided", "boundary", "negative");
  private static final List<String> FILLS =
      List.of(LINE, Svg.COLOURS.get(4), Svg.COLOURS.get(1), Svg.FAINT);

  private ApproximationReport() {}

  /** The page for a result. It approximates the data again at about ten lambdas. */
  public static String html(Dataset data, Options options, Result result, Run run) {
    Page page = new Page("Rough approximations of " + data.requireClasses().name());
    if (result.rowCount() == 0) {
      return page.paragraph("No row has both a class and a known value.").notes(run.notes()).html();
    }
    List<QualityAt> curve = RoughApproximation.qualityByLambda(data, options, run);
    return page.paragraph(summary(options, result))
        .notes(run.notes())
        .heading("The regions of each class")
        .figure(
            bars(result),
            "Each bar is the whole table. Its rows certainly belong to the class (lower), may"
                + " belong to it (boundary) or certainly do not (negative)."
                + (result.regions().size() > MAX_BARS
                    ? " The first " + MAX_BARS + " classes."
                    : ""))
        .table(result.classes())
        .heading("Quality and lambda")
        .figure(
            plot(curve, options.tolerance().lambda()),
            "A higher lambda makes fewer rows alike, and so more of them certain, even by chance."
                + " The gap between the lines is what the columns tell of the class. The ring marks"
                + " the lambda in use. Columns with a lambda of their own keep it, and equality of"
                + " categories does not depend on it.")
        .html();
  }

  private static String summary(Options options, Result result) {
    return "Of %s rows, %s certainly belong to their class: a quality of %s, by %s %s granules at lambda %s. Shuffled classes would reach %s by chance, and %s, and so certain whatever the class."
        .formatted(
            Numbers.grouped(result.rowCount()),
            Numbers.grouped(result.regions().stream().mapToLong(Regions::lower).sum()),
            Numbers.brief(result.quality().share()),
            options.method().form() == Form.UNION ? "unions of" : "point-wise",
            options.method().kind().symbol(),
            Numbers.full(options.tolerance().lambda()),
            Numbers.brief(result.quality().byChance()),
            Numbers.counted(
                result.quality().alone(),
                "row is alone in its granule",
                "rows are alone in their granules"));
  }

  private static Svg bars(Result result) {
    List<Regions> shown = result.regions().stream().limit(MAX_BARS).toList();
    double left = GAP + shown.stream().mapToDouble(r -> Svg.textWidth(r.label())).max().orElse(0);
    double right = GAP + shown.stream().mapToDouble(r -> Svg.textWidth(bounds(r))).max().orElse(0);
    Svg svg = new Svg(left + BAR_WIDTH + right, BAR_STEP * (shown.size() + 1.0));
    legend(svg, left, shown.stream().anyMatch(regions -> regions.undecided() > 0));
    for (int c = 0; c < shown.size(); c++) {
      Regions of = shown.get(c);
      double middle = BAR_STEP * (c + 1.5);
      svg.text(left - GAP, middle, of.label(), Anchor.END);
      svg.text(left + BAR_WIDTH + GAP, middle, bounds(of), Anchor.START);
      int[] sizes = {of.lower(), of.undecided(), of.boundary(), result.rowCount() - of.upper()};
      double x = left;
      for (int region = 0; region < sizes.length; region++) {
        double width = (double) BAR_WIDTH * sizes[region] / result.rowCount();
        svg.rectangle(x, middle - BAR_HEIGHT / 2.0, width, BAR_HEIGHT, FILLS.get(region))
            .tooltip(REGIONS.get(region) + ": " + Numbers.grouped(sizes[region]));
        x += width;
      }
    }
    return svg;
  }

  private static String bounds(Regions regions) {
    return Numbers.grouped(regions.lower()) + " to " + Numbers.grouped(regions.upper()) + " rows";
  }

  private static void legend(Svg svg, double left, boolean anyUndecided) {
    double x = left;
    for (int region = 0; region < REGIONS.size(); region++) {
      String name = REGIONS.get(region);
      if (anyUndecided || !name.equals("undecided")) {
        x = key(svg, x, name, FILLS.get(region));
      }
    }
  }

  /** Draws one entry of a legend, and tells where the next one starts. */
  private static double key(Svg svg, double x, String name, String colour) {
    svg.rectangle(x, 4, Svg.FONT_SIZE, Svg.FONT_SIZE, colour);
    svg.text(x + Svg.FONT_SIZE + 4, 10, name, Anchor.START);
    return x + Svg.textWidth(name) + 4 * GAP;
  }

  private static Svg plot(List<QualityAt> curve, double chosen) {
    Svg svg = new Svg(MARGIN + PLOT_WIDTH + 3 * GAP, PLOT_TOP + PLOT_HEIGHT + MARGIN);
    int firstTenth = (int) Math.floor(10 * curve.get(0).lambda());
    double least = firstTenth / 10.0;
    for (int quarter = 0; quarter <= 4; quarter++) {
      svg.line(MARGIN, y(quarter / 4.0), MARGIN + PLOT_WIDTH, y(quarter / 4.0), Svg.FAINT);
      svg.text(MARGIN - GAP, y(quarter / 4.0), Numbers.full(quarter / 4.0), Anchor.END);
    }
    for (int tenth = firstTenth; tenth <= 10; tenth++) {
      svg.text(x(tenth / 10.0, least), y(0) + 2 * GAP, Numbers.full(tenth / 10.0), Anchor.MIDDLE);
    }
    svg.text(MARGIN + PLOT_WIDTH / 2.0, y(0) + 5 * GAP, "lambda", Anchor.MIDDLE);
    svg.text(GAP, y(0.5), "quality", Anchor.MIDDLE).rotate(-90, GAP, y(0.5));
    key(svg, key(svg, MARGIN, "the true classes", LINE), "shuffled classes", CHANCE);
    line(svg, curve, Quality::byChance, CHANCE, least);
    line(svg, curve, Quality::share, LINE, least);
    for (QualityAt point : curve) {
      if (point.lambda() == chosen) {
        svg.circle(x(chosen, least), y(point.quality().share()), GAP, "none")
            .set("stroke", Svg.INK);
      }
    }
    return svg;
  }

  private static void line(
      Svg svg,
      List<QualityAt> curve,
      ToDoubleFunction<Quality> height,
      String colour,
      double least) {
    StringJoiner corners = new StringJoiner("L", "M", "");
    for (QualityAt point : curve) {
      corners.add(
          Svg.data("%s %s", x(point.lambda(), least), y(height.applyAsDouble(point.quality()))));
    }
    svg.path(corners.toString(), colour).set("stroke-width", 2);
    for (QualityAt point : curve) {
      Quality quality = point.quality();
      String shares =
          Numbers.brief(quality.share()) + "; by chance " + Numbers.brief(quality.byChance());
      String alone = Numbers.counted(quality.alone(), "row", "rows");
      svg.circle(x(point.lambda(), least), y(height.applyAsDouble(quality)), 4, colour)
          .tooltip(
              "lambda %s: %s; %s alone".formatted(Numbers.full(point.lambda()), shares, alone));
    }
  }

  private static double x(double lambda, double least) {
    return MARGIN + PLOT_WIDTH * (lambda - least) / (1 - least);
  }

  private static double y(double quality) {
    return PLOT_TOP + PLOT_HEIGHT * (1 - quality);
  }
}
