package org.setwise.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.table.Dates;
import org.setwise.table.Field;

class ThresholdsTest {
  private static final Field NUMBER = Field.numeric("x");

  @Test
  void aNumbersIntervalIsTheCountOfSmallerThresholds() {
    for (int size = 0; size < 130; size++) {
      // Negating gives the threshold -0, which 0 is not above.
      double[] cuts =
          IntStream.range(-size / 2, size - size / 2)
              .mapToDouble(at -> -(double) at)
              .sorted()
              .toArray();
      for (int half = -size - 2; half <= size + 2; half++) {
        double number = half / 2.0;
        long smaller = Arrays.stream(cuts).filter(cut -> cut < number).count();
        assertThat(Thresholds.below(cuts, number)).isEqualTo(smaller);
      }
      assertThat(Thresholds.below(cuts, Double.NEGATIVE_INFINITY)).isZero();
      assertThat(Thresholds.below(cuts, Double.POSITIVE_INFINITY)).isEqualTo(size);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "3, 4, 3",
    "0.3, 0.4, 0.3",
    "1.9, 3.0, 2.4",
    "0, 100, 50",
    "7174, 7228, 7200",
    "-1, 1, 0",
    "0.123456, 0.123999, 0.1237",
    "-Infinity, 5, 4",
    "5, Infinity, 5",
    "-Infinity, Infinity, 0"
  })
  void aCutIsShortAndNearTheMiddle(double low, double high, double expected) {
    assertThat(Thresholds.between(NUMBER, low, high)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "2019-11-20 00:00, 2020-03-05 00:00, 2020-01-01 00:00",
    "2020-03-05 00:00, 2020-03-06 00:00, 2020-03-05 00:00",
    "2020-03-05 10:10, 2020-03-05 12:20, 2020-03-05 11:00"
  })
  void aDateIsCutAtARoundTime(String low, String high, String expected) {
    String pattern = "yyyy-MM-dd HH:mm";
    double cut =
        Thresholds.between(
            Field.date("day", pattern), Dates.parse(low, pattern), Dates.parse(high, pattern));
    assertThat(Dates.format(cut, pattern)).isEqualTo(expected);
  }

  @Test
  void aCutSeparatesAnyTwoNumbers() {
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      double low = random.nextGaussian() * Math.pow(10, random.nextInt(-300, 300));
      double high =
          i % 2 == 0 ? Math.nextUp(low) : low + Math.abs(low) * random.nextDouble(1e-9, 3);
      for (Field field : new Field[] {NUMBER, Field.date("day", "yyyy")}) {
        assertThat(Thresholds.between(field, low, high))
            .isGreaterThanOrEqualTo(low)
            .isLessThan(high);
      }
    }
  }
}
