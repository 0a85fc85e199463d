package org.setwise.rough;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.rough.Expansion.Addition;
import org.setwise.rough.cliques.CliqueSearch;
import org.setwise.run.Run;

/**
 * The expansions of some matches at level SC (Wu and Hu, section VI): each match picks one of its
 * classes, and different picks give different unions.
 *
 * @param expansions different true expansions, the smallest first
 * @param complete whether there are no others
 */
public record Alternatives(List<Expansion> expansions, boolean complete) {
  /** Later picks merge partial unions, so more of them are followed than are asked for. */
  private static final int MIN_FOLLOWED = 256;

  /** The classes looked at for one match. */
  private static final int MAX_CLASSES = 10_000;

  /**
   * Up to {@code limit} expansions.
   *
   * @param matches rows, those first that should be named when several bring in the same row
   */
  public static Alternatives of(
      Granulation granulation, int[] matches, GranuleKind kind, int limit, Run run) {
    Builder builder = new Builder(granulation, matches, kind, Math.max(limit, MIN_FOLLOWED), run);
    for (int at = 0; at < matches.length; at++) {
      run.progress("alternatives", at, matches.length);
      if (!granulation.isLeftOut(matches[at])) {
        builder.add(matches[at]);
      }
    }
    return builder.finish(limit);
  }

  /** The rows that a match adds by picking one of its classes. */
  private record Pick(int match, int[] rows) {}

  private static final class Builder {
    private final Granulation granulation;
    private final GranuleKind kind;
    private final int followed;
    private final Run run;
    private final BitSet matching;

    /** Each different union so far, with the picks that made it grow. */
    private Map<BitSet, List<Pick>> unions = Map.of(new BitSet(), List.of());

    /** Picks that all unions share: a match's only one, and any once there are too many. */
    private final List<Pick> shared = new ArrayList<>();

    private final BitSet sharedRows = new BitSet();
    private boolean complete = true;

    Builder(Granulation granulation, int[] matches, GranuleKind kind, int followed, Run run) {
      this.granulation = granulation;
      this.kind = kind;
      this.followed = followed;
      this.run = run;
      this.matching = BitSets.of(matches);
    }

    void add(int match) {
      boolean branching = complete;
      List<BitSet> picks = picks(granulation.identical.itemOf(match), branching ? MAX_CLASSES : 1);
      if (branching && picks.size() > 1) {
        branch(match, picks);
        return;
      }
      BitSet rows = picks.get(0);
      if (!rows.isEmpty()) {
        sharedRows.or(rows);
        shared.add(new Pick(match, rows.stream().toArray()));
      }
    }

    /** The different sets of rows that the classes of an item would add. */
    private List<BitSet> picks(int item, int maxClasses) {
      if (added(granulation.reach(item, kind.at(Level.SU), run)).isEmpty()) {
        return List.of(new BitSet());
      }
      Set<BitSet> picks = new LinkedHashSet<>();
      CliqueSearch search = CliqueSearch.around(granulation.tolerance, item, run);
      for (int seen = 0; search.advance(); seen++) {
        if (seen == maxClasses || picks.size() > followed) {
          complete = false;
          break;
        }
        picks.add(added(granulation.cut(item, search.clique(), kind)));
      }
      return List.copyOf(picks);
    }

    private BitSet added(int[] items) {
      int[] rows = granulation.identical.rowsOf(items);
      return BitSets.of(IntArrays.filter(rows, row -> !matching.get(row) && !sharedRows.get(row)));
    }

    private void branch(int match, List<BitSet> picks) {
      Map<BitSet, List<Pick>> next = new LinkedHashMap<>();
      for (BitSet rows : picks) {
        run.checkCancelled();
        Pick pick = new Pick(match, rows.stream().toArray());
        for (Map.Entry<BitSet, List<Pick>> union : unions.entrySet()) {
          BitSet wider = (BitSet) union.getKey().clone();
          wider.or(rows);
          if (next.containsKey(wider)) {
            continue;
          }
          if (next.size() == followed) {
            complete = false;
            break;
          }
          List<Pick> history = new ArrayList<>(union.getValue());
          if (!wider.equals(union.getKey())) {
            history.add(pick);
          }
          next.put(wider, history);
        }
      }
      unions = next;
    }

    Alternatives finish(int limit) {
      Map<BitSet, List<Pick>> distinct = new LinkedHashMap<>();
      unions.forEach(
          (rows, history) -> {
            BitSet all = (BitSet) rows.clone();
            all.or(sharedRows);
            distinct.putIfAbsent(all, history);
          });
      List<Expansion> expansions =
          distinct.entrySet().stream()
              .sorted(Map.Entry.comparingByKey(Builder::smallerFirst))
              .limit(limit)
              .map(union -> expansion(union.getValue()))
              .toList();
      return new Alternatives(expansions, complete && distinct.size() <= limit);
    }

    private static int smallerFirst(BitSet first, BitSet second) {
      int bySize = Integer.compare(first.cardinality(), second.cardinality());
      return bySize != 0
          ? bySize
          : Arrays.compare(first.stream().toArray(), second.stream().toArray());
    }

    private Expansion expansion(List<Pick> history) {
      List<Pick> picks = new ArrayList<>(history);
      picks.addAll(shared);
      BitSet seen = new BitSet();
      List<Addition> additions = new ArrayList<>();
      for (Pick pick : picks) {
        for (int row : IntArrays.filter(pick.rows(), other -> !seen.get(other))) {
          seen.set(row);
          additions.add(granulation.addition(row, pick.match()));
        }
      }
      return new Expansion(additions);
    }
  }
}
