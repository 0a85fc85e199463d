package org.setwise.rough.reduct;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.run.Run;

/** The steps towards a {@link Reduct}. */
final class ReductSearch {
  private static final int WIDE = 256;

  /** The quality of some columns, and the rows on which they and the whole table disagree. */
  private record Score(double quality, int wrongRows) {}

  /** The columns {@code from} (inclusive) to {@code to} (exclusive). */
  private record Block(int from, int to) {}

  private final Dependency dependency;
  private final Run run;
  private final BitSet all = new BitSet();
  private final BitSet goal;
  private final Map<BitSet, Score> scores = new ConcurrentHashMap<>();

  /** With gaps, a few columns often settle no row at all; this order then breaks the tie. */
  private final int[] mostDiscerningFirst;

  ReductSearch(Dependency dependency, Run run) {
    this.dependency = dependency;
    this.run = run;
    long[] separated = dependency.separatedPairs();
    mostDiscerningFirst =
        IntArrays.sortedBy(
            IntStream.range(0, separated.length), column -> (double) -separated[column]);
    all.set(0, separated.length);
    goal = dependency.positiveRegion(all, run);
  }

  /**
   * The core, found by halving: a block that the table can do without holds none of it. That misses
   * nothing as long as more columns never make rows more alike.
   */
  BitSet core() {
    BitSet core = new BitSet();
    List<Block> blocks = all.isEmpty() ? List.of() : List.of(new Block(0, all.length()));
    while (!blocks.isEmpty()) {
      List<BitSet> rests = blocks.stream().map(b -> without(all, b.from(), b.to())).toList();
      int[] wrong = wrongRows(rests, "finding the core");
      List<Block> halves = new ArrayList<>();
      for (int at = 0; at < wrong.length; at++) {
        Block block = blocks.get(at);
        int middle = (block.from() + block.to()) >>> 1;
        if (wrong[at] > 0 && middle == block.from()) {
          core.set(middle);
        } else if (wrong[at] > 0) {
          halves.addAll(List.of(new Block(block.from(), middle), new Block(middle, block.to())));
        }
      }
      blocks = halves;
    }
    return core;
  }

  /** Adds the best column until no row is wrong. */
  BitSet grow(BitSet start) {
    BitSet chosen = start;
    while (score(chosen).wrongRows() > 0) {
      int[] ranking = bestFirst(chosen);
      // Ranking a wide table is costly, so one ranking may double the columns.
      int wanted = ranking.length > WIDE ? 2 * chosen.cardinality() : 0;
      chosen = with(chosen, ranking[0]);
      for (int at = 1; at < WIDE && chosen.cardinality() < wanted; at++) {
        BitSet wider = with(chosen, ranking[at]);
        chosen = score(wider).wrongRows() < score(chosen).wrongRows() ? wider : chosen;
      }
    }
    return chosen;
  }

  /** The other columns, by the rows that would be wrong after adding each. */
  private int[] bestFirst(BitSet chosen) {
    int[] others = IntArrays.filter(mostDiscerningFirst, column -> !chosen.get(column));
    String stage = "choosing column " + (chosen.cardinality() + 1);
    List<Score> wider = run.map(stage, others.length, at -> measure(with(chosen, others[at])));
    int[] places =
        IntArrays.sortedBy(IntStream.range(0, others.length), at -> wider.get(at).wrongRows());
    return IntStream.of(places).map(at -> others[at]).toArray();
  }

  /** Drops the columns that can go, the least discerning first, but never the fixed ones. */
  BitSet prune(BitSet columns, BitSet fixed) {
    BitSet kept = columns;
    for (int before = -1; before != kept.cardinality(); ) {
      BitSet start = kept;
      before = start.cardinality();
      int[] loose =
          IntArrays.filter(mostDiscerningFirst, column -> start.get(column) && !fixed.get(column));
      int[] wrong =
          wrongRows(
              IntStream.of(loose).mapToObj(column -> without(start, column)).toList(),
              "dropping columns");
      for (int at = loose.length - 1; at >= 0; at--) {
        if (wrong[at] == 0 && score(without(kept, loose[at])).wrongRows() == 0) {
          kept = without(kept, loose[at]);
        }
      }
    }
    return kept;
  }

  double quality(BitSet columns) {
    return score(columns).quality();
  }

  double qualityWithout(BitSet columns, int column) {
    return quality(without(columns, column));
  }

  private int[] wrongRows(List<BitSet> subsets, String stage) {
    int[] wrong = new int[subsets.size()];
    run.forEach(stage, wrong.length, at -> wrong[at] = score(subsets.get(at)).wrongRows());
    return wrong;
  }

  private Score score(BitSet columns) {
    Score score = Objects.requireNonNullElseGet(scores.get(columns), () -> measure(columns));
    scores.put(columns, score);
    return score;
  }

  private Score measure(BitSet columns) {
    BitSet region = dependency.positiveRegion(columns, run.inner());
    double quality = dependency.quality(region);
    region.xor(goal);
    return new Score(quality, region.cardinality());
  }

  private static BitSet with(BitSet columns, int column) {
    BitSet more = (BitSet) columns.clone();
    more.set(column);
    return more;
  }

  private static BitSet without(BitSet columns, int column) {
    return without(columns, column, column + 1);
  }

  private static BitSet without(BitSet columns, int from, int to) {
    BitSet rest = (BitSet) columns.clone();
    rest.clear(from, to);
    return rest;
  }
}
