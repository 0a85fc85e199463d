package org.setwise.rough.reduct;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.Quality;
import org.setwise.run.Run;

/**
 * A set of columns with the positive region of the whole table, none of which can be dropped. It is
 * found greedily, so a smaller one may exist.
 *
 * @param members the columns, first those without which the quality would fall most
 * @param quality the share of rows in the positive region
 */
public record Reduct(List<Member> members, double quality) {
  /**
   * One column of a reduct.
   *
   * @param column its position among the {@linkplain IncompleteTable#names compared columns}
   * @param core whether the whole table needs it too, so that it is in every reduct
   * @param quality the quality of the members up to this one
   * @param qualityWithout the quality of all the other members
   */
  public record Member(int column, boolean core, Quality quality, double qualityWithout) {}

  /**
   * Starts from the core, adds the column that settles most rows until the positive region is the
   * whole table's, then drops those that later ones made needless.
   */
  public static Reduct of(Dependency dependency, Run run) {
    ReductSearch search = new ReductSearch(dependency, run);
    BitSet core = search.core();
    BitSet reduct = search.prune(search.grow(core), new BitSet());
    int[] order =
        IntArrays.sortedBy(reduct.stream(), column -> search.qualityWithout(reduct, column));
    IntFunction<Member> member =
        at -> {
          BitSet soFar = BitSets.of(Arrays.copyOf(order, at + 1));
          Quality quality =
              dependency.quality(dependency.granulate(soFar, run.inner()), run.inner());
          return new Member(
              order[at], core.get(order[at]), quality, search.qualityWithout(reduct, order[at]));
        };
    return new Reduct(run.map("scoring columns", order.length, member), search.quality(reduct));
  }

  /** Some columns, with those that must be added for the whole table's positive region. */
  public static BitSet completing(Dependency dependency, BitSet columns, Run run) {
    ReductSearch search = new ReductSearch(dependency, run);
    return search.prune(search.grow(columns), columns);
  }
}
