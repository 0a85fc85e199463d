package org.setwise.analysis;

import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.io.Printable;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.rules.Explanation;
import org.setwise.rules.Explanation.ClassScore;
import org.setwise.rules.Explanation.Contribution;
import org.setwise.rules.Predictions;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;

/**
 * Which class each row has by a model's rules, how surely, and why. An instance is one pass over
 * rows that come in batches: {@link #next} for each, and then {@link #finish}.
 */
public final class RulePrediction {
  /** Rows are classified in blocks of this many, so a result of any length streams. */
  private static final int BLOCK = 8192;

  /** An explained row holds a number for each class and each rule that holds. */
  private static final int EXPLAINED_BLOCK = 256;

  /** What to report. */
  public record Options(boolean explain) {
    public static final Option<Boolean> EXPLAIN =
        Option.flag(
            "explain",
            "Explain",
            "Lists every rule that holds, with what it says for or against the predicted class.");

    public static final Options DEFAULTS = of(Settings.NONE);

    public static Options of(Settings settings) {
      return new Options(settings.get(EXPLAIN));
    }
  }

  private final RuleModel model;
  private final Options options;
  private final Run run;

  /** The model's columns that have had no value yet, by position. */
  private int[] blank;

  /** All the rows, if that is known, for the progress; otherwise 0. */
  private long total;

  private long done;
  private long labelled;
  private long right;

  public RulePrediction(RuleModel model, Options options, Run run) {
    this.model = model.narrowed();
    this.options = options;
    this.run = run;
    this.blank = IntStream.range(0, this.model.schema().size()).toArray();
  }

  /**
   * The id, the predicted class, its probability, and each class's probability. An {@link
   * Explanation} adds the score and base against the rival class, every rule that holds, in the
   * same order their exact contributions, the rival, and each class's own score, base and
   * contributions.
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
      columns.add(ResultColumn.numbers("contributions"));
      columns.add(ResultColumn.text("rival"));
      for (String label : classes) {
        columns.add(ResultColumn.number("score(" + label + ")"));
        columns.add(ResultColumn.number("base(" + label + ")"));
        columns.add(ResultColumn.numbers("contributions(" + label + ")"));
      }
    }
    return columns;
  }

  /**
   * A line for each row, in order, with the {@link #columns}. Data that has a class gets it in a
   * last column, "actual". The notes of {@link #finish} follow once all lines are read.
   *
   * @throws org.setwise.run.InputException naming a column that the rules use and the data lacks
   */
  public static ResultTable run(RuleModel model, Dataset data, Options options, Run run) {
    Dataset aligned = aligned(data, model.narrowed());
    return new ResultTable(
        columnsFor(data, model, options),
        sink -> {
          RulePrediction pass = new RulePrediction(model, options, run);
          pass.total = data.rows();
          pass.next(aligned).source().writeTo(sink);
          pass.finish();
        });
  }

  /**
   * The same for rows in batches of the same columns, of which there is at least one. Row numbers
   * run on from batch to batch. The result can be read once.
   */
  public static ResultTable run(
      RuleModel model, Iterator<Dataset> batches, Options options, Run run) {
    RulePrediction pass = new RulePrediction(model, options, run);
    ResultTable first = pass.next(batches.next());
    return new ResultTable(
        first.columns(),
        sink -> {
          first.source().writeTo(sink);
          batches.forEachRemaining(batch -> pass.next(batch).source().writeTo(sink));
          pass.finish();
        });
  }

  /** Writes each row's id and {@link Explanation} as a paragraph, with the same notes. */
  public static void writeExplanations(
      RuleModel model, Iterator<Dataset> batches, Writer out, Run run) {
    RulePrediction pass = new RulePrediction(model, new Options(true), run);
    while (batches.hasNext()) {
      pass.forLines(
          aligned(batches.next(), pass.model),
          line -> Printable.line(line.id) + ": " + line.explanation + "\n",
          paragraph -> Uncheck.run(() -> out.write(pass.done > 0 ? "\n" + paragraph : paragraph)));
    }
    pass.finish();
  }

  /** The next batch's lines, which must be read once, before those of the batch after it. */
  public ResultTable next(Dataset batch) {
    Dataset rows = aligned(batch, model);
    List<ResultColumn> columns = columnsFor(batch, model, options);
    return new ResultTable(
        columns, sink -> forLines(rows, line -> cells(line, columns.size()), sink::row));
  }

