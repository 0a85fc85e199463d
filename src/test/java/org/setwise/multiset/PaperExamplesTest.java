package org.setwise.multiset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.setwise.multiset.Perturbation.BRAY_CURTIS;
import static org.setwise.multiset.Perturbation.STEINHAUS;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.setwise.run.InputException;

/** The worked numbers of sections 2 and 3 of Krawczak and Szkatuła. */
class PaperExamplesTest {
  /** One value for each character. */
  private static Multiset<Character> bag(String values) {
    return Multiset.of(values.chars().mapToObj(value -> (char) value).toList());
  }

  private static Description<Character> object(String first, String second) {
    return new Description<>(List.of(bag(first), bag(second)));
  }

  @Test
  void fiveOperations() {
    Multiset<Character> first = bag("aabbbc");
    Multiset<Character> second = bag("aaabd");
    assertThat(first.union(second)).isEqualTo(bag("aaabbbcd"));
    assertThat(first.intersection(second)).isEqualTo(bag("aab"));
    assertThat(first.plus(second)).isEqualTo(bag("aaaaabbbbcd"));
    assertThat(first.minus(second)).isEqualTo(bag("bbc"));
    assertThat(first.symmetricDifference(second)).isEqualTo(bag("abbcd"));
    assertThat(bag("babb")).isEqualTo(Multiset.ofCounts(Map.of('a', 1, 'b', 3, 'c', 0)));
  }

  @Test
  void example1() {
    assertThat(bag("ae").minus(bag("adeee")).isEmpty()).isTrue();
    assertThat(bag("adeee").minus(bag("ae"))).hasToString("{(1, d), (2, e)}");
  }

  @Test
  void example2() {
    assertThat(BRAY_CURTIS.of(bag("ae"), bag("adeee"))).isZero();
    assertThat(BRAY_CURTIS.of(bag("adeee"), bag("ae"))).isEqualTo(3.0 / 7);
  }

  @Test
  void section24OneValue() {
    double[][] forwardThenBackwardByType = {
      {1, 1.0 / 3, 0, 0, 0, 0}, {0, 0, 0, 1.0 / 5, 2.0 / 6, 3.0 / 7},
      {1, 1.0 / 2, 0, 0, 0, 0}, {0, 0, 0, 1.0 / 3, 2.0 / 4, 3.0 / 5}
    };
    for (Perturbation type : Perturbation.values()) {
      int first = type == BRAY_CURTIS ? 0 : 2;
      for (int count = 0; count <= 5; count++) {
        assertThat(type.ofCounts(2, count)).isEqualTo(forwardThenBackwardByType[first][count]);
        assertThat(type.ofCounts(count, 2)).isEqualTo(forwardThenBackwardByType[first + 1][count]);
      }
    }
  }

  @Test
  void section24TwoValues() {
    for (int a = 0; a <= 4; a++) {
      for (int b = 0; b <= 4; b++) {
        double measure = STEINHAUS.of(bag("a".repeat(a) + "b".repeat(b)), bag("aabb"));
        assertThat(measure > 0).isEqualTo(a > 2 || b > 2);
      }
    }
  }

  @Test
  void section25() {
    Multiset<Character> first = bag("aabbb");
    Multiset<Character> second = bag("aaab");
    assertThat(first.minus(second)).isEqualTo(bag("bb"));
    assertThat(second.minus(first)).isEqualTo(bag("a"));
    assertThat(first.chebyshev(second)).isEqualTo(2);
    assertThat(first.manhattan(second)).isEqualTo(3);
    assertThat(first.euclidean(second)).isCloseTo(Math.sqrt(5), within(1e-15));
  }

  @Test
  void example3() {
    assertThat(object("113", "11").multisets()).hasToString("[{(2, 1), (1, 3)}, {(2, 1)}]");
  }

  @Test
  void section33Students() {
    Description<Character> first =
        Description.ofGroup(List.of(object("4545", "4544"), object("5555", "544")));
    assertThat(first).isEqualTo(object("44555555", "4444455"));
    Description<Character> second = object("23333334", "33334");
    assertThat(first.minus(second)).isEqualTo(object("4555555", "444455"));
    assertThat(second.minus(first)).isEqualTo(object("2333333", "3333"));

    // Equation 15 on those multisets, which the paper leaves to the reader.
    MutualPerturbation comparison =
        new Measure(BRAY_CURTIS, PerturbationDirection.BOTH, new Aggregator(Aggregation.MEAN))
            .compare(first, second);
    assertThat(comparison.forward()).isCloseTo((7.0 / 16 + 6.0 / 12) / 2, within(1e-15));
    assertThat(comparison.backward()).isCloseTo((7.0 / 16 + 4.0 / 12) / 2, within(1e-15));
  }

  @Test
  void fiveAggregations() {
    assertThat(aggregate(new Aggregator(Aggregation.MINIMUM), 0.3, 0.4)).isEqualTo(0.3);
    assertThat(aggregate(new Aggregator(Aggregation.MAXIMUM), 0.3, 0.4)).isEqualTo(0.4);
    assertThat(aggregate(new Aggregator(Aggregation.MEAN), 0.25, 0.5)).isEqualTo(0.375);
    assertThat(aggregate(new Aggregator(Aggregation.POWER_MEAN, 2), 0.1, 0.7))
        .isCloseTo(0.5, within(1e-15));
    Measure weighted =
        new Measure(
            STEINHAUS, PerturbationDirection.FORWARD, new Aggregator(Aggregation.WEIGHTED_MEAN));
    assertThat(weighted.compare(object("a", "ab"), object("", "a"), 3, 1).distance())
        .isEqualTo((3 * 1.0 + 0.5) / 4);
  }

  @Test
  void emptyMultisetsAreAtZero() {
    assertThat(STEINHAUS.of(bag(""), bag(""))).isZero();
    assertThat(Measure.DEFAULT.compare(object("", ""), object("", "")).distance()).isZero();
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> Multiset.ofCounts(Map.of("a", -1)))
        .isInstanceOf(InputException.class)
        .hasMessage("'a' cannot have the count -1");
    assertThatThrownBy(() -> object("a", "b").join(new Description<>(List.of(bag("a")))))
        .hasMessage("one object has 2 multisets, the other 1");
    assertThatThrownBy(() -> Measure.DEFAULT.compare(object("a", "b"), object("a", "b"), 1, 2))
        .hasMessage("weights need the option 'aggregation=weighted-mean'");
    assertThatThrownBy(() -> new Aggregator(Aggregation.POWER_MEAN, 0))
        .hasMessageContaining("exponent");
  }

  /** The aggregate of measures that weigh the same. */
  static double aggregate(Aggregator aggregator, double... measures) {
    double state = aggregator.start();
    for (double measure : measures) {
      state = aggregator.add(state, 1, measure);
    }
    return aggregator.finish(state, measures.length);
  }
}
