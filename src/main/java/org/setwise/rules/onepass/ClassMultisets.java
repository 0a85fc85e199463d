package org.setwise.rules.onepass;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.internal.Tokenizer;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.scoring.Scorer;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.Row;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/**
 * Each class's rows joined into one multiset (step 1 of the paper's section 4.1), from which the
 * one-pass rules follow. Mutable: one thread at a time.
 */
public final class ClassMultisets {
  /** Fewer rows than this are not worth a thread and counts of their own. */
  private static final int ROWS_PER_THREAD = 2048;

  private final Schema schema;
  private final Field classField;
  private final boolean raw;
  private final Tally[] tallies;

  /** The columns that hold a value even where a sparse row omits them, then an end mark. */
  private final int[] alwaysRead;

  private final double[] classRows;

  /** By class: the size of its multiset, each value counted once a row. */
  private final double[] classValues;

  private final Tokenizer tokenizer = new Tokenizer();

  /** Whether weights are rounded by {@link Tally#onGrid}, which needs a known unit. */
  private final boolean onGrid;

  /** Turns a sum of weights into rows. */
  private final DoubleUnaryOperator scale;

  /**
   * Empty counts.
   *
   * @param raw whether to count as published: repeats within a row, and numbers as they are
   * @param cuts by column; a numeric column without any is a count
   */
  public ClassMultisets(
      Schema schema, Field classField, boolean raw, double[] @Nullable [] cuts, boolean onGrid) {
    this.schema = schema;
    this.classField = classField;
    this.raw = raw;
    this.onGrid = onGrid;
    this.scale = DoubleUnaryOperator.identity();
    int classes = classField.labels().size();
    this.tallies = new Tally[schema.size()];
    Arrays.setAll(tallies, column -> new Tally(schema.field(column), cuts[column], classes, raw));
    this.alwaysRead =
        IntStream.rangeClosed(0, tallies.length)
            .filter(column -> column == tallies.length || !tallies[column].isCount())
            .toArray();
    this.classRows = new double[classes];
    this.classValues = new double[classes];
  }

  /**
   * A view of a stream's counts to make rules from.
   *
   * @param intervals by column, the tallies that replace those of columns found to be measurements
   */
  public ClassMultisets(
      ClassMultisets counts, Map<Integer, Tally> intervals, DoubleUnaryOperator scale) {
    this.schema = counts.schema;
    this.classField = counts.classField;
    this.raw = counts.raw;
    this.onGrid = counts.onGrid;
    this.scale = scale;
    this.tallies = counts.tallies.clone();
    IntStream measured = intervals.keySet().stream().mapToInt(at -> at);
    this.alwaysRead =
        IntStream.concat(IntStream.of(counts.alwaysRead), measured).sorted().toArray();
    this.classRows = counts.classRows;
    this.classValues = counts.classValues.clone();
    intervals.forEach(
        (column, tally) -> {
          double[] before = tallies[column].totals();
          double[] after = tally.totals();
          Arrays.setAll(classValues, at -> classValues[at] - before[at] + after[at]);
          tallies[column] = tally;
        });
  }

  /** Counts the rows in up to one partition for each thread, and joins the partitions. */
  public static ClassMultisets of(Dataset data, boolean raw, double[] @Nullable [] cuts, Run run) {
    NominalColumn classes = data.requireClasses();
    Table table = data.features();
    List<ClassMultisets> parts =
        run.mapRanges(
            table.rows(),
            partitions(table, classes.labels().size(), run),
            (from, to) -> {
              ClassMultisets counts =
                  new ClassMultisets(table.schema(), classes.field(), raw, cuts, true);
              for (int row = from; row < to; row++) {
                if (from == 0 && row % ROWS_PER_THREAD == 0) {
                  run.progress("counting", row, to);
                }
                run.checkCancelled();
                counts.add(table.row(row), classes.code(row), raw ? row + 1L : 0);
              }
              return counts;
            });
    parts.stream().skip(1).forEach(parts.get(0)::add);
    return parts.get(0);
  }

  /** Each partition counts every label, so together they are kept no larger than the table. */
  private static int partitions(Table table, int classes, Run run) {
    long labels = table.schema().fields().stream().mapToLong(field -> field.labels().size()).sum();
    long affordable = (long) table.rows() * table.width() / Math.max(1, labels * classes);
    int worthwhile = Math.min(run.threads(), table.rows() / ROWS_PER_THREAD);
    return (int) Math.max(1, Math.min(worthwhile, affordable));
  }

  private interface Visitor {
    /** The row holds a value this often. A repeated word is visited again only for raw counts. */
    void visit(Tally tally, int value, double amount, boolean first);
  }

  public Schema schema() {
    return schema;
  }

  /** Whether these are raw counts, as {@link OnePassOptions#asPublished} needs them. */
  public boolean isRaw() {
    return raw;
  }