  /** Notes the columns that the rules use and no row filled, and the accuracy if it is known. */
  public void finish() {
    if (done > 0 && blank.length > 0) {
      List<String> names =
          Arrays.stream(blank).mapToObj(at -> model.schema().fields().get(at).name()).toList();
      String columns = Numbers.counted(names.size(), "column that is", "columns that are");
      run.note(
          "the rules use %s blank in every row, so the predictions may be poor: %s",
          columns, Names.some(names));
    }
    if (labelled > 0) {
      String percent = Numbers.fixed(100.0 * (double) right / (double) labelled, 1);
      String rows = Numbers.grouped(right) + " of " + Numbers.grouped(labelled) + " rows";
      run.note(rows + " with a known class are right (" + percent + "%)");
    }
  }

  private record Line(
      String id,
      @Nullable Explanation explanation,
      double[] probabilities,
      @Nullable String actual) {}

  private static Dataset aligned(Dataset data, RuleModel model) {
    return new Dataset(data.features().alignTo(model.schema()), data.classes(), data.ids());
  }

  private static List<ResultColumn> columnsFor(Dataset data, RuleModel model, Options options) {
    List<ResultColumn> columns = columns(model.classes(), options);
    if (data.classes() != null) {
      columns.add(ResultColumn.text("actual"));
    }
    return columns;
  }

  private <T> void forLines(Dataset rows, Function<Line, T> output, Consumer<T> sink) {
    Table table = rows.features();
    blank = Arrays.stream(blank).filter(at -> isBlank(table.column(at))).toArray();
    int size = options.explain() ? EXPLAINED_BLOCK : BLOCK;
    for (int start = 0; start < rows.rows(); start += size) {
      if (total > 0) {
        run.progress("predicting", done, total);
      }
      block(rows, start, Math.min(size, rows.rows() - start), output, sink);
    }
  }

  private <T> void block(
      Dataset rows, int start, int count, Function<Line, T> output, Consumer<T> sink) {
    Table table = rows.features();
    Predictions predictions = model.predict(count, at -> table.row(start + at), run);
    IntFunction<T> line =
        at -> {
          String id =
              Objects.requireNonNullElseGet(
                  text(rows.ids(), start + at), () -> Long.toString(done + at + 1));
          Explanation why = options.explain() ? model.explain(table.row(start + at)) : null;
          double[] probabilities = predictions.probabilities()[at];
          return output.apply(new Line(id, why, probabilities, text(rows.classes(), start + at)));
        };
    List<T> lines = run.map(count, line);
    for (int at = 0; at < count; at++) {
      String actual = text(rows.classes(), start + at);
      labelled += actual == null ? 0 : 1;
      right += model.classes().get(predictions.predicted(at)).equals(actual) ? 1 : 0;
      sink.accept(lines.get(at));
      done++;
    }
  }

  private @Nullable Object[] cells(Line line, int width) {
    double[] probabilities = line.probabilities;
    Explanation explanation = line.explanation;
    int predicted = Predictions.mostProbable(probabilities);
    @Nullable Object[] cells = new Object[width];
    cells[width - 1] = line.actual; // Where there is no such column, another cell takes its place.
    int at = 0;
    cells[at++] = line.id;
    cells[at++] = model.classes().get(predicted);
    cells[at++] = probabilities[predicted];
    for (double probability : probabilities) {
      cells[at++] = probability;
    }
    if (explanation != null) {
      List<Contribution> contributions = explanation.contributions();
      cells[at++] = explanation.score();
      cells[at++] = explanation.base();
      cells[at++] = contributions.stream().map(Contribution::toString).toList();
      cells[at++] = contributions.stream().map(Contribution::amount).toList();
      cells[at++] = explanation.rival().label();
      for (ClassScore each : explanation.classes()) {
        int first = at + 3 * model.classes().indexOf(each.label());
        cells[first] = each.score();
        cells[first + 1] = each.base();
        cells[first + 2] = each.amounts();
      }
    }
    return cells;
  }

  private static @Nullable String text(@Nullable Column column, int row) {
    return column == null ? null : column.text(row);
  }

  private static boolean isBlank(Column column) {
    return IntStream.range(0, column.size())
        .mapToObj(column::text)
        .allMatch(text -> text == null || text.isBlank());
  }
}
