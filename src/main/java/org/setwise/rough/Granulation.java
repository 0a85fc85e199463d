package org.setwise.rough;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.setwise.internal.Bits;
import org.setwise.internal.IntArrays;
import org.setwise.rough.Expansion.Addition;
import org.setwise.rough.tolerance.Twins;
import org.setwise.run.Run;

/**
 * The granules of a set of rows under a tolerance, and their parts under a dominance (Wu and Hu,
 * sections IV and V). Granules are found when asked for: nothing of size n by n is kept. Immutable,
 * and safe to share between threads.
 */
public final class Granulation {
  private final Tolerance tolerance;
  private final Dominance dominance;
  private final Twins twins;

  /** The granules of a tolerance whose items are the rows. */
  public Granulation(Tolerance tolerance, Dominance dominance) {
    this(tolerance, dominance, Twins.none(tolerance.size()));
  }

  Granulation(Tolerance tolerance, Dominance dominance, Twins twins) {
    this.tolerance = tolerance;
    this.dominance = dominance;
    this.twins = twins;
  }

  /** The number of rows. */
  public int rowCount() {
    return twins.rowCount();
  }

  /** Whether a row has nothing known, and so has no granule and is in none. */
  public boolean isLeftOut(int row) {
    return twins.itemOf(row) == Twins.NONE;
  }

  Dominance dominance() {
    return dominance;
  }

  /**
   * The whole SU or SL granule of a row, ascending. {@link MaximalClasses} gives the SC granules.
   */
  public int[] granule(int row, Level level, Run run) {
    return isLeftOut(row)
        ? new int[0]
        : twins.rowsOf(reach(twins.itemOf(row), GranuleKind.of(level), run));
  }

  /** Any granule of a row cut in three, in the order of {@link Part}. The row is in all three. */
  public int[][] parts(int row, int[] granule) {
    int[][] parts = new int[Part.values().length][granule.length];
    int[] sizes = new int[parts.length];
    for (int other : granule) {
      int own = dominance.partOf(row, other).ordinal();
      for (int part = 0; part < parts.length; part++) {
        parts[part][sizes[part]] = other;
        sizes[part] += part == own || other == row ? 1 : 0;
      }
    }
    Arrays.setAll(parts, part -> Arrays.copyOf(parts[part], sizes[part]));
    return parts;
  }

  /**
   * The rows that the SU or SL granules of the matches add to them. {@link Alternatives} does the
   * same for SC.
   *
   * @param matches rows, those first that should be named when several bring in the same row
   */
  public Expansion expand(int[] matches, GranuleKind kind, Run run) {
    BitSet matching = new BitSet();
    Arrays.stream(matches).forEach(matching::set);
    long[] expanded = Bits.empty(twins.itemCount());
    long[] reached = Bits.empty(twins.itemCount());
    List<Addition> additions = new ArrayList<>();
    for (int match : matches) {
      run.checkCancelled();
      int item = twins.itemOf(match);
      if (isLeftOut(match) || Bits.has(expanded, item)) {
        continue;
      }
      Bits.add(expanded, item);
      for (int other : reachOutside(item, kind, reached, run)) {
        Bits.add(reached, other);
        for (int row : twins.rowsOf(other)) {
          if (!matching.get(row)) {
            additions.add(addition(row, match));
          }
        }
      }
    }
    additions.sort(Comparator.comparingInt(Addition::row));
    return new Expansion(List.copyOf(additions));
  }

  /** A row as brought in by a match. */
  public Addition addition(int row, int match) {
    return new Addition(row, match, dominance.partOf(match, row));
  }

  Tolerance tolerance() {
    return tolerance;
  }

  Twins twins() {
    return twins;
  }

  /**
   * The items whose rows, with x itself, make the SU or SL granule of any row x of this item. The
   * item is among them unless the part {@link Part#SAME}, where x's twins lie, is cut away.
   */
  int[] reach(int item, GranuleKind kind, Run run) {
    int[] neighbours = tolerance.neighbours(item);
    return cut(
        item,
        isLower(kind) ? tolerance.tolerantOfAll(neighbours, neighbours, run) : neighbours,
        kind);
  }

  /** The same, without the items that are already known. */
  int[] reachOutside(int item, GranuleKind kind, long[] known, Run run) {
    int[] fresh = cut(item, tolerance.neighboursOutside(item, known), kind);
    return isLower(kind) && fresh.length > 0
        ? tolerance.tolerantOfAll(fresh, tolerance.neighbours(item), run)
        : fresh;
  }

  /** Those of some items that lie in the chosen parts, seen from this item. */
  int[] cut(int item, int[] others, GranuleKind kind) {
    if (kind.isWhole()) {
      return others;
    }
    int row = twins.firstRow(item);
    return IntArrays.filter(
        others, other -> kind.parts().contains(dominance.partOf(row, twins.firstRow(other))));
  }

  private static boolean isLower(GranuleKind kind) {
    if (kind.level() == Level.SC) {
      throw new IllegalArgumentException("A row has a family of SC granules, not one");
    }
    return kind.level() == Level.SL;
  }
}
