package org.setwise.rough;

import static org.assertj.core.api.Assertions.assertThat;
import static org.setwise.rough.BruteForce.setOf;
import static org.setwise.rough.BruteForce.union;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.options.Settings;
import org.setwise.rough.Expansion.Addition;
import org.setwise.rough.reduct.Dependency;
import org.setwise.rough.reduct.Reduct;
import org.setwise.rough.tolerance.ToleranceRelation;
import org.setwise.run.Run;
import org.setwise.table.NominalColumn;

class BruteForceAgreementTest {
  private static final Run RUN = Run.single();
  private static final long BUDGET = Settings.NONE.get(MaximalClasses.MAX_CLASSES);

  private static RandomTable small(Random random) {
    return new RandomTable(random, random.nextInt(13), 2 + random.nextInt(10));
  }

  @Property(tries = 200, seed = "1", shrinking = ShrinkingMode.OFF)
  void granulesAndClasses(@ForAll Random random) {
    RandomTable table = small(random);
    BruteForce truth = new BruteForce(table);
    Granulation granulation = table.granulate(RUN);
    assertThat(listed(MaximalClasses.of(granulation, BUDGET, RUN)))
        .containsExactlyElementsOf(truth.classes());
    BitSet some = truth.rowsWhere(row -> random.nextInt(3) == 0);
    assertThat(listed(MaximalClasses.meeting(granulation, some, BUDGET, RUN)))
        .containsExactlyElementsOf(truth.classes().stream().filter(some::intersects).toList());
    for (int row = 0; row < table.rows(); row++) {
      for (GranuleKind kind : BruteForce.KINDS) {
        assertThat(granules(granulation, row, kind))
            .containsExactlyInAnyOrderElementsOf(truth.granules(row, kind));
      }
    }
  }

  static List<BitSet> listed(MaximalClasses classes) {
    List<BitSet> listed = new ArrayList<>();
    classes.forEach(RUN, rows -> listed.add(setOf(rows)));
    assertThat(classes.count()).isEqualTo(listed.size());
    return listed;
  }

  static List<BitSet> granules(Granulation granulation, int row, GranuleKind kind) {
    List<int[]> whole = new ArrayList<>();
    if (kind.level() == Level.SC) {
      MaximalClasses.around(granulation, new int[] {row}, BUDGET, RUN)
          .forEachBySearch(RUN, (search, rows) -> whole.add(rows));
    } else {
      whole.add(granulation.granule(row, kind.level(), RUN));
    }
    return whole.stream()
        .filter(granule -> granule.length > 0)
        .map(granule -> granulation.parts(row, granule))
        .map(parts -> kind.parts().stream().map(part -> setOf(parts[part.ordinal()])))
        .map(parts -> parts.reduce(new BitSet(), BruteForce::union))
        .toList();
  }

  @Property(tries = 200, seed = "2", shrinking = ShrinkingMode.OFF)
  void approximationsOfEveryKindInBothForms(@ForAll Random random) {
    RandomTable table = small(random);
    BruteForce truth = new BruteForce(table);
    Granulation granulation = table.granulate(RUN);
    int[] classes = IntStream.range(0, table.rows()).map(r -> random.nextInt(7) / 3).toArray();
    for (GranuleKind kind : BruteForce.KINDS) {
      for (Form form : Form.values()) {
        Approximator method = new Approximator(kind, form, 1000);
        List<Approximation> found = method.ofClasses(granulation, classes, 3, RUN);
        for (int c = 0; c < 3; c++) {
          int code = c;
          BitSet set = truth.rowsWhere(row -> classes[row] == code);
          assertThat(found.get(c))
              .as("%s %s", kind.symbol(), form)
              .isEqualTo(truth.approximate(set, kind, form))
              .isEqualTo(method.of(granulation, set, RUN));
        }
      }
    }
  }

  @Property(tries = 200, seed = "3", shrinking = ShrinkingMode.OFF)
  void pointwiseApproximationsAreMadeOfTheirParts(@ForAll Random random) {
    RandomTable table = new RandomTable(random, 30, 12);
    Granulation granulation = table.granulate(RUN);
    BitSet set = setOf(random.ints(45, 0, 30).toArray());
    for (Level level : Level.values()) {
      BitSet inAllLowers = (BitSet) set.clone();
      BitSet inAnyUpper = new BitSet();
      for (Part part : Part.values()) {
        Approximation bounds = pointwise(GranuleKind.of(level, part)).of(granulation, set, RUN);
        inAllLowers.and(bounds.lower());
        inAnyUpper.or(bounds.upper());
      }
      Approximation whole = pointwise(GranuleKind.of(level)).of(granulation, set, RUN);
      assertThat(whole.upper()).isEqualTo(inAnyUpper);
      if (level != Level.SC) {
        assertThat(whole.lower()).isEqualTo(inAllLowers);
      }
    }
  }

  private static Approximator pointwise(GranuleKind kind) {
    return new Approximator(kind, Form.POINTWISE, 1000);
  }

