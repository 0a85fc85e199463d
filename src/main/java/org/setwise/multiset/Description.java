package org.setwise.multiset;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.setwise.run.InputException;

/**
 * An object, or a group of objects, as one multiset for each attribute (Definitions 4 and 8).
 *
 * @param <V> the type of the values
 */
public record Description<V>(List<Multiset<V>> multisets) {
  public Description {
    multisets = List.copyOf(multisets);
  }

  /** The description of a group: the join of its members (Definition 8). */
  public static <V> Description<V> ofGroup(List<Description<V>> members) {
    return members.stream()
        .reduce(Description::join)
        .orElseThrow(() -> new InputException("a group needs at least one member"));
  }

  /** Both objects, or both versions of one, together (equation 12). */
  public Description<V> join(Description<V> other) {
    return pairwise(other, Multiset::plus);
  }

  /** What this object has beyond the other: its perturbation of the other (equations 13, 20). */
  public Description<V> minus(Description<V> other) {
    return pairwise(other, Multiset::minus);
  }

  /** What the two objects share. */
  public Description<V> intersection(Description<V> other) {
    return pairwise(other, Multiset::intersection);
  }

  private Description<V> pairwise(Description<V> other, BinaryOperator<Multiset<V>> operation) {
    if (multisets.size() != other.multisets.size()) {
      throw new InputException(
          "one object has " + multisets.size() + " multisets, the other " + other.multisets.size());
    }
    return new Description<>(
        IntStream.range(0, multisets.size())
            .mapToObj(at -> operation.apply(multisets.get(at), other.multisets.get(at)))
            .toList());
  }
}
