package org.setwise.rough.cliques;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.internal.Heap;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.rough.tolerance.ToleranceRelation;
import org.setwise.run.Run;

/**
 * Steps through the maximal cliques that hold some seed items, take their other members from some
 * candidates, and could not take any of the excluded items either.
 *
 * <p>This is Bron and Kerbosch's search with Tomita's pivot, on a matrix with a column for each
 * candidate alone (after Eppstein and Strash) and an explicit stack. Candidates that are tolerant
 * of all the others join at once, which spares a level for each member of a large class.
 */
public final class CliqueSearch {
  private static final int STEPS_BETWEEN_CHECKS = 64;

  /** Below this many matrix rows the memory is not worth a look. */
  private static final int SMALL = 4096;

  /**
   * One node of the search, with Bron and Kerbosch's sets: {@code taken} is R and {@code open} is
   * P. X is {@code passed}, with the first {@code outsiders} of {@link #outside}.
   */
  private static final class Frame {
    private final FixedBitSet taken;
    private final FixedBitSet open;
    private final FixedBitSet passed;
    private final FixedBitSet branches;
    private int outsiders;

    Frame(FixedBitSet taken, FixedBitSet open, FixedBitSet passed, int outsiders) {
      this.taken = taken;
      this.open = open;
      this.passed = passed;
      this.outsiders = outsiders;
      branches = new FixedBitSet(open.length());
    }
  }

  private final int[] seeds;
  private final int[] candidates;
  private final Run run;
  private final Deque<Frame> stack = new ArrayDeque<>();
  private FixedBitSet[] matrix = {};
  private int[] outside = {};
  private FixedBitSet found = new FixedBitSet(0);
  private boolean rootIsClique;
  private long steps;

  /** The seeds are tolerant of each other, and the rest is all their common neighbours. */
  public CliqueSearch(
      ToleranceRelation tolerance, int[] seeds, int[] candidates, int[] excluded, Run run) {
    this.seeds = seeds;
    this.candidates = candidates;
    this.run = run;
    if (tolerance.tolerantOfAll(excluded, candidates, run).length > 0) {
      return;
    }
    int[] items = Arrays.copyOf(candidates, candidates.length + excluded.length);
    System.arraycopy(excluded, 0, items, candidates.length, excluded.length);
    if (items.length > SMALL) {
      // The matrix, and twice as much while it is built or searched.
      Heap.require(
          3.0 * run.threads() * items.length * candidates.length / Byte.SIZE,
          "searching a granule of " + Numbers.grouped(items.length) + " different rows for classes",
          "raise lambda, use the levels SU and SL");
    }
    matrix = tolerance.matrix(items, candidates, run);
    outside = new int[excluded.length];
    Arrays.setAll(outside, i -> candidates.length + i);
    int size = candidates.length;
    FixedBitSet none = new FixedBitSet(size);
    rootIsClique =
        enter(new Frame(none.clone(), BitSets.full(size), none, outside.length), none.clone());
  }

  /** The search of all the maximal cliques that hold an item. */
  public static CliqueSearch around(ToleranceRelation tolerance, int item, Run run) {
    int[] others = IntArrays.filter(tolerance.neighbours(item), other -> other != item);
    return new CliqueSearch(tolerance, new int[] {item}, others, new int[0], run);
  }

  /** Moves to the next clique, unless there is none. */
  public boolean advance() {
    return advance(Long.MAX_VALUE);
  }

  /** The same, but gives up once the search has taken this many steps. */
  public boolean advance(long maxSteps) {
    if (rootIsClique) {
      rootIsClique = false;
      return true;
    }
    while (!stack.isEmpty()) {
      Frame parent = stack.peek();
      int next = parent.branches.nextSetBit(0);
      if (next == DocIdSetIterator.NO_MORE_DOCS) {
        stack.pop();
      } else if (steps >= maxSteps) {
        return false;
      } else if (branch(parent, next)) {
        return true;
      }
    }
    return false;
  }

  /** After {@link #advance} has said no: whether that was because the steps ran out. */
  public boolean gaveUp() {
    return !stack.isEmpty();
  }

  /** The items of the current clique, in no order. */
  public int[] clique() {
    int[] positions = BitSets.members(found);
    int[] clique = Arrays.copyOf(seeds, seeds.length + positions.length);
    for (int i = 0; i < positions.length; i++) {
      clique[seeds.length + i] = candidates[positions[i]];
    }
    return clique;
  }

  private boolean branch(Frame parent, int next) {
    if (++steps % STEPS_BETWEEN_CHECKS == 0) {
      run.checkCancelled();
    }
    parent.branches.clear(next);
    parent.open.clear(next);
    Frame child =
        new Frame(
            parent.taken.clone(), parent.open.clone(), parent.passed.clone(), parent.outsiders);
    parent.passed.set(next);
    child.open.and(matrix[next]);
    FixedBitSet joining = new FixedBitSet(candidates.length);
    joining.set(next);
    return enter(child, joining);
  }

  /** Completes a node, and stacks it if it must branch. True if it is a maximal clique. */
  private boolean enter(Frame frame, FixedBitSet joining) {
    int[] open = BitSets.members(frame.open);
    int left = open.length;
    int pivot = -1;
    int fewestBranches = Integer.MAX_VALUE;
    for (int member : open) {
      int missed = (int) FixedBitSet.andNotCount(frame.open, matrix[member]);
      if (missed == 0) {
        joining.set(member);
        left--;
      } else if (missed + 1 < fewestBranches) {
        fewestBranches = missed + 1;
        pivot = member;
      }
    }
    frame.taken.or(joining);
    frame.open.andNot(joining);
    int kept = keepOutsiders(frame, joining);
    int[] passed = keepPassed(frame, joining);
    for (int i = 0; i < kept + passed.length && fewestBranches > 0; i++) {
      int rival = i < kept ? outside[i] : passed[i - kept];
      int missed = (int) FixedBitSet.andNotCount(frame.open, matrix[rival]);
      if (missed < fewestBranches) {
        fewestBranches = missed;
        pivot = rival;
      }
    }
    if (fewestBranches == 0) {
      return false;
    }
    if (left == 0) {
      found = frame.taken;
      return true;
    }
    frame.branches.or(frame.open);
    frame.branches.andNot(matrix[pivot]);
    if (pivot < candidates.length && frame.open.get(pivot)) {
      frame.branches.set(pivot);
    }
    stack.push(frame);
    return false;
  }

  /** Moves the outsiders that are tolerant of all who join to the front of their list. */
  private int keepOutsiders(Frame frame, FixedBitSet joining) {
    int kept = 0;
    for (int i = 0; i < frame.outsiders; i++) {
      int outsider = outside[i];
      if (FixedBitSet.andNotCount(joining, matrix[outsider]) == 0) {
        outside[i] = outside[kept];
        outside[kept++] = outsider;
      }
    }
    frame.outsiders = kept;
    return kept;
  }

  private int[] keepPassed(Frame frame, FixedBitSet joining) {
    for (int member : BitSets.members(frame.passed)) {
      if (FixedBitSet.andNotCount(joining, matrix[member]) > 0) {
        frame.passed.clear(member);
      }
    }
    return BitSets.members(frame.passed);
  }
}
