package org.setwise.rules.boost.grow;

import java.util.Arrays;
import java.util.BitSet;
import org.setwise.internal.BitSets;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntArrays;
import org.setwise.rules.boost.data.BinnedColumn;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.run.Run;

/**
 * Univariate screening: tests each column alone against the class, before any rule is fitted.
 * Correlated columns therefore all pass, which lets the model spread its strengths over them.
 */
final class Screening {
  /** Each column's p-value times its number of choices: how many would look as good by chance. */
  private final double[] adjustedPValues;

  /** Tests the columns on the rows of {@link TrainingSet#forTests}. */
  Screening(BinnedTable table, TrainingSet tested, Run run) {
    this.adjustedPValues = new double[table.width()];
    run.forEach(table.width(), at -> adjustedPValues[at] = pValue(table.column(at), tested));
    Arrays.setAll(adjustedPValues, at -> adjustedPValues[at] * Math.exp(table.logChoices(at)));
  }

  /** The columns that pass at this false discovery rate (Benjamini and Hochberg 1995). */
  BitSet passing(double rate) {
    double[] sorted = adjustedPValues.clone();
    Arrays.sort(sorted);
    int count = sorted.length;
    while (count > 0 && sorted[count - 1] > rate * count) {
      count--;
    }
    double most = count == 0 ? -1 : sorted[count - 1];
    return BitSets.of(IntArrays.where(sorted.length, column -> adjustedPValues[column] <= most));
  }

  /**
   * The p-value of the column's best split or, if less, that of its whole contingency table divided
   * by its number of bins, as that test picks no bin.
   */
  private static double pValue(BinnedColumn column, TrainingSet training) {
    double[][] counts = new double[column.binCount()][training.classes()];
    double[] squares = new double[counts.length];
    char[] bins = column.bins();
    for (int row = 0; row < bins.length; row++) {
      counts[bins[row]][training.classOf()[row]] += training.weights()[row];
      squares[bins[row]] += training.squaredWeight(row);
    }
    double[] inside = new double[training.classes()];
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
      double rest = 1 - covered / training.totalWeight();
      double chiSquare = training.scaledChiSquare(inside) / (covered * rest + 1);
      chiSquare /= TrainingSet.designEffect(covered, insideSquares);
      if (chiSquare > greatest) {
        greatest = chiSquare;
        best = inside.clone();
        bestSquares = insideSquares;
      }
    }
    double pValue = Significance.pValue(best, bestSquares, training);
    Arrays.setAll(counts, bin -> Significance.effective(counts[bin], squares[bin]));
    return column.isOrdered()
        ? pValue
        : Math.min(pValue, Significance.pValue(counts) / counts.length);
  }
}
