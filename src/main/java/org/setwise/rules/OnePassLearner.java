package org.setwise.rules;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.Slice;
import org.setwise.rules.onepass.ClassMultisets;
import org.setwise.rules.onepass.Intervals;
import org.setwise.rules.onepass.Tally;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/**
 * Learns a rule for each value from one pass over the rows (Krawczak and Szkatuła 2017, section 4).
 * A value is a label, a word, the presence of a count, or an interval of a measurement.
 */
public final class OnePassLearner {
  /** Fewer rows than this are not worth a thread and counts of their own. */
  private static final int ROWS_PER_THREAD = 2048;

  private OnePassLearner() {}

  /** Rows without a class or with weight 0 are skipped. */
  public static RuleModel learn(Dataset rows, OnePassOptions options, Run run) {
    Dataset data = RowWeights.forLearning(rows, options.weightsAreCounts(), run);
    boolean raw = options.asPublished();
    double[] @Nullable [] cuts = raw ? new double[data.features().width()][] : cuts(data, run);
    return count(data, raw, cuts, run).model(options.alpha(), run);
  }

  /** Counts the rows in up to one partition for each thread, and joins the partitions. */
  static ClassMultisets count(Dataset data, boolean raw, double[] @Nullable [] cuts, Run run) {
    NominalColumn classes = data.requireClasses();
    Table table = data.features();
    int rows = table.rows();
    ClassMultisets[] parts = new ClassMultisets[partitions(table, classes.labels().size(), run)];
    run.forEach(
        parts.length,
        part -> {
          Slice slice = Slice.of(rows, part, parts.length);
          ClassMultisets counts =
              new ClassMultisets(table.schema(), classes.field(), raw, cuts, true);
          for (int row = slice.from(); row < slice.to(); row++) {
            if (part == 0 && row % ROWS_PER_THREAD == 0) {
              run.progress("counting", row, slice.to());
            }
            run.checkCancelled();
            counts.add(table.row(row), classes.code(row), raw ? row + 1L : 0);
          }
          parts[part] = counts;
        });
    for (int part = 1; part < parts.length; part++) {
      parts[0].add(parts[part]);
    }
    return parts[0];
  }

  /** Each partition counts every label, so together they are kept no larger than the table. */
  private static int partitions(Table table, int classes, Run run) {
    long labels = table.schema().fields().stream().mapToLong(field -> field.labels().size()).sum();
    long affordable = (long) table.rows() * table.width() / Math.max(1, labels * classes);
    int worthwhile = Math.min(run.threads(), table.rows() / ROWS_PER_THREAD);
    return (int) Math.max(1, Math.min(worthwhile, affordable));
  }

  /** By column, the {@link Intervals} of a measurement, or else null. */
  static double[] @Nullable [] cuts(Dataset data, Run run) {
    Table table = data.features();
    double[] weights = Arrays.stream(RowWeights.labelled(data)).map(Tally::onGrid).toArray();
    double allRows = DoubleArrays.sum(weights);
    double[] @Nullable [] cuts = new double[table.width()][];
    int[] numeric =
        IntStream.range(0, cuts.length)
            .filter(column -> table.column(column) instanceof NumericColumn)
            .toArray();
    AtomicInteger next = new AtomicInteger();
    run.forEach(
        Math.min(run.threads(), numeric.length),
        thread -> {
          Intervals.Space space = new Intervals.Space(table.rows());
          for (int at = next.getAndIncrement(); at < numeric.length; at = next.getAndIncrement()) {
            run.checkCancelled();
            NumericColumn column = (NumericColumn) table.column(numeric[at]);
            cuts[numeric[at]] = Intervals.of(column, weights, allRows, space);
          }
        });
    return cuts;
  }
}
