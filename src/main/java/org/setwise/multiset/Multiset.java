package org.setwise.multiset;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.setwise.internal.Numbers;
import org.setwise.run.InputException;

/**
 * Values, each with a count (Definition 1). Counts are non-negative reals, so that row weights and
 * tf-idf fit. Immutable; values keep the order of their first appearance.
 *
 * @param <V> the type of the values
 */
public final class Multiset<V> {
  private final Map<V, Double> counts;
  private final double size;

  private Multiset(Map<V, Double> counts) {
    counts.values().removeIf(count -> count == 0);
    this.counts = Collections.unmodifiableMap(counts);
    this.size = counts.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** The multiset that counts each value as often as it occurs. */
  public static <V> Multiset<V> of(Iterable<? extends V> values) {
    Map<V, Double> counts = new LinkedHashMap<>();
    values.forEach(value -> counts.merge(value, 1.0, Double::sum));
    return new Multiset<>(counts);
  }

  /** The multiset with these counts, which must be finite and not negative. */
  public static <V> Multiset<V> ofCounts(Map<? extends V, ? extends Number> counts) {
    Map<V, Double> checked = new LinkedHashMap<>();
    counts.forEach(
        (value, number) -> {
          double count = number.doubleValue();
          if (!(count >= 0 && Double.isFinite(count))) {
            throw new InputException("'" + value + "' cannot have the count " + number);
          }
          checked.put(value, count);
        });
    return new Multiset<>(checked);
  }

  /** The value's count, which is 0 for a value that does not occur. */
  public double count(V value) {
    return counts.getOrDefault(value, 0.0);
  }

  /** The values whose count is above 0. */
  public Set<V> values() {
    return counts.keySet();
  }

  /** The cardinality: the sum of the counts. */
  public double size() {
    return size;
  }

  public boolean isEmpty() {
    return counts.isEmpty();
  }

  /** The larger count of each value. */
  public Multiset<V> union(Multiset<V> other) {
    return combine(other, Math::max);
  }

  /** The smaller count of each value. */
  public Multiset<V> intersection(Multiset<V> other) {
    return combine(other, Math::min);
  }

  /** The arithmetic addition: the sum of each value's counts. */
  public Multiset<V> plus(Multiset<V> other) {
    return combine(other, Double::sum);
  }

  /**
   * The arithmetic subtraction: what this multiset has beyond the other. It is also the
   * perturbation of the other by this one (equation 4).
   */
  public Multiset<V> minus(Multiset<V> other) {
    return combine(other, (mine, theirs) -> Math.max(mine - theirs, 0));
  }

  /** The absolute difference of each value's counts. */
  public Multiset<V> symmetricDifference(Multiset<V> other) {
    return combine(other, (mine, theirs) -> Math.abs(mine - theirs));
  }

  /** The largest difference between two counts of one value (section 2.5). */
  public double chebyshev(Multiset<V> other) {
    return differences(other).max().orElse(0);
  }

  /** The sum of the differences between the counts (section 2.5). */
  public double manhattan(Multiset<V> other) {
    return differences(other).sum();
  }

  /** The root of the sum of the squared differences between the counts (section 2.5). */
  public double euclidean(Multiset<V> other) {
    return differences(other).reduce(0, Math::hypot);
  }

  private DoubleStream differences(Multiset<V> other) {
    return symmetricDifference(other).counts.values().stream().mapToDouble(Double::doubleValue);
  }

  private Multiset<V> combine(Multiset<V> other, DoubleBinaryOperator operation) {
    Map<V, Double> combined = new LinkedHashMap<>(counts);
    combined.putAll(other.counts);
    combined.replaceAll((value, old) -> operation.applyAsDouble(count(value), other.count(value)));
    return new Multiset<>(combined);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Multiset<?> multiset && counts.equals(multiset.counts);
  }

  @Override
  public int hashCode() {
    return counts.hashCode();
  }

  /** The paper's notation, count first: <code>{(1, d), (2, e)}</code>. */
  @Override
  public String toString() {
    return counts.entrySet().stream()
        .map(entry -> "(" + Numbers.full(entry.getValue()) + ", " + entry.getKey() + ")")
        .collect(Collectors.joining(", ", "{", "}"));
  }
}
