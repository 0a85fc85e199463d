package org.setwise.rules;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.rules.onepass.Tally;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;

/**
 * What row weights mean to a learner. Unless the user says that they count repeated rows, they only
 * say which rows matter more, and their unit plays no part.
 */
public final class RowWeights {
  public static final Option<Boolean> ARE_COUNTS =
      Option.flag(
          "weights-are-counts",
          "Weights are counts",
          "A row of weight 3 is three rows, not one row that matters more.");

  /** The note for whole weights. */
  public static final Message OFFER =
      Message.of(
          "the row weights are whole numbers, and are taken to say which rows matter more;"
              + " if they count repeated rows, add %s",
          ARE_COUNTS);

  private RowWeights() {}

  /** The rows with the weights to learn from. A note offers to take whole weights as counts. */
  public static Dataset forLearning(Dataset data, boolean areCounts, Run run) {
    if (areCounts || !data.features().isWeighted()) {
      return data;
    }
    double[] weights = labelled(data);
    if (Arrays.stream(weights).allMatch(weight -> weight % 1 == 0)
        && Arrays.stream(weights).anyMatch(weight -> weight > 1)) {
      run.note(OFFER);
    }
    return relative(data);
  }

  /**
   * The rows with weights whose mean is 1, over the rows that have a class and a weight. Rounding
   * to {@link Tally#onGrid} removes the last digits, in which a common factor would still show.
   */
  public static Dataset relative(Dataset data) {
    double[] weights = labelled(data);
    double most = Arrays.stream(weights).max().orElse(0);
    double mean = Arrays.stream(weights).filter(w -> w > 0).map(w -> w / most).average().orElse(1);
    for (int row = 0; row < weights.length; row++) {
      double own = weights[row] > 0 ? Tally.onGrid(weights[row] / most / mean) : 0;
      weights[row] = data.requireClasses().isMissing(row) ? 1 : own;
    }
    return new Dataset(data.features().withWeights(weights), data.classes(), data.ids());
  }

  /** Each row's weight, or 0 for a row without a class. */
  static double[] labelled(Dataset data) {
    NominalColumn classes = data.requireClasses();
    return IntStream.range(0, data.rows())
        .mapToDouble(row -> classes.isMissing(row) ? 0 : data.features().weight(row))
        .toArray();
  }
}
