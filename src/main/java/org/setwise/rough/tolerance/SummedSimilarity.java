package org.setwise.rough.tolerance;

import static org.setwise.rough.tolerance.Scale.MISSING;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * The test {@code sum of q(a) over the columns >= threshold} (Wu and Hu, section III), made on what
 * the columns lose from 1, so that it can stop early. Close calls are settled in fractions.
 */
public final class SummedSimilarity implements PairwiseTolerance.PairTest {
  private static final double DOUBT = 1e-9;

  private final Scale[] scales;
  private final int[][] ranks;
  private final BigFraction budget;
  private final double roundedBudget;
  private final int wholeBudget;

  private SummedSimilarity(List<RankedColumn> columns, ColumnIndex[] indexes, BigFraction budget) {
    scales = columns.stream().map(RankedColumn::scale).toArray(Scale[]::new);
    ranks = Arrays.stream(indexes).map(index -> index.ranks).toArray(int[][]::new);
    this.budget = budget;
    roundedBudget = budget.doubleValue();
    wholeBudget = budget.intValue();
  }

  /**
   * With a budget B to lose and k = floor(B), no tolerant pair has k + 1 columns that each lose
   * more than B / (k + 1). The index is built for that lambda.
   */
  public static ToleranceRelation tolerance(
      List<RankedColumn> columns, IdenticalRows identical, BigFraction threshold, int minKnown) {
    BigFraction budget = new BigFraction(columns.size()).subtract(threshold);
    int allowance = budget.intValue();
    double lambda = 1 - budget.doubleValue() / (allowance + 1) - DOUBT;
    ColumnIndex[] indexes =
        columns.stream()
            .map(column -> column.index(identical, column.scale().similarAt(lambda)))
            .toArray(ColumnIndex[]::new);
    SummedSimilarity test = new SummedSimilarity(columns, indexes, budget);
    return new PairwiseTolerance(indexes, identical.itemCount(), allowance, minKnown, test);
  }

  @Override
  public boolean passes(int first, int second) {
    double loss = 0;
    int differing = 0;
    for (int c = 0; c < scales.length; c++) {
      if (differ(ranks[c][first], ranks[c][second])) {
        differing++;
        loss += 1 - scales[c].similarity(ranks[c][first], ranks[c][second]);
        if (loss > roundedBudget + DOUBT) {
          return false;
        }
      }
    }
    return differing <= wholeBudget || loss < roundedBudget - DOUBT || passesExactly(first, second);
  }

  private boolean passesExactly(int first, int second) {
    BigFraction left = budget;
    for (int c = 0; c < scales.length; c++) {
      if (differ(ranks[c][first], ranks[c][second])) {
        left = left.subtract(1).add(scales[c].exactSimilarity(ranks[c][first], ranks[c][second]));
      }
    }
    return left.compareTo(BigFraction.ZERO) >= 0;
  }

  private static boolean differ(int first, int second) {
    return first != second && first != MISSING && second != MISSING;
  }
}
