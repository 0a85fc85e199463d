package org.setwise.rough;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.rough.Approximator.Bounds;
import org.setwise.rough.cliques.CliqueSearch;
import org.setwise.run.Run;

/**
 * Widens one set's approximation by SU granules to that by maximal classes, without listing them.
 * The lower one asks whether some class holds a row and avoids others, which is NP-complete: each
 * search has a budget, and a row whose search spends it is undecided.
 */
record CliqueApproximation(
    Approximator method,
    Granulation granulation,
    ItemClasses classes,
    int classCode,
    Bounds bounds,
    Run run) {
  private static final String STAGE = "searching for classes";
  private static final int ROUND = 64;

  /**
   * Completes the bounds.
   *
   * @param inside the items whose SU granule, of the same parts, lies inside the set
   * @param searched the items for which a class is searched
   */
  void complete(FixedBitSet inside, FixedBitSet searched) {
    FixedBitSet open = classes.itemsMeeting(classCode).clone();
    open.and(searched);
    if (method.kind().isWhole()) {
      // A whole class is the granule of each of its members, so the two forms agree.
      searchInRounds(BitSets.members(open));
      return;
    }
    open.andNot(inside);
    forEach(open, this::searchLower);
    if (method.form() == Form.UNION) {
      FixedBitSet meeting = bounds.upper().clone();
      meeting.or(classes.itemsMeeting(classCode));
      forEach(meeting, this::uniteUpper);
    }
  }

  private void forEach(FixedBitSet items, IntConsumer task) {
    int[] members = BitSets.members(items);
    run.forEach(STAGE, members.length, at -> task.accept(members[at]));
  }

  /**
   * A whole class that is found settles all its members, which spares their searches. The rounds
   * are the same on any number of threads, and each takes items that lie far apart.
   */
  private void searchInRounds(int[] items) {
    int rounds = (items.length + ROUND - 1) / ROUND;
    for (int round = 0; round < rounds; round++) {
      run.progress(STAGE, round, rounds);
      int[] open =
          IntStream.iterate(round, at -> at < items.length, at -> at + rounds)
              .map(at -> items[at])
              .filter(item -> !bounds.lower().get(item))
              .toArray();
      run.forEach(open.length, at -> searchLower(open[at]));
    }
  }

  /** Looks for a class of the item whose chosen parts lie inside the set. */
  private void searchLower(int item) {
    int[] neighbours = granulation.tolerance.neighbours(item);
    int[] reach = granulation.cut(item, neighbours, method.kind());
    int[] avoided = IntArrays.filter(reach, other -> !classes.isInside(other, classCode));
    if (Arrays.binarySearch(avoided, item) >= 0) {
      return;
    }
    int[] allowed = IntArrays.filter(neighbours, other -> Arrays.binarySearch(avoided, other) < 0);
    boolean withMembers = method.form() == Form.UNION && !method.kind().isWhole();
    if (mayJoinLower(item, item, allowed, avoided) && withMembers) {
      for (int other : reach) {
        if (classes.isInside(other, classCode) && !bounds.lower().get(other)) {
          int[] alone = {other};
          mayJoinLower(
              item,
              other,
              granulation.tolerance.tolerantOfAll(allowed, alone, run),
              granulation.tolerance.tolerantOfAll(avoided, alone, run));
        }
      }
    }
  }

  /** Marks the member by whether a class holds both items and avoids the rest; false if none. */
  private boolean mayJoinLower(int item, int member, int[] allowed, int[] avoided) {
    run.checkCancelled();
    int[] candidates = IntArrays.filter(allowed, other -> other != item && other != member);
    CliqueSearch search =
        new CliqueSearch(granulation.tolerance, new int[] {item, member}, candidates, avoided, run);
    if (search.advance(method.searchSteps())) {
      for (int settled : method.kind().isWhole() ? search.clique() : new int[] {member}) {
        BitSets.setAtomically(bounds.lower(), settled);
      }
      return true;
    }
    if (search.gaveUp()) {
      BitSets.setAtomically(bounds.undecided(), member);
    }
    return search.gaveUp();
  }

  /** Any three mutually tolerant rows lie in some class, so this needs no search. */
  private void uniteUpper(int item) {
    GranuleKind single = method.kind().at(Level.SU);
    FixedBitSet set = classes.itemsMeeting(classCode);
    int[] fresh = granulation.reachOutside(item, single, bounds.upper(), run);
    if (fresh.length == 0) {
      return;
    }
    int[] witnesses =
        set.get(item)
            ? new int[] {item}
            : IntArrays.filter(granulation.reach(item, single, run), other -> set.get(other));
    for (int other : fresh) {
      run.checkCancelled();
      if (Arrays.stream(witnesses)
          .anyMatch(witness -> granulation.tolerance.holds(witness, other))) {
        BitSets.setAtomically(bounds.upper(), other);
      }
    }
  }
}