  @Property(tries = 200, seed = "4", shrinking = ShrinkingMode.OFF)
  void expansionsNameAMatchThatBringsEachRowIn(@ForAll Random random) {
    RandomTable table = small(random);
    BruteForce truth = new BruteForce(table);
    Granulation granulation = table.granulate(RUN);
    BitSet set = truth.rowsWhere(row -> random.nextInt(3) == 0);
    int[] matches = set.stream().toArray();
    for (GranuleKind kind : BruteForce.KINDS) {
      List<Expansion> found = expansions(granulation, matches, kind);
      assertThat(found.stream().map(expansion -> union(set, added(expansion))))
          .containsExactlyInAnyOrderElementsOf(truth.expansions(set, kind));
      for (Addition addition : found.stream().flatMap(e -> e.additions().stream()).toList()) {
        int[] bringing =
            set.stream()
                .filter(x -> truth.granules(x, kind).stream().anyMatch(g -> g.get(addition.row())))
                .limit(kind.level() == Level.SC ? matches.length : 1)
                .toArray();
        assertThat(bringing).contains(addition.match());
        assertThat(addition.part()).isEqualTo(truth.partOf(addition.match(), addition.row()));
        assertThat(set.get(addition.row())).isFalse();
      }
    }
  }

  static List<Expansion> expansions(Granulation granulation, int[] matches, GranuleKind kind) {
    if (kind.level() != Level.SC) {
      return List.of(granulation.expand(matches, kind, RUN));
    }
    Alternatives alternatives = Alternatives.of(granulation, matches, kind, 1000, RUN);
    assertThat(alternatives.complete()).isTrue();
    return alternatives.expansions();
  }

  static BitSet added(Expansion expansion) {
    return setOf(expansion.additions().stream().mapToInt(Addition::row).toArray());
  }

  /** Here columns have more values than the index has sets, and sets span several words. */
  @Property(tries = 20, seed = "5", shrinking = ShrinkingMode.OFF)
  void theIndexAgreesWithPairsOnLargerTables(@ForAll Random random) {
    RandomTable table = new RandomTable(random, 260, random.nextBoolean() ? 400 : 30);
    Granulation granulation = table.granulate(Run.of(2));
    int[][] links = new int[table.rows()][];
    for (int row = 0; row < links.length; row++) {
      int x = row;
      links[x] = IntStream.range(0, x).filter(y -> table.tolerant(x, y)).toArray();
    }
    Granulation plain = new Granulation(NeighbourGraph.of(links), new Dominance(List.of()));
    for (int row = 0; row < links.length; row++) {
      assertThat(granulation.granule(row, Level.SU, RUN))
          .isEqualTo(table.isBlank(row) ? new int[0] : plain.granule(row, Level.SU, RUN));
    }
    int row = random.ints(0, links.length).filter(r -> !table.isBlank(r)).findFirst().orElseThrow();
    assertThat(granulation.granule(row, Level.SL, RUN))
        .isEqualTo(plain.granule(row, Level.SL, RUN));
    ToleranceRelation tolerance = granulation.tolerance;
    int[] items = random.ints(100, 0, tolerance.size()).toArray();
    FixedBitSet[] matrix = tolerance.matrix(items, items, RUN);
    for (int i = 0; i < items.length; i++) {
      int item = items[i];
      assertThat(BitSets.members(matrix[i]))
          .isEqualTo(
              IntStream.range(0, 100).filter(j -> tolerance.holds(item, items[j])).toArray());
    }
  }

  @Property(tries = 200, seed = "6", shrinking = ShrinkingMode.OFF)
  void aReductKeepsThePositiveRegionAndNoColumnCanGo(@ForAll Random random) {
    RandomTable table = small(random);
    int[] codes = IntStream.range(0, table.rows()).map(row -> random.nextInt(2)).toArray();
    Dependency dependency =
        new Dependency(
            IncompleteTable.of(table.table(), table.settings(), RUN),
            new NominalColumn("class", List.of("a", "b"), codes));
    BruteForce truth = new BruteForce(table);
    BitSet positive =
        truth.rowsWhere(
            x ->
                !table.isBlank(x)
                    && truth
                        .rowsWhere(y -> table.tolerant(x, y) && codes[x] != codes[y])
                        .isEmpty());
    List<BitSet> keeping =
        Stream.iterate(0L, mask -> mask < 1 << table.table().width(), mask -> mask + 1)
            .map(mask -> BitSet.valueOf(new long[] {mask}))
            .filter(columns -> dependency.positiveRegion(columns, RUN).equals(positive))
            .toList();

    List<Reduct.Member> members = Reduct.of(dependency, RUN).members();
    BitSet reduct = setOf(members.stream().mapToInt(Reduct.Member::column).toArray());
    assertThat(keeping).contains(reduct);
    for (Reduct.Member member : members) {
      BitSet without = (BitSet) reduct.clone();
      without.clear(member.column());
      assertThat(keeping).doesNotContain(without);
    }
    if (table.settings().combination() == Combination.ALL && table.settings().minKnown() == 0) {
      assertThat(members.stream().filter(Reduct.Member::core).map(Reduct.Member::column))
          .containsExactlyInAnyOrderElementsOf(
              IntStream.range(0, table.table().width())
                  .filter(c -> keeping.stream().allMatch(k -> k.get(c)))
                  .boxed()
                  .toList());
    }
  }
}
