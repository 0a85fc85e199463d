package org.setwise.multiset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.setwise.multiset.PaperExamplesTest.aggregate;
import static org.setwise.multiset.Perturbation.BRAY_CURTIS;
import static org.setwise.multiset.Perturbation.STEINHAUS;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Corollaries 1 to 7 of Krawczak and Szkatuła, and the axioms of an aggregation. */
class CorollariesTest {
  private static final Offset<Double> ROUNDING = within(1e-12);

  @Provide
  Arbitrary<Multiset<Integer>> multisets() {
    return Arbitraries.integers().between(0, 4).list().ofMaxSize(8).map(Multiset::of);
  }

  @Provide
  Arbitrary<Description<Integer>> objects() {
    return multisets().list().ofSize(3).map(Description::new);
  }

  @Property(seed = "1", tries = 200)
  void corollaries1And2(
      @ForAll Perturbation type,
      @ForAll("multisets") Multiset<Integer> first,
      @ForAll("multisets") Multiset<Integer> second) {
    double measure = type.of(first, second);
    assertThat(measure).isBetween(0.0, 1.0);
    assertThat(measure == 0).isEqualTo(first.intersection(second).equals(first));
    assertThat(measure == 1).isEqualTo(second.isEmpty() && !first.isEmpty());
  }

  @Property(seed = "2", tries = 200)
  void corollaries3And4(
      @ForAll("multisets") Multiset<Integer> first, @ForAll("multisets") Multiset<Integer> second) {
    double difference = first.symmetricDifference(second).size();
    assertThat(bothWays(BRAY_CURTIS, first, second) * first.plus(second).size())
        .isCloseTo(difference, ROUNDING);
    assertThat(bothWays(STEINHAUS, first, second) * first.union(second).size())
        .isCloseTo(difference, ROUNDING);
  }

  @Property(seed = "3", tries = 200)
  void steinhausObeysTheTriangleInequality(
      @ForAll("multisets") Multiset<Integer> first,
      @ForAll("multisets") Multiset<Integer> between,
      @ForAll("multisets") Multiset<Integer> last) {
    assertThat(bothWays(STEINHAUS, first, last))
        .isLessThanOrEqualTo(
            bothWays(STEINHAUS, first, between) + bothWays(STEINHAUS, between, last) + 1e-12);
  }

  @Property(seed = "4", tries = 200)
  void corollary5(
      @ForAll Perturbation type,
      @ForAll Aggregation aggregation,
      @ForAll("objects") Description<Integer> first,
      @ForAll("objects") Description<Integer> second) {
    Measure measure = new Measure(type, PerturbationDirection.BOTH, new Aggregator(aggregation));
    MutualPerturbation comparison = measure.compare(first, second);
    assertThat(comparison.forward())
        .isBetween(0.0, 1.0)
        .isEqualTo(measure.compare(second, first).backward());
    assertThat(comparison.distance())
        .isCloseTo(comparison.forward() + comparison.backward(), ROUNDING);
  }

  @Property(seed = "5", tries = 200)
  void corollaries6And7ForTheMean(
      @ForAll("objects") Description<Integer> first,
      @ForAll("objects") Description<Integer> second) {
    MutualPerturbation comparison =
        new Measure(BRAY_CURTIS, PerturbationDirection.BOTH, new Aggregator(Aggregation.MEAN))
            .compare(first, second);
    double similarity = 0;
    for (int at = 0; at < 3; at++) {
      Multiset<Integer> one = first.multisets().get(at);
      Multiset<Integer> other = second.multisets().get(at);
      double sizes = one.size() + other.size();
      similarity += (sizes == 0 ? 1 : 2 * one.intersection(other).size() / sizes) / 3;
    }
    assertThat(comparison.distance()).isBetween(0.0, 1.0);
    assertThat(comparison.forward() + comparison.backward()).isCloseTo(1 - similarity, ROUNDING);
    assertThat(comparison.similarity()).isCloseTo(similarity, ROUNDING);
  }

  @Test
  void corollary6FailsForTheMaximum() {
    Multiset<Integer> one = Multiset.of(List.of(1));
    Multiset<Integer> none = Multiset.of(List.of());
    Measure maximum =
        new Measure(STEINHAUS, PerturbationDirection.BOTH, new Aggregator(Aggregation.MAXIMUM));
    MutualPerturbation comparison =
        maximum.compare(
            new Description<>(List.of(one, none)), new Description<>(List.of(none, one)));
    assertThat(comparison.distance()).isEqualTo(2);
  }

  @Property(seed = "6", tries = 200)
  void aggregationAxioms(
      @ForAll Aggregation aggregation,
      @ForAll @DoubleRange(max = 1) double p,
      @ForAll @DoubleRange(max = 1) double q,
      @ForAll boolean negativeExponent) {
    Aggregator aggregator =
        aggregation == Aggregation.POWER_MEAN
            ? new Aggregator(aggregation, negativeExponent ? -1 : 3)
            : new Aggregator(aggregation);
    assertThat(aggregate(aggregator, p, p, p)).isCloseTo(p, ROUNDING);
    assertThat(aggregate(aggregator, p, q))
        .isEqualTo(aggregate(aggregator, q, p))
        .isBetween(Math.min(p, q) - 1e-12, Math.max(p, q) + 1e-12)
        .isGreaterThanOrEqualTo(aggregate(aggregator, p / 2, q));
  }

  private static double bothWays(
      Perturbation type, Multiset<Integer> first, Multiset<Integer> second) {
    return type.of(first, second) + type.of(second, first);
  }
}
