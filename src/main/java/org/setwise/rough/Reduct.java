package org.setwise.rough;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.run.Run;

/**
 * A set of columns with the positive region of the whole table, none of which can be dropped. It is
 * found greedily, so a smaller one may exist.
 *
 * @param steps the columns, in the order in which they were chosen
 * @param quality the share of rows in the positive region
 */
public record Reduct(List<Step> steps, double quality) {
  /**
   * One column of a reduct.
   *
   * @param column its position among the {@linkplain IncompleteTable#names compared columns}
   * @param core whether the whole table needs it too, so that it is in every reduct
   * @param quality the quality of the columns up to this one
   * @param qualityWithout the quality of the reduct's other columns
   */
  public record Step(int column, boolean core, double quality, double qualityWithout) {}

  /**
   * Adds the column that settles most rows until the positive region is the whole table's, then
   * drops those that later ones made needless. O(columns * chosen) approximations.
   */
  public static Reduct of(Dependency dependency, Run run) {
    Search search = new Search(dependency, run);
    List<Integer> chosen = search.prune(search.grow(List.of()), 0);
    Step[] steps = new Step[chosen.size()];
    run.forEach(steps.length, at -> steps[at] = search.describe(chosen, at));
    return new Reduct(List.of(steps), dependency.quality(search.goal));
  }

  /**
   * Some columns, and after them what must be added for the whole table's positive region.
   *
   * @return the positions of both
   */
  public static List<Integer> completing(Dependency dependency, List<Integer> start, Run run) {
    Search search = new Search(dependency, run);
    return search.prune(search.grow(start), start.size());
  }

  private static final class Search {
    private final Dependency dependency;
    private final Run run;
    private final List<Integer> all;
    private final BitSet goal;

    Search(Dependency dependency, Run run) {
      this.dependency = dependency;
      this.run = run;
      // With gaps, a few columns often settle no row at all; this order then breaks the tie.
      long[] separated = dependency.separatedPairs();
      all =
          IntStream.range(0, separated.length)
              .boxed()
              .sorted(Comparator.comparingLong(column -> -separated[column]))
              .toList();
      goal = dependency.positiveRegion(setOf(all), run);
    }

    List<Integer> grow(List<Integer> start) {
      List<Integer> chosen = new ArrayList<>(start);
      List<Integer> left = new ArrayList<>(all);
      left.removeAll(start);
      for (int wrong = wrongRows(setOf(chosen)); wrong > 0; ) {
        int[] wrongWith = new int[left.size()];
        Sweep.over(
            wrongWith.length,
            "choosing column " + (chosen.size() + 1),
            run,
            at -> wrongWith[at] = wrongRows(flipped(chosen, left.get(at))));
        int best = 0;
        for (int at = 1; at < wrongWith.length; at++) {
          best = wrongWith[at] < wrongWith[best] ? at : best;
        }
        wrong = wrongWith[best];
        chosen.add(left.remove(best));
      }
      return chosen;
    }

    /** Repeats until none can go, since under "half" and "sum" a column can also do harm. */
    List<Integer> prune(List<Integer> columns, int fixed) {
      List<Integer> kept = new ArrayList<>(columns);
      for (int before = -1; before != kept.size(); ) {
        before = kept.size();
        for (int at = kept.size() - 1; at >= fixed; at--) {
          if (wrongRows(flipped(kept, kept.get(at))) == 0) {
            kept.remove(at);
          }
        }
      }
      return kept;
    }

    Step describe(List<Integer> chosen, int at) {
      int column = chosen.get(at);
      return new Step(
          column,
          wrongRows(flipped(all, column)) > 0,
          dependency.quality(setOf(chosen.subList(0, at + 1)), run.inner()),
          dependency.quality(flipped(chosen, column), run.inner()));
    }

    /** The rows on which these columns and the whole table disagree. */
    private int wrongRows(BitSet columns) {
      BitSet region = dependency.positiveRegion(columns, run.inner());
      region.xor(goal);
      return region.cardinality();
    }

    private static BitSet setOf(List<Integer> columns) {
      BitSet set = new BitSet();
      columns.forEach(set::set);
      return set;
    }

    private static BitSet flipped(List<Integer> columns, int column) {
      BitSet set = setOf(columns);
      set.flip(column);
      return set;
    }
  }
}
