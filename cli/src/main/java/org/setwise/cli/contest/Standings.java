package org.setwise.cli.contest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.cli.contest.Contest.Outcome;
import org.setwise.report.Page;
import org.setwise.report.TradeOffPlot;
import org.setwise.table.ResultTable;

/**
 * The outcomes of contests as tables and a page.
 *
 * @param contests for each data set, its outcomes; the first is what the others are compared with
 */
public record Standings(List<List<Outcome>> contests) {
  /** A row for each data set and classifier, in full precision. */
  public ResultTable table() {
    return table(placings(), false);
  }

  /** The same rounded for reading, with the means over the data sets if there are several. */
  public ResultTable overview() {
    return table(Stream.concat(placings().stream(), means().stream()).toList(), true);
  }

  /** A page that draws accuracy against time for each data set. */
  public String html(List<String> notes) {
    Page page = new Page("Classifiers compared").notes(notes);
    if (contests.size() > 1) {
      section(page, "Mean over " + contests.size() + " data sets", means());
    }
    contests.forEach(contest -> section(page, contest.get(0).data(), placings(contest)));
    return page.html();
  }

  private static void section(Page page, String title, List<Placing> placings) {
    List<TradeOffPlot.Point> points =
        placings.stream()
            .filter(placing -> !placing.scores().isEmpty())
            .map(Standings::point)
            .toList();
    page.heading(title);
    if (!points.isEmpty()) {
      TradeOffPlot.addTo(page, points, "Higher and further left is better. Setwise is in blue.");
    }
    page.table(table(placings, true));
  }

  private static TradeOffPlot.Point point(Placing placing) {
    Contender contender = placing.contender();
    return new TradeOffPlot.Point(
        contender.name(),
        placing.mean(Score::seconds),
        placing.mean(Score::accuracy),
        contender.ours());
  }

  private static ResultTable table(List<Placing> placings, boolean rounded) {
    return new ResultTable(
        Placing.columns(), sink -> placings.forEach(placing -> sink.row(placing.cells(rounded))));
  }

  private List<Placing> placings() {
    return contests.stream().flatMap(contest -> placings(contest).stream()).toList();
  }

  private static List<Placing> placings(List<Outcome> contest) {
    Score first = contest.get(0).score();
    return IntStream.range(0, contest.size())
        .mapToObj(at -> placing(contest.get(at), at == 0 ? null : first))
        .toList();
  }

  private static Placing placing(Outcome outcome, @Nullable Score rival) {
    Score score = outcome.score();
    if (score == null) {
      return new Placing(
          outcome.data(), outcome.contender(), List.of(), Double.NaN, outcome.problem());
    }
    if (rival == null) {
      return new Placing(outcome.data(), outcome.contender(), List.of(score), Double.NaN, null);
    }
    double p = score.pValue(rival);
    String side = score.accuracy() > rival.accuracy() ? "better" : "worse";
    String verdict = p < Score.SIGNIFICANCE ? side : "no clear difference";
    return new Placing(outcome.data(), outcome.contender(), List.of(score), p, verdict);
  }

  private List<Placing> means() {
    Map<String, List<Placing>> byName =
        placings().stream()
            .collect(
                Collectors.groupingBy(
                    placing -> placing.contender().name(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return contests.size() > 1 ? byName.values().stream().map(this::mean).toList() : List.of();
  }

  /** A mean over only some data sets would not compare with the others, so it is left empty. */
  private Placing mean(List<Placing> own) {
    Contender contender = own.get(0).contender();
    List<Score> scores = own.stream().flatMap(placing -> placing.scores().stream()).toList();
    String finished = "finished " + scores.size() + " of " + contests.size();
    return scores.size() == contests.size()
        ? new Placing("(mean)", contender, scores, Double.NaN, null)
        : new Placing("(mean)", contender, List.of(), Double.NaN, finished);
  }
}
