package org.setwise.rough;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The paper's definitions, word for word: every granule comes from the list of all classes. */
final class BruteForce {
  /** The twelve kinds, and one union of parts at each level. */
  static final List<GranuleKind> KINDS =
      Stream.of(Level.values())
          .flatMap(
              level ->
                  Stream.of(
                      GranuleKind.of(level),
                      GranuleKind.of(level, Part.BETTER),
                      GranuleKind.of(level, Part.WORSE),
                      GranuleKind.of(level, Part.SAME),
                      GranuleKind.of(level, Part.BETTER, Part.SAME)))
          .toList();

  private final RandomTable table;
  private final BitSet[] tolerant;
  private final List<BitSet> classes = new ArrayList<>();

  BruteForce(RandomTable table) {
    this.table = table;
    tolerant =
        IntStream.range(0, table.rows())
            .mapToObj(x -> rowsWhere(y -> table.tolerant(x, y)))
            .toArray(BitSet[]::new);
    growCliques(new BitSet(), rowsWhere(row -> !table.isBlank(row)));
  }

  /** Visits every clique once, and keeps those to which no row can be added. */
  private void growCliques(BitSet clique, BitSet tolerantOfAll) {
    if (tolerantOfAll.equals(clique) && !clique.isEmpty()) {
      classes.add(clique);
    }
    for (int row : tolerantOfAll.stream().filter(r -> r >= clique.length()).toArray()) {
      BitSet left = (BitSet) tolerantOfAll.clone();
      left.and(tolerant[row]);
      growCliques(union(clique, setOf(row)), left);
    }
  }

  static BitSet setOf(int... rows) {
    BitSet set = new BitSet();
    IntStream.of(rows).forEach(set::set);
    return set;
  }

  static BitSet union(BitSet first, BitSet second) {
    BitSet union = (BitSet) first.clone();
    union.or(second);
    return union;
  }

  BitSet rowsWhere(IntPredicate test) {
    return setOf(IntStream.range(0, table.rows()).filter(test).toArray());
  }

  List<BitSet> classes() {
    return classes;
  }

  List<BitSet> granules(int x, GranuleKind kind) {
    if (table.isBlank(x)) {
      return List.of();
    }
    List<BitSet> own = classes.stream().filter(c -> c.get(x)).toList();
    List<BitSet> whole =
        switch (kind.level()) {
          case SU -> List.of(rowsWhere(y -> own.stream().anyMatch(c -> c.get(y))));
          case SC -> own;
          case SL -> List.of(rowsWhere(y -> own.stream().allMatch(c -> c.get(y))));
        };
    return whole.stream()
        .map(g -> rowsWhere(y -> y == x || (g.get(y) && kind.parts().contains(partOf(x, y)))))
        .toList();
  }

  Part partOf(int x, int y) {
    if (table.dominates(y, x) == table.dominates(x, y)) {
      return Part.SAME;
    }
    return table.dominates(y, x) ? Part.BETTER : Part.WORSE;
  }

  Approximation approximate(BitSet set, GranuleKind kind, Form form) {
    Approximation bounds = new Approximation(new BitSet(), new BitSet(), new BitSet());
    for (int x = 0; x < table.rows(); x++) {
      for (BitSet granule : granules(x, kind)) {
        BitSet gained = form == Form.UNION ? granule : setOf(x);
        if (union(set, granule).equals(set)) {
          bounds.lower().or(gained);
        }
        if (granule.intersects(set)) {
          bounds.upper().or(gained);
        }
      }
    }
    return bounds;
  }

  /** Every union of one granule for each row of a set. */
  Set<BitSet> expansions(BitSet set, GranuleKind kind) {
    Set<BitSet> unions = Set.of(set);
    for (int x : set.stream().filter(row -> !table.isBlank(row)).toArray()) {
      Set<BitSet> next = new HashSet<>();
      for (BitSet granule : granules(x, kind)) {
        unions.forEach(earlier -> next.add(union(earlier, granule)));
      }
      unions = next;
    }
    return unions;
  }
}
