package org.setwise.hypergraph;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.setwise.run.InputException;

/** The things that are clustered, numbered from 0: either named, or known only by position. */
public final class Items {
  private final int size;
  private final @Nullable List<String> names;
  private final Map<String, Integer> indexOfName;

  private Items(int size, @Nullable List<String> names, Map<String, Integer> indexOfName) {
    this.size = size;
    this.names = names;
    this.indexOfName = indexOfName;
  }

  /** Items known only by position, such as the lines of a file or the leaves of a merge table. */
  public static Items positional(int size) {
    return new Items(size, null, Map.of());
  }

  /** Items with the given names; a repeated name is an {@link InputException}. */
  public static Items named(List<String> names) {
    Map<String, Integer> indexOfName = new HashMap<>(names.size() * 4 / 3 + 1);
    for (String name : names) {
      if (indexOfName.putIfAbsent(name, indexOfName.size()) != null) {
        throw new InputException("the name '" + name + "' is given to two items");
      }
    }
    return new Items(names.size(), List.copyOf(names), indexOfName);
  }

  /** The number of items. */
  public int size() {
    return size;
  }

  /** Whether the items have names of their own. */
  public boolean isNamed() {
    return names != null;
  }

  /** An item's name; for positional items, its position counted from 1. */
  public String name(int item) {
    return names == null ? Integer.toString(item + 1) : names.get(item);
  }

  /** The item that {@link #name} calls by this name, or -1. */
  public int indexOf(String name) {
    if (names != null) {
      return indexOfName.getOrDefault(name, -1);
    }
    try {
      int position = Integer.parseInt(name);
      return position >= 1 && position <= size ? position - 1 : -1;
    } catch (NumberFormatException notAPosition) {
      return -1;
    }
  }

  /** The given items, in the given order, keeping the names they are shown by. */
  public Items select(int[] items) {
    return named(Arrays.stream(items).mapToObj(this::name).toList());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Items items && size == items.size && Objects.equals(names, items.names);
  }

  @Override
  public int hashCode() {
    return 31 * size + Objects.hashCode(names);
  }
}
