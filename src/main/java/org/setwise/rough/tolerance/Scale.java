package org.setwise.rough.tolerance;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.apache.commons.math3.fraction.BigFraction;
import org.setwise.internal.Numbers;

/** The similarity q of one column's values, which are known by their ranks, counted from 1. */
public sealed interface Scale permits IntervalScale, ListedScale {
  /** The rank of a missing value, which has similarity 1 to any other. */
  int MISSING = 0;

  /** The highest rank. */
  int size();

  /** The similarity of two known values, to within 1e-12. */
  double similarity(int first, int second);

  /** The same without rounding. */
  BigFraction exactSimilarity(int first, int second);

  /** The pairs of values whose similarity reaches lambda. */
  SimilarValues similarAt(double lambda);

  /** A number as the user wrote it: 0.1, and not the binary fraction nearest to that. */
  static BigDecimal decimal(double value) {
    return new BigDecimal(Numbers.full(value));
  }

  static BigFraction fraction(BigDecimal value) {
    int decimals = Math.max(0, value.scale());
    return new BigFraction(
        value.movePointRight(decimals).toBigIntegerExact(), BigInteger.TEN.pow(decimals));
  }
}
