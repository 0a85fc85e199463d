package org.setwise.cli.contest;

import static org.setwise.table.ResultColumn.number;
import static org.setwise.table.ResultColumn.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.setwise.cli.contest.Contest.Outcome;
import org.setwise.report.Page;
import org.setwise.report.TradeOffPlot;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/**
 * The outcomes of contests as tables and a page.
 *
 * @param contests for each data set, its outcomes; the first is what the others are compared with
 */
public record Standings(List<List<Outcome>> contests) {
  private static final List<ResultColumn> COLUMNS =
      List.of(
          text("data"),
          text("classifier"),
          number("accuracy"),
          number("macro_f1"),
          number("log_loss"),
          number("rules"),
          number("model_kb"),
          number("train_s"),
          number("predict_s"),
          number("p_value"),
          text("verdict"));

  /** The decimals of each number that are worth reading, from accuracy on. */
  private static final int[] DECIMALS = {2, 3, 3, 0, 0, 3, 3, 3};

  /** A row for each data set and classifier, in full precision. */
  public ResultTable table() {
    return ResultTable.of(COLUMNS, contests.stream().flatMap(c -> rows(c).stream()).toList());
  }

  /** The same rounded for reading, with the means over the data sets if there are several. */
  public ResultTable overview() {
    List<@Nullable Object[]> rows = table().rows();
    rows.addAll(means());
    return rounded(rows);
  }

  /** A page that draws accuracy against time for each data set. */
  public String html(List<String> notes) {
    Page page = new Page("Classifiers compared").notes(notes);
    if (contests.size() > 1) {
      section(page, "Mean over " + contests.size() + " data sets", means());
    }
    contests.forEach(contest -> section(page, contest.get(0).data(), rows(contest)));
    return page.html();
  }

  private void section(Page page, String title, List<@Nullable Object[]> rows) {
    List<TradeOffPlot.Point> points = new ArrayList<>();
    for (@Nullable Object[] row : rows) {
      if (row[1] instanceof String name
          && row[2] instanceof Double accuracy
          && row[7] instanceof Double train
          && row[8] instanceof Double predict) {
        points.add(new TradeOffPlot.Point(name, train + predict, accuracy, isOurs(name)));
      }
    }
    page.heading(title);
    if (!points.isEmpty()) {
      page.figure(
          TradeOffPlot.draw(points), "Higher and further left is better. Setwise is in blue.");
    }
    page.table(rounded(rows));
  }

  private boolean isOurs(String name) {
    return contests.get(0).stream()
        .map(Outcome::contender)
        .anyMatch(c -> c.ours() && c.name().equals(name));
  }

  private static List<@Nullable Object[]> rows(List<Outcome> contest) {
    Score first = contest.get(0).score();
    List<@Nullable Object[]> rows = new ArrayList<>();
    for (Outcome outcome : contest) {
      Score score = outcome.score();
      @Nullable Object[] row =
          row(
              outcome.data(),
              outcome.contender().name(),
              score == null ? List.of() : List.of(score));
      if (score == null) {
        row[10] = outcome.problem();
      } else if (first != null && !rows.isEmpty()) {
        double p = score.pValue(first);
        String side = score.accuracy() > first.accuracy() ? "better" : "worse";
        row[9] = p;
        row[10] = p < Score.SIGNIFICANCE ? side : "no clear difference";
      }
      rows.add(row);
    }
    return rows;
  }

  /** A mean over only some data sets would not compare with the others, so it is left empty. */
  private List<@Nullable Object[]> means() {
    Map<String, List<Score>> scores = new LinkedHashMap<>();
    for (List<Outcome> contest : contests.size() > 1 ? contests : List.<List<Outcome>>of()) {
      for (Outcome outcome : contest) {
        List<Score> own =
            scores.computeIfAbsent(outcome.contender().name(), name -> new ArrayList<>());
        if (outcome.score() != null) {
          own.add(outcome.score());
        }
      }
    }
    List<@Nullable Object[]> rows = new ArrayList<>();
    scores.forEach(
        (name, own) -> {
          boolean all = own.size() == contests.size();
          @Nullable Object[] row = row("(mean)", name, all ? own : List.of());
          row[10] = all ? null : "finished " + own.size() + " of " + contests.size();
          rows.add(row);
        });
    return rows;
  }

  private static @Nullable Object[] row(String data, String classifier, List<Score> scores) {
    List<ToDoubleFunction<Score>> measures =
        List.of(
            Score::accuracy,
            Score::macroF1,
            Score::logLoss,
            Score::rules,
            Score::kilobytes,
            Score::trainSeconds,
            Score::predictSeconds);
    @Nullable Object[] row = new Object[COLUMNS.size()];
    row[0] = data;
    row[1] = classifier;
    for (int i = 0; i < measures.size() && !scores.isEmpty(); i++) {
      row[2 + i] = scores.stream().mapToDouble(measures.get(i)).average().orElseThrow();
    }
    return row;
  }

  private static ResultTable rounded(List<@Nullable Object[]> rows) {
    for (@Nullable Object[] row : rows) {
      for (int i = 0; i < DECIMALS.length; i++) {
        if (row[2 + i] instanceof Double number) {
          double scale = Math.pow(10, DECIMALS[i]);
          row[2 + i] = Math.rint(number * scale) / scale;
        }
      }
    }
    return ResultTable.of(COLUMNS, rows);
  }
}
