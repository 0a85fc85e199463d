package org.setwise.rules.boost;

import java.util.Arrays;
import java.util.BitSet;
import org.setwise.internal.DoubleArrays;
import org.setwise.run.Run;

/**
 * Tests each column alone against the class, before any rule can hide its evidence. Columns that
 * repeat each other all pass, which lets the model spread its weight over them.
 */
final class Screening {
  /** For each column, how many columns would look as good by chance. */
  private final double[] falseAlarms;

  Screening(BinnedTable table, Examples examples, Run run) {
    this.falseAlarms = new double[table.width()];
    Examples tested = examples.forTests();
    run.forEach(
        falseAlarms.length,
        at -> falseAlarms[at] = chance(table.column(at), tested) * Math.exp(table.cost(at)));
  }

  /** The columns that pass at this false discovery rate (Benjamini and Hochberg 1995). */
  BitSet passing(double rate) {
    double[] sorted = falseAlarms.clone();
    Arrays.sort(sorted);
    int count = sorted.length;
    while (count > 0 && sorted[count - 1] > rate * count) {
      count--;
    }
    BitSet passing = new BitSet();
    for (int column = 0; count > 0 && column < sorted.length; column++) {
      passing.set(column, falseAlarms[column] <= sorted[count - 1]);
    }
    return passing;
  }

  /** The p-value of the column's best condition, or that of all its labels over their number. */
  private static double chance(BinnedColumn column, Examples examples) {
    double[][] counts = new double[column.binCount()][examples.classes()];
    double[] squares = new double[counts.length];
    char[] bins = column.bins();
    for (int row = 0; row < bins.length; row++) {
      counts[bins[row]][examples.classOf()[row]] += examples.weights()[row];
      squares[bins[row]] += examples.square(row);
    }
    double[] inside = new double[examples.classes()];
    double[] best = inside;
    double insideSquares = 0;
    double bestSquares = 0;
    double greatest = 0;
    for (int bin = 0; bin < counts.length; bin++) {
      boolean accumulates = column.isOrdered() && bin < column.knownBins();
      for (int label = 0; label < inside.length; label++) {
        inside[label] = counts[bin][label] + (accumulates ? inside[label] : 0);
      }
      insideSquares = squares[bin] + (accumulates ? insideSquares : 0);
      double covered = DoubleArrays.sum(inside);
      double rest = 1 - covered / examples.totalWeight();
      double chiSquare = examples.imbalance(inside) / (covered * rest + 1);
      chiSquare /= Examples.designEffect(covered, insideSquares);
      if (chiSquare > greatest) {
        greatest = chiSquare;
        best = inside.clone();
        bestSquares = insideSquares;
      }
    }
    double chance = Evidence.chance(best, bestSquares, examples);
    Arrays.setAll(counts, bin -> Evidence.effective(counts[bin], squares[bin]));
    return column.isOrdered() ? chance : Math.min(chance, Evidence.chance(counts) / counts.length);
  }
}
