package org.setwise.rules.boost.grow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.commons.math3.stat.inference.GTest;
import org.junit.jupiter.api.Test;

/** The p-values against those of Commons Math, which takes only whole counts. */
class SignificanceTest {
  @Test
  void aTablesPValueIsTheLargerOfTheTwoClassicalPValues() {
    long[] inside = {4, 9, 7};
    long[] outside = {26, 11, 3};
    double expected =
        Math.max(
            new GTest().gTestDataSetsComparison(inside, outside),
            new ChiSquareTest().chiSquareTest(new long[][] {inside, outside}));
    assertThat(Significance.pValue(new double[][] {{4, 9, 7}, {26, 11, 3}}))
        .isCloseTo(expected, within(1e-9));
  }
}
