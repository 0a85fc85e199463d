package org.setwise.rules.boost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.rules.Condition;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.data.BagOfWords;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.data.Blocks;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NumericColumn;

/** The learner's indexes and shortcuts against the obvious way to get the same. */
class SlowTwinsTest {
  private final Run run = Run.single();

  /** A rule's support is counted on bins, so this checks cuts, covers and wording together. */
  @Test
  void aRuleAsWordedHoldsForTheRowsThatItWasFittedOn() {
    Set<Condition.Test> tests = new HashSet<>();
    for (int seed = 0; seed < 6; seed++) {
      Dataset data = new Synthetic(seed, 600).mixture(seed % 2 * 110);
      RuleModel model = Synthetic.learn(data);
      for (Rule rule : model.rules().stream().filter(each -> each.support() > 5).toList()) {
        long holds =
            IntStream.range(0, data.rows())
                .filter(row -> rule.conditions().stream().allMatch(c -> holds(c, data, row)))
                .count();
        assertThat(rule.support()).as(rule.premise()).isEqualTo((double) holds);
        assertThat(rule.conditions()).hasSizeLessThanOrEqualTo(3);
        rule.conditions().forEach(condition -> tests.add(condition.test()));
      }
      assertThat(model.rules()).extracting(Rule::premise).doesNotHaveDuplicates();
    }
    assertThat(tests).hasSizeGreaterThanOrEqualTo(7);
  }

  @Test
  void aHistogramSumsEachBinsRows() {
    Synthetic source = new Synthetic(2, Blocks.SIZE + 500);
    TrainingSet training = TrainingSet.of(source.mixture(2), false, run);
    BinnedTable table = BinnedTable.of(BagOfWords.of(training, run), training, run);
    int[] rows = source.permutation();
    long[] values = source.random.longs(rows.length, -1000, 1000).toArray();
    long[] expected = new long[table.slotCount()];
    for (int at = 7; at < rows.length; at++) {
      for (int column = 0; column < table.width(); column++) {
        expected[table.firstSlot(column) + table.column(column).bins()[rows[at]]] += values[at];
      }
    }
    long[] histogram = new long[table.slotCount()];
    table.fill(histogram, rows, values, 7, rows.length);
    assertThat(histogram).isEqualTo(expected);
  }

  private static boolean holds(Condition condition, Dataset data, int row) {
    Column column = data.features().column(condition.column());
    boolean known = !column.isMissing(row);
    double number = column instanceof NumericColumn numbers ? numbers.value(row) : 0;
    boolean passes =
        switch (condition.test()) {
          case HAS -> Synthetic.has(column, row, condition.values().get(0));
          case LACKS -> !Synthetic.has(column, row, condition.values().get(0));
          case EQUALS -> known && condition.values().contains(column.text(row));
          case DIFFERS -> known && !condition.values().contains(column.text(row));
          case ABOVE -> number > condition.threshold();
          case AT_MOST -> number <= condition.threshold();
          case MISSING -> !known;
          case KNOWN -> known;
        };
    return passes || (!known && condition.orMissing());
  }
}
