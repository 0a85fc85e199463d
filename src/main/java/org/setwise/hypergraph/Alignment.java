package org.setwise.hypergraph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.run.InputException;

/**
 * Two clusterings, or two trees, brought onto the same items in the same order.
 *
 * @param <H> the kind of hypergraph
 * @param first the first, with its items in their old order
 * @param second the second
 */
public record Alignment<H extends Hypergraph<H>>(H first, H second) {
  /** Aligns two hypergraphs; their names are for the error that lists the odd items. */
  public static <H extends Hypergraph<H>> Alignment<H> of(
      Named<H> first, Named<H> second, ItemPolicy policy) {
    String problem = first.name() + " and " + second.name() + " have no item in common";
    return find(first, second, policy).orElseThrow(() -> new InputException(problem));
  }

  /** The same, but empty where the common items are wanted and there are none. */
  public static <H extends Hypergraph<H>> Optional<Alignment<H>> find(
      Named<H> first, Named<H> second, ItemPolicy policy) {
    H one = first.value();
    H other = second.value();
    Optional<H> reordered = reorder(other, one.items());
    if (reordered.isPresent()) {
      return Optional.of(new Alignment<>(one, reordered.get()));
    }
    if (one.items().isNamed() != other.items().isNamed()) {
      throw one.items().isNamed() ? unnamed(second, first) : unnamed(first, second);
    }
    int[] inFirst = other.items().indicesIn(one.items());
    int[] inSecond = inverse(inFirst, one.items().size());
    return switch (policy) {
      case SAME ->
          throw InputException.of(
              "%s and %s have different items: %suse %s to drop them, or %s to add them as singletons",
              first.name(),
              second.name(),
              odd(first, inSecond) + odd(second, inFirst),
              ItemPolicy.OPTION.is(ItemPolicy.COMMON),
              ItemPolicy.OPTION.is(ItemPolicy.ALL));
      case COMMON -> onCommon(one, other, inSecond);
      case ALL -> Optional.of(onAll(one, other, inFirst));
    };
  }

  /** A hypergraph with its items in the given order, if it has exactly those items. */
  public static <H extends Hypergraph<H>> Optional<H> reorder(H hypergraph, Items items) {
    if (hypergraph.items().equals(items)) {
      return Optional.of(hypergraph.withItems(items));
    }
    if (hypergraph.items().size() != items.size()) {
      return Optional.empty();
    }
    int[] indices = hypergraph.items().indicesIn(items);
    boolean allMeet = Arrays.stream(indices).allMatch(index -> index >= 0);
    return allMeet ? Optional.of(hypergraph.mapItems(items, indices)) : Optional.empty();
  }

  /** The second with its items in the first's order; other items are an error. */
  static <H extends Hypergraph<H>> H onItemsOf(H first, H second) {
    return of(new Named<>("the first", first), new Named<>("the second", second), ItemPolicy.SAME)
        .second();
  }

  private static <H extends Hypergraph<H>> Optional<Alignment<H>> onCommon(
      H first, H second, int[] inSecond) {
    int[] common = IntArrays.where(inSecond.length, i -> inSecond[i] >= 0);
    if (common.length == 0) {
      return Optional.empty();
    }
    Items items = first.items().select(common);
    int[] commonInSecond = Arrays.stream(common).map(item -> inSecond[item]).toArray();
    H other = second.mapItems(items, inverse(commonInSecond, second.items().size()));
    return Optional.of(
        new Alignment<>(first.mapItems(items, inverse(common, inSecond.length)), other));
  }

  private static <H extends Hypergraph<H>> Alignment<H> onAll(H first, H second, int[] inFirst) {
    int[] same = IntStream.range(0, first.items().size()).toArray();
    List<String> names =
        new ArrayList<>(Arrays.stream(same).mapToObj(first.items()::name).toList());
    for (int item : IntArrays.where(inFirst.length, at -> inFirst[at] < 0)) {
      inFirst[item] = names.size();
      names.add(second.items().name(item));
    }
    Items items = Items.named(names);
    return new Alignment<>(first.mapItems(items, same), second.mapItems(items, inFirst));
  }

  static int[] inverse(int[] indices, int size) {
    int[] inverse = new int[size];
    Arrays.fill(inverse, -1);
    for (int i = 0; i < indices.length; i++) {
      if (indices[i] >= 0) {
        inverse[indices[i]] = i;
      }
    }
    return inverse;
  }

  private static String odd(Named<? extends Hypergraph<?>> side, int[] inOther) {
    List<String> names =
        IntArrays.listWhere(inOther.length, item -> inOther[item] < 0, side.value().items()::name);
    return names.isEmpty() ? "" : "only " + side.name() + " has " + Names.some(names) + "; ";
  }

  private static InputException unnamed(Named<?> positional, Named<?> named) {
    return InputException.of(
        "%s knows its items only by position, and %s by name; give their names, in order, with %s",
        positional.name(), named.name(), Items.LABELS);
  }
}
