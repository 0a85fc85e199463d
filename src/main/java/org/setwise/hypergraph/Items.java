package org.setwise.hypergraph;

import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.options.Option;
import org.setwise.options.ValueType;
import org.setwise.run.InputException;

/** The things that are clustered, numbered from 0: either named, or known only by position. */
public final class Items {
  public static final Option<Path> LABELS =
      Option.of("labels", ValueType.FILE, "Labels")
          .means("The names, one a line, of items that an input knows only by position.")
          .optional();

  private final int size;
  private final @Nullable List<String> names;
  private final boolean ignoresCase;

  // A selection makes its index on first use.
  private volatile @Nullable Map<String, Integer> indexOfName;

  private Items(
      int size,
      @Nullable List<String> names,
      boolean ignoresCase,
      @Nullable Map<String, Integer> indexOfName) {
    this.size = size;
    this.names = names;
    this.ignoresCase = ignoresCase;
    this.indexOfName = indexOfName;
  }

  /** Items known only by position, such as the lines of a file or the leaves of a merge table. */
  public static Items positional(int size) {
    return new Items(size, null, false, Map.of());
  }

  /** Items with the given names; a repeated name is an {@link InputException}. */
  public static Items named(List<String> names) {
    return new Items(names.size(), List.copyOf(names), false, index(names));
  }

  private static Map<String, Integer> index(List<String> names) {
    Map<String, Integer> indexOfName = new HashMap<>(names.size() * 4 / 3 + 1);
    for (String name : names) {
      if (indexOfName.putIfAbsent(name, indexOfName.size()) != null) {
        throw new InputException("the name '" + name + "' is given to two items");
      }
    }
    return indexOfName;
  }

  /** The same items, whose names meet others in any letter case, as those of NEXUS do. */
  public Items ignoringCase() {
    return new Items(size, names, true, indexOfName);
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

  /** The named item with exactly this name, or -1. */
  public int indexOf(String name) {
    Map<String, Integer> index = indexOfName;
    if (index == null) {
      index = index(Objects.requireNonNull(names));
      indexOfName = index;
    }
    return index.getOrDefault(name, -1);
  }

  /**
   * For each of these items its index among others, or -1. Names meet when they are equal, or else
   * differ only as "_" from " ", which Newick files do not keep apart, or in letter case where
   * either side ignores it. Positions meet positions. They meet names only if those are just the
   * numbers 1 to n, or 0 to n - 1.
   */
  public int[] indicesIn(Items others) {
    int[] indices = new int[size];
    if (isNamed() && others.isNamed()) {
      Arrays.setAll(indices, item -> others.indexOf(name(item)));
      meetLoosely(indices, others);
    } else if (!isNamed() && !others.isNamed()) {
      Arrays.setAll(indices, item -> item < others.size ? item : -1);
    } else {
      Arrays.fill(indices, -1);
      meetNumbers(indices, others);
    }
    return indices;
  }

  private void meetLoosely(int[] indices, Items others) {
    if (Arrays.stream(indices).allMatch(index -> index >= 0)) {
      return;
    }
    UnaryOperator<String> loose =
        name ->
            (ignoresCase || others.ignoresCase ? name.toLowerCase(Locale.ROOT) : name)
                .replace('_', ' ');
    Map<String, Integer> unmet = new HashMap<>();
    for (int other : IntArrays.where(others.size, at -> indexOf(others.name(at)) < 0)) {
      unmet.putIfAbsent(loose.apply(others.name(other)), other);
    }
    for (int item : IntArrays.where(size, at -> indices[at] < 0)) {
      indices[item] = Objects.requireNonNullElse(unmet.remove(loose.apply(name(item))), -1);
    }
  }

  private void meetNumbers(int[] indices, Items others) {
    Items named = isNamed() ? this : others;
    int firstNumber = named.indexOf("0") >= 0 ? 0 : 1;
    for (int position = 0; size == others.size && position < size; position++) {
      int item = named.indexOf(Integer.toString(firstNumber + position));
      if (item < 0) {
        Arrays.fill(indices, -1);
        return;
      }
      indices[isNamed() ? item : position] = isNamed() ? position : item;
    }
  }

  /** The given distinct items, in the given order, keeping the names they are shown by. */
  public Items select(int[] items) {
    int[] chosen = items.clone();
    List<String> view =
        new AbstractList<>() {
          @Override
          public String get(int index) {
            return name(chosen[index]);
          }

          @Override
          public int size() {
            return chosen.length;
          }
        };
    return new Items(chosen.length, view, ignoresCase, null);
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
