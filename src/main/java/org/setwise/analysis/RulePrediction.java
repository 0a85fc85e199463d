package org.setwise.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.rules.Explanation;
import org.setwise.rules.Explanation.Contribution;
import org.setwise.rules.Predictions;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Numbers;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;

/** Which class each row has by a model's rules, how surely, and why. */
public final class RulePrediction {
  /** Rows are classified in blocks of this many, so a result of any length streams. */
  private static final int BLOCK = 8192;

  /**
   * What to report.
   *
   * @param explain whether to list the rules behind each prediction
   */
  public record Options(boolean explain) {
    public static final Options DEFAULTS = new Options(false);
  }

  private final RuleModel model;
  private final Dataset data;
  private final Table aligned;
  private final Options options;

  private RulePrediction(RuleModel model, Dataset data, Options options) {
    this.model = model.narrowed();
    this.data = data;
    this.aligned = data.features().alignTo(this.model.schema());
    this.options = options;
  }

  /**
   * The id, the predicted class, its probability, and each class's probability. An explanation adds
   * the predicted class's score and base, the rules that hold, and in the same order their exact
   * contributions, which add up with the base to the score.
   */
  public static List<ResultColumn> columns(List<String> classes, Options options) {
    List<ResultColumn> columns = new ArrayList<>();
    columns.add(ResultColumn.text("id"));
    columns.add(ResultColumn.text("predicted"));
    columns.add(ResultColumn.number("probability"));
    classes.forEach(label -> columns.add(ResultColumn.number("p(" + label + ")")));
    if (options.explain()) {
      columns.add(ResultColumn.number("score"));
      columns.add(ResultColumn.number("base"));
      columns.add(ResultColumn.list("explanation"));
      columns.add(ResultColumn.list("contributions"));
    }
    return columns;
  }

  /**
   * A line for each row, in order, with the {@link #columns}. Data that has a class gets it in a
   * last column, "actual", and a note of the accuracy once all lines are read.
   *
   * @throws org.setwise.run.InputException naming a column that the rules use and the data lacks
   */
  public static ResultTable run(RuleModel model, Dataset data, Options options, Run run) {
    RulePrediction prediction = new RulePrediction(model, data, options);
    List<ResultColumn> columns = columns(model.classes(), options);
    if (data.classes() != null) {
      columns.add(ResultColumn.text("actual"));
    }
    return new ResultTable(columns, sink -> prediction.writeTo(sink, columns.size(), run));
  }

  private void writeTo(ResultTable.Sink sink, int width, Run run) {
    NominalColumn actual = data.classes();
    long labelled = 0;
    long right = 0;
    for (int start = 0; start < data.rows(); start += BLOCK) {
      run.progress("predicting", start, data.rows());
      int row = start;
      for (@Nullable Object[] line : block(start, width, run)) {
        String label = actual == null ? null : actual.text(row++);
        if (label != null) {
          line[width - 1] = label;
          labelled++;
          right += label.equals(line[1]) ? 1 : 0;
        }
        sink.row(line);
      }
    }
    if (labelled > 0) {
      run.note(
          "%s of %s rows with a known class are right (%s%%)"
              .formatted(
                  Numbers.grouped(right),
                  Numbers.grouped(labelled),
                  Numbers.fixed(100.0 * (double) right / (double) labelled, 1)));
    }
  }

  private @Nullable Object[][] block(int start, int width, Run run) {
    int count = Math.min(BLOCK, data.rows() - start);
    double[][] probabilities =
        model.predict(count, at -> aligned.row(start + at), run).probabilities();
    @Nullable Object[][] lines = new Object[count][];
    run.forRanges(
        count,
        (from, to) -> {
          for (int at = from; at < to; at++) {
            lines[at] = line(start + at, probabilities[at], width, run);
          }
        });
    return lines;
  }

  private @Nullable Object[] line(int index, double[] probabilities, int width, Run run) {
    int predicted = Predictions.mostProbable(probabilities);
    @Nullable Object[] line = new Object[width];
    int at = 0;
    line[at++] = data.id(index);
    line[at++] = model.classes().get(predicted);
    line[at++] = probabilities[predicted];
    for (double probability : probabilities) {
      line[at++] = probability;
    }
    if (options.explain()) {
      run.checkCancelled();
      Explanation explanation = model.explain(aligned.row(index));
      List<Contribution> contributions = explanation.contributions();
      line[at++] = explanation.score();
      line[at++] = explanation.base();
      line[at++] = contributions.stream().map(Contribution::toString).toList();
      line[at] = contributions.stream().map(each -> Numbers.full(each.amount())).toList();
    }
    return line;
  }
}
