package org.setwise.rough;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.options.Option;
import org.setwise.options.ValueType;
import org.setwise.rough.cliques.CliqueSearch;
import org.setwise.rough.tolerance.IdenticalRows;
import org.setwise.rough.tolerance.ToleranceRelation;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * A listing of maximal compatible classes (Wu and Hu, section IV): sets of mutually tolerant rows
 * to which no row can be added, that is, the maximal cliques of the tolerance.
 *
 * <p>They are counted first, so a listing past its budget fails before any of it is given out. A
 * short listing is kept from that count; a long one is searched again and streamed.
 */
public final class MaximalClasses {
  public static final Option<Long> MAX_CLASSES =
      Option.of("max-classes", ValueType.LONG, "Most classes")
          .atLeast(1)
          .means("With more maximal classes than this, a listing of them fails before it starts.")
          .byDefault(1_000_000L);

  /** The most ints held at a time: 32 MB. */
  private static final long HELD = 8_000_000;

  /** What an array costs beyond its elements, in ints. */
  private static final int OVERHEAD = 6;

  /** Takes classes, each with the number of the search that found it. */
  @FunctionalInterface
  public interface Sink {
    /** The rows of the class ascend. */
    void accept(int search, int[] rows);
  }

  private final IdenticalRows identical;
  private final IntFunction<@Nullable CliqueSearch> searches;
  private final long[] weights;
  private final int[][][] kept;
  private final AtomicLong count = new AtomicLong();
  private final AtomicLong weight = new AtomicLong();

  private MaximalClasses(
      IdenticalRows identical, int searchCount, IntFunction<@Nullable CliqueSearch> searches) {
    this.identical = identical;
    this.searches = searches;
    weights = new long[searchCount];
    kept = new int[searchCount][0][];
  }

  /**
   * All classes.
   *
   * @throws InputException if there are more than the budget
   */
  public static MaximalClasses of(Granulation granulation, long budget, Run run) {
    BitSet everyRow = new BitSet();
    everyRow.set(0, granulation.rowCount());
    return meeting(granulation, everyRow, budget, run);
  }

  /** The classes that hold at least one of some rows, each once. */
  public static MaximalClasses meeting(Granulation granulation, BitSet rows, long budget, Run run) {
    ToleranceRelation tolerance = granulation.tolerance;
    int[] starts = fewestNeighboursFirst(tolerance, granulation.identical.itemsMeeting(rows), run);
    int[] turn = new int[tolerance.size()];
    Arrays.fill(turn, starts.length);
    for (int at = 0; at < starts.length; at++) {
      turn[starts[at]] = at;
    }
    // A class is found from the member whose turn comes first.
    IntFunction<@Nullable CliqueSearch> searches =
        at -> {
          int[] neighbours = tolerance.neighbours(starts[at]);
          int[] later = IntArrays.filter(neighbours, other -> turn[other] > at);
          int[] earlier = IntArrays.filter(neighbours, other -> turn[other] < at);
          return new CliqueSearch(tolerance, new int[] {starts[at]}, later, earlier, run);
        };
    return new MaximalClasses(granulation.identical, starts.length, searches).counted(budget, run);
  }

  /** The SC granules of some rows: search i finds every class that holds {@code rows[i]}. */
  public static MaximalClasses around(Granulation granulation, int[] rows, long budget, Run run) {
    IdenticalRows identical = granulation.identical;
    IntFunction<@Nullable CliqueSearch> searches =
        at ->
            granulation.isLeftOut(rows[at])
                ? null
                : CliqueSearch.around(granulation.tolerance, identical.itemOf(rows[at]), run);
    return new MaximalClasses(identical, rows.length, searches).counted(budget, run);
  }

  /** Rows with many gaps come last, when few of their many neighbours are still candidates. */
  private static int[] fewestNeighboursFirst(
      ToleranceRelation tolerance, FixedBitSet chosen, Run run) {
    int[] items = BitSets.members(chosen);
    long[] keys = new long[items.length];
    run.forEach(
        "granules",
        items.length,
        at -> keys[at] = (long) tolerance.neighbours(items[at]).length << Integer.SIZE | items[at]);
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
  }

  private MaximalClasses counted(long budget, Run run) {
    run.forEach("classes", weights.length, at -> count(at, budget));
    if (weight.get() > HELD) {
      Arrays.fill(kept, new int[0][]);
    }
    return this;
  }

  private void count(int at, long budget) {
    List<int[]> classes = new ArrayList<>();
    for (CliqueSearch search = searches.apply(at); search != null && search.advance(); ) {
      if (count.incrementAndGet() > budget) {
        throw InputException.of(
            "the listing stopped at its budget of %s maximal classes: raise it (%s), or use SU or SL granules, which need no classes",
            Numbers.grouped(budget), MAX_CLASSES);
      }
      int[] clique = search.clique();
      int size = identical.rowCount(clique) + OVERHEAD;
      weights[at] += size;
      if (weight.addAndGet(size) <= HELD) {
        classes.add(identical.rowsOf(clique));
      }
    }
    kept[at] = classes.toArray(int[][]::new);
  }

  /** The number of classes in the listing. */
  public long count() {
    return count.get();
  }

  /** Gives each class as its ascending rows: in the order of their rows if few, else as found. */
  public void forEach(Run run, Consumer<int[]> sink) {
    if (weight.get() > HELD) {
      forEachBySearch(run, (search, rows) -> sink.accept(rows));
    } else {
      for (int[] rows :
          Arrays.stream(kept).flatMap(Arrays::stream).sorted(Arrays::compare).toList()) {
        run.checkCancelled();
        sink.accept(rows);
      }
    }
  }

  /** Gives the classes search by search, in an order that does not depend on the threads. */
  public void forEachBySearch(Run run, Sink sink) {
    for (int from = 0; from < weights.length; ) {
      run.progress("listing classes", from, weights.length);
      int to = from + 1;
      for (long held = weights[from]; to < weights.length && held + weights[to] <= HELD; to++) {
        held += weights[to];
      }
      if (weights[from] > HELD) {
        int at = from;
        search(at, rows -> sink.accept(at, rows));
      } else {
        list(from, to, run, sink);
      }
      from = to;
    }
  }

  private void list(int from, int to, Run run, Sink sink) {
    List<int[][]> batch = run.map(to - from, at -> classesOf(from + at));
    for (int at = from; at < to; at++) {
      for (int[] rows : batch.get(at - from)) {
        run.checkCancelled();
        sink.accept(at, rows);
      }
    }
  }

  private int[][] classesOf(int search) {
    List<int[]> classes = new ArrayList<>(Arrays.asList(kept[search]));
    if (classes.isEmpty() && weights[search] > 0) {
      search(search, classes::add);
    }
    return classes.stream().sorted(Arrays::compare).toArray(int[][]::new);
  }

  private void search(int at, Consumer<int[]> sink) {
    for (CliqueSearch search = searches.apply(at); search != null && search.advance(); ) {
      sink.accept(identical.rowsOf(search.clique()));
    }
  }
}
