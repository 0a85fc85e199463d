package org.setwise.rough;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.junit.jupiter.api.Test;
import org.setwise.internal.IntArrays;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

class QualityByChanceTest {
  private static final Run RUN = Run.single();
  private static final int CLASSES = 3;

  private static int[] classes(Random random, int rows) {
    return IntStream.range(0, rows).map(row -> random.nextInt(7) / CLASSES).toArray();
  }

  private static int[] comparedRows(RandomTable table) {
    return IntStream.range(0, table.rows()).filter(row -> !table.isBlank(row)).toArray();
  }

  @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
  void itIsTheMeanOverEveryShuffle(@ForAll Random random) {
    RandomTable table = new RandomTable(random, 7, 8);
    int[] rows = comparedRows(table);
    int[] classes = classes(random, table.rows());
    List<int[]> shuffles = shuffles(rows, classes);
    BruteForce truth = new BruteForce(table);
    Granulation granulation = table.granulate(RUN);
    for (GranuleKind kind : BruteForce.KINDS) {
      List<List<BitSet>> granules =
          IntStream.range(0, table.rows()).mapToObj(row -> truth.granules(row, kind)).toList();
      long alone =
          Arrays.stream(rows)
              .filter(row -> granules.get(row).stream().allMatch(g -> g.cardinality() == 1))
              .count();
      for (Form form : Form.values()) {
        Quality quality =
            new Approximator(kind, form, 1000).assess(granulation, classes, CLASSES, RUN).quality();
        double mean =
            shuffles.stream().mapToInt(s -> certain(granules, s, form)).average().orElseThrow();
        boolean exact = form == Form.POINTWISE && kind.level() != Level.SC;
        assertThat(quality.byChance())
            .as("%s %s", kind.symbol(), form)
            .isCloseTo(mean / rows.length, within(exact ? 1e-12 : 0.08));
        assertThat(quality.share())
            .isEqualTo((double) certain(granules, classes, form) / rows.length);
        assertThat(quality.alone()).isEqualTo(alone);
      }
    }
  }

  /** Every different way to deal the classes of some rows out among those rows. */
  private static List<int[]> shuffles(int[] rows, int[] classes) {
    int[] wanted = Arrays.stream(rows).map(row -> classes[row]).sorted().toArray();
    List<int[]> shuffles = new ArrayList<>();
    for (int digits = 0; digits < Math.pow(CLASSES, rows.length); digits++) {
      int[] dealt = classes.clone();
      for (int at = 0, left = digits; at < rows.length; at++, left /= CLASSES) {
        dealt[rows[at]] = left % CLASSES;
      }
      if (Arrays.equals(Arrays.stream(rows).map(row -> dealt[row]).sorted().toArray(), wanted)) {
        shuffles.add(dealt);
      }
    }
    return shuffles;
  }

  private static int certain(List<List<BitSet>> granules, int[] classes, Form form) {
    BitSet certain = new BitSet();
    for (int row = 0; row < classes.length; row++) {
      int own = classes[row];
      for (BitSet granule : granules.get(row)) {
        if (granule.stream().allMatch(other -> classes[other] == own)) {
          certain.or(form == Form.UNION ? granule : BruteForce.setOf(row));
        }
      }
    }
    return certain.cardinality();
  }

  /** Here granules are larger than is worth measuring, and the index gives rows too many. */
  @Property(tries = 20, seed = "2", shrinking = ShrinkingMode.OFF)
  void largeGranulesFollowTheHypergeometricLaw(@ForAll Random random) {
    RandomTable table = new RandomTable(random, 500, random.nextBoolean() ? 400 : 30);
    int[] rows = comparedRows(table);
    int rare = 2 + random.nextInt(20);
    int[] classes = IntStream.range(0, table.rows()).map(row -> row % rare == 0 ? 0 : 1).toArray();
    int common = Arrays.stream(rows).map(row -> classes[row]).sum();
    Granulation granulation = table.granulate(RUN);
    double sum = 0;
    for (int row : rows) {
      int size = granulation.granule(row, Level.SU, RUN).length;
      HypergeometricDistribution law =
          new HypergeometricDistribution(null, rows.length, common, size);
      sum += law.probability(0) + law.probability(size);
    }
    assertThat(Approximator.DEFAULT.assess(granulation, classes, 2, Run.of(2)).quality().byChance())
        .isCloseTo(sum / rows.length, within(1e-9));
  }

  /** With one row of the rare class, a granule of s rows lacks it with the chance 1 - s / n. */
  @Test
  void aRareClassInALargeTableIsMeasuredClosely() {
    int rows = 12_000;
    double[] values = new Random(1).doubles(rows).map(value -> value * value).toArray();
    Granulation granulation =
        IncompleteTable.of(Table.of(NumericColumn.of("x", values)), ToleranceSettings.DEFAULT, RUN)
            .granulate(RUN);
    double meanSize =
        IntStream.range(0, rows)
            .map(row -> granulation.granule(row, Level.SU, RUN).length)
            .average()
            .orElseThrow();
    int[] classes = new int[rows];
    classes[0] = 1;
    assertThat(Approximator.DEFAULT.assess(granulation, classes, 2, RUN).quality().byChance())
        .isCloseTo(1 - meanSize / rows, within(1e-3));
  }

  @Property(tries = 15, seed = "3", shrinking = ShrinkingMode.OFF)
  void theOrderOfRowsLabelsAndClassesChangesNothing(@ForAll Random random) {
    RandomTable table = new RandomTable(random, 40, 8);
    int[] classes = classes(random, table.rows());
    int[] order = IntStream.range(0, table.rows()).toArray();
    IntArrays.shuffle(order, random.nextLong());
    Table moved = table.table().select(order);
    List<Column> relabelled =
        moved.columns().stream()
            .map(c -> c instanceof NominalColumn labels ? labels.recoded(backwards(labels)) : c)
            .toList();
    Granulation other =
        IncompleteTable.of(moved.withColumns(relabelled), table.settings(), RUN).granulate(RUN);
    int[] renamed = Arrays.stream(order).map(row -> CLASSES - 1 - classes[row]).toArray();
    for (Level level : Level.values()) {
      for (Form form : Form.values()) {
        Approximator method = new Approximator(GranuleKind.of(level), form, 1000);
        assertThat(method.assess(other, renamed, CLASSES, Run.of(2)).quality())
            .isEqualTo(method.assess(table.granulate(RUN), classes, CLASSES, RUN).quality());
      }
    }
  }

  private static List<String> backwards(NominalColumn column) {
    int last = column.labels().size() - 1;
    return IntStream.rangeClosed(0, last).mapToObj(at -> column.labels().get(last - at)).toList();
  }
}