  /**
   * Counts a row, and returns the weight that it got: 0 without a class (a negative number).
   *
   * @param number the row's number for an error, or 0 if a negative count is no error
   * @throws InputException if a count is negative, and then nothing of the row is counted
   */
  public double add(Row row, int classIndex, long number) {
    double weight = rounded(row.weight());
    if (classIndex < 0 || weight == 0) {
      return 0;
    }
    if (number > 0) {
      requireCounts(row, number);
    }
    forEachValue(
        row,
        true,
        (tally, value, amount, first) -> {
          double counted = first ? weight : 0;
          tally.add(value, classIndex, counted, raw ? rounded(weight * amount) : 0);
          classValues[classIndex] += counted;
        });
    classRows[classIndex] += weight;
    return weight;
  }

  /**
   * Joins the counts of other rows with the same columns.
   *
   * @throws InputException if the columns, the classes or the way of counting differ
   */
  public void add(ClassMultisets other) {
    if (!schema.equals(other.schema) || !classField.equals(other.classField)) {
      throw new InputException("rules learned from different columns or classes cannot be joined");
    }
    if (raw != other.raw) {
      throw new InputException("as-published rules can only be joined with as-published rules");
    }
    for (int column = 0; column < tallies.length; column++) {
      tallies[column].add(other.tallies[column]);
    }
    for (int at = 0; at < classRows.length; at++) {
      classRows[at] += other.classRows[at];
      classValues[at] += other.classValues[at];
    }
  }

  /** The rules of the rows so far whose perturbation is at least alpha. */
  public RuleModel model(double alpha, Run run) {
    OnePassStrengths strengths = strengths(alpha);
    List<Rule> rules = new ArrayList<>();
    for (Tally tally : tallies) {
      for (int value = 0; value < tally.values(); value++) {
        run.checkCancelled();
        strengths.addRule(tally, value, rules);
      }
    }
    String learner = raw ? "as-published" : "one-pass";
    List<RuleModel.Outcome> outcomes = strengths.outcomes(classField.labels());
    return new RuleModel(learner, schema, classField.name(), outcomes, rules, strengths.scoring());
  }

  /** What {@link #model} would predict, in time that depends on the row alone. */
  public double[] probabilities(Row row, double alpha) {
    OnePassStrengths strengths = strengths(alpha);
    List<Rule> fired = new ArrayList<>();
    forEachValue(
        row,
        false,
        (tally, value, amount, first) -> {
          if (first) {
            strengths.addRule(tally, value, fired);
          }
        });
    Scorer scorer = new Scorer(strengths.scoring(), strengths.outcomes(classField.labels()));
    return scorer.toProbabilities(scorer.scores(fired, 0));
  }

  public Field classField() {
    return classField;
  }

  public List<Tally> tallies() {
    return List.of(tallies);
  }

  /** By class, the weight of its rows; shared, so that a reader can restore it. */
  public double[] classRows() {
    return classRows;
  }

  /** By class, the size of its multiset; shared likewise. */
  public double[] classValues() {
    return classValues;
  }

  private OnePassStrengths strengths(double alpha) {
    boolean hasCounts = alwaysRead.length <= tallies.length;
    return new OnePassStrengths(
        new OnePassOptions(raw, alpha), classRows, classValues, hasCounts, scale);
  }

  private double rounded(double weight) {
    return onGrid ? Tally.onGrid(weight) : weight;
  }

  private void requireCounts(Row row, long rowNumber) {
    for (int entry = 0; entry < row.stored(); entry++) {
      double number = row.numberAt(entry);
      boolean unusable = number < 0 || (raw && number == Double.POSITIVE_INFINITY);
      if (unusable && tallies[row.columnAt(entry)].isCount()) {
        throw InputException.of(
            "column '%s', row %s: %s is not a count; %s take numeric columns as counts",
            schema.field(row.columnAt(entry)).name(),
            rowNumber,
            Numbers.full(number),
            raw ? "the as-published rules" : "updateable rules saved by Setwise 0.1.0");
      }
    }
  }

  /** O(stored entries + columns that are not counts). */
  private void forEachValue(Row row, boolean learning, Visitor visitor) {
    int stored = row.stored();
    int next = 0;
    for (int entry = 0; entry <= stored; entry++) {
      int column = entry < stored ? row.columnAt(entry) : tallies.length;
      while (alwaysRead[next] < column) {
        visitCell(row, alwaysRead[next++], 0, learning, visitor);
      }
      if (entry < stored) {
        next += alwaysRead[next] == column ? 1 : 0;
        visitCell(row, column, row.numberAt(entry), learning, visitor);
      }
    }
  }

  private void visitCell(Row row, int column, double number, boolean learning, Visitor visitor) {
    Tally tally = tallies[column];
    if (tally.isText()) {
      visitWords(row.text(column), tally, learning, visitor);
      return;
    }
    int value = tally.valueOf(number);
    if (value != Tally.NO_VALUE) {
      visitor.visit(tally, value, raw && tally.isCount() ? number : 1, true);
    }
  }

  private void visitWords(@Nullable String text, Tally tally, boolean learning, Visitor visitor) {
    if (text == null) {
      return;
    }
    tally.startText();
    tokenizer.split(
        text,
        (buffer, length) -> {
          int value = tally.valueOf(buffer, length, learning);
          boolean first = value != Tally.NO_VALUE && tally.isFirstInText(value);
          if (first || (raw && value != Tally.NO_VALUE)) {
            visitor.visit(tally, value, 1, first);
          }
        });
  }
}
