package org.setwise.rough;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.rough.Expansion.Addition;
import org.setwise.rough.tolerance.IdenticalRows;
import org.setwise.rough.tolerance.ToleranceRelation;
import org.setwise.run.Run;

/**
 * The granules of a set of rows under a tolerance, and their parts under a dominance (Wu and Hu,
 * sections IV and V). Granules are found when asked for: nothing of size n by n is kept. Immutable,
 * and safe to share between threads.
 */
public final class Granulation {
  final ToleranceRelation tolerance;
  final Dominance dominance;
  final IdenticalRows identical;

  /** The granules of a graph whose items are the rows. */
  public Granulation(NeighbourGraph graph, Dominance dominance) {
    this(graph.relation(), dominance, IdenticalRows.none(graph.relation().size()));
  }

  Granulation(ToleranceRelation tolerance, Dominance dominance, IdenticalRows identical) {
    this.tolerance = tolerance;
    this.dominance = dominance;
    this.identical = identical;
  }

  /** The number of rows. */
  public int rowCount() {
    return identical.rowCount();
  }

  /** Whether a row has nothing known, and so has no granule and is in none. */
  public boolean isLeftOut(int row) {
    return identical.itemOf(row) == IdenticalRows.NONE;
  }

  /** A row's whole SU or SL granule, ascending. {@link MaximalClasses} gives those of SC. */
  public int[] granule(int row, Level level, Run run) {
    return isLeftOut(row)
        ? new int[0]
        : identical.rowsOf(reach(identical.itemOf(row), GranuleKind.of(level), run));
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
    BitSet matching = BitSets.of(matches);
    FixedBitSet expanded = new FixedBitSet(identical.itemCount());
    FixedBitSet reached = new FixedBitSet(identical.itemCount());
    List<Addition> additions = new ArrayList<>();
    for (int match : matches) {
      run.checkCancelled();
      int item = identical.itemOf(match);
      if (isLeftOut(match) || expanded.get(item)) {
        continue;
      }
      expanded.set(item);
      for (int other : reachOutside(item, kind, reached, run)) {
        reached.set(other);
        for (int row : identical.rowsOf(other)) {
          if (!matching.get(row)) {
            additions.add(addition(row, match));
          }
        }
      }
    }
    return new Expansion(additions);
  }

  /** A row as brought in by a match. */
  public Addition addition(int row, int match) {
    return new Addition(row, match, dominance.partOf(match, row));
  }

  /**
   * The items whose rows, with x itself, make the SU or SL granule of any row x of this item. The
   * item is among them unless the part {@link Part#SAME}, where the rows identical to x lie, is cut
   * away.
   */
  int[] reach(int item, GranuleKind kind, Run run) {
    int[] neighbours = tolerance.neighbours(item);
    return cut(
        item,
        isLower(kind) ? tolerance.tolerantOfAll(neighbours, neighbours, run) : neighbours,
        kind);
  }

  /** The same, without the items that are already known. */
  int[] reachOutside(int item, GranuleKind kind, FixedBitSet known, Run run) {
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
    int row = identical.firstRow(item);
    return IntArrays.filter(
        others, other -> kind.parts().contains(dominance.partOf(row, identical.firstRow(other))));
  }

  private static boolean isLower(GranuleKind kind) {
    if (kind.level() == Level.SC) {
      throw new IllegalArgumentException("A row has a family of SC granules, not one");
    }
    return kind.level() == Level.SL;
  }
}
