package org.setwise.rough.reduct;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.setwise.internal.IntLists;
import org.setwise.rough.Approximation;
import org.setwise.rough.Approximator;
import org.setwise.rough.Granulation;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.Quality;
import org.setwise.run.Run;
import org.setwise.table.NominalColumn;

/**
 * How far the class depends on a set of columns: Pawlak's gamma, the share of rows whose whole SU
 * granule, on those columns alone, is of one class. No class may be missing.
 */
public record Dependency(IncompleteTable table, NominalColumn classes) {
  /** The rows that these of the table's compared columns place in their class for certain. */
  public BitSet positiveRegion(BitSet columns, Run run) {
    return Approximation.positiveRegion(
        Approximator.DEFAULT.ofClasses(
            granulate(columns, run), classes.codes(), classes.labels().size(), run));
  }

  /** Their share of the rows; 0 when there are none. */
  public double quality(BitSet columns, Run run) {
    return quality(positiveRegion(columns, run));
  }

  /** That share for columns that are already granulated, beside that of shuffled classes. */
  public Quality quality(Granulation granulation, Run run) {
    return Approximator.DEFAULT
        .assess(granulation, classes.codes(), classes.labels().size(), run)
        .quality();
  }

  double quality(BitSet positiveRegion) {
    return (double) positiveRegion.cardinality() / Math.max(1, table.comparedRows());
  }

  Granulation granulate(BitSet columns, Run run) {
    return table.select(columns).granulate(run);
  }

  /** For each column, the pairs of rows of different classes that it tells apart on its own. */
  long[] separatedPairs() {
    IntLists rowsOfClass = IntLists.indicesByKey(classes.codes(), classes.labels().size());
    int[] all = IntStream.range(0, table.rows()).toArray();
    long[] pairs = new long[table.names().size()];
    Arrays.setAll(pairs, c -> table.dissimilarPairs(c, all));
    for (int code = 0; code < rowsOfClass.count(); code++) {
      int[] rows = rowsOfClass.copy(code);
      for (int c = 0; c < pairs.length; c++) {
        pairs[c] -= table.dissimilarPairs(c, rows);
      }
    }
    return pairs;
  }
}
