package org.setwise.rules.boost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.commons.math3.stat.inference.GTest;
import org.junit.jupiter.api.Test;
import org.setwise.internal.Tokenizer;
import org.setwise.rules.Condition;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.Loss.Slope;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.TextColumn;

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
  void wordsAndPairsListTheirRows() {
    TextColumn body = new Synthetic(1, 300).texts("body", 30);
    Map<String, List<Integer>> expected = new HashMap<>();
    int[] distinct = new int[body.size()];
    for (int row = 0; row < body.size(); row++) {
      List<String> words = new Tokenizer().words(Objects.toString(body.text(row), ""));
      Set<String> phrases = new HashSet<>(words);
      distinct[row] = phrases.size();
      for (int at = 1; at < words.size(); at++) {
        phrases.add(words.get(at - 1) + " " + words.get(at));
      }
      for (String phrase : phrases) {
        expected.computeIfAbsent(phrase, key -> new ArrayList<>()).add(row);
      }
    }
    Map<String, List<Integer>> all = Map.copyOf(expected);
    expected.values().removeIf(rows -> rows.size() < 2);
    expected.keySet().removeIf(phrase -> repeatsAWord(phrase, all));
    int[] lengths = new int[body.size()];
    Map<String, List<Integer>> found = new HashMap<>();
    for (Word word : TextWords.of(body, lengths, run)) {
      found.put(word.condition(true).values().get(0), IntStream.of(word.rows()).boxed().toList());
    }
    assertThat(found).hasSizeGreaterThan(100).isEqualTo(expected);
    assertThat(lengths).isEqualTo(distinct);
  }

  @Test
  void aHistogramSumsEachBinsRows() {
    Synthetic source = new Synthetic(2, Blocks.SIZE + 500);
    Examples examples = Examples.of(source.mixture(2), false, run);
    BinnedTable table = BinnedTable.of(Bag.of(examples, run), examples, run);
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

  /** Without a penalty, one premise's best strength is the log odds ratio of its 2 by 2 table. */
  @Test
  void newtonStepsReachTheLogOddsRatio() {
    Synthetic source = new Synthetic(3, 400);
    Examples examples = Examples.of(source.dataset(List.of(), 2, row -> row % 5 / 4), false, run);
    int[] classOf = examples.classOf();
    int[] rows = IntStream.range(0, 400).filter(row -> row % 7 < 1 + 4 * classOf[row]).toArray();
    double[] inside = examples.classWeights(rows);
    double outsideOdds = (80 - inside[1]) / (320 - inside[0]);
    Word word = new Word(rows, 0, present -> Condition.missing(Field.text("any")));
    Loss loss = new Loss(examples, DoubleStream.generate(() -> 2).limit(400).toArray(), run);
    double strength = 0;
    for (int turn = 0; turn < 40; turn++) {
      loss.open(1);
      Slope slope = loss.slope(word);
      loss.move(word, slope, slope.pull() / slope.curvature());
      strength += slope.pull() / slope.curvature();
      loss.close();
    }
    assertThat(2 * strength).isCloseTo(Math.log(inside[1] / inside[0] / outsideOdds), within(1e-6));
    assertThat(loss.base(1) - loss.base(0)).isCloseTo(Math.log(outsideOdds), within(1e-6));
  }

  @Test
  void aTablesChanceIsTheLargerOfTheTwoClassicalPValues() {
    long[] inside = {4, 9, 7};
    long[] outside = {26, 11, 3};
    double expected =
        Math.max(
            new GTest().gTestDataSetsComparison(inside, outside),
            new ChiSquareTest().chiSquareTest(new long[][] {inside, outside}));
    assertThat(Evidence.chance(new double[][] {{4, 9, 7}, {26, 11, 3}}))
        .isCloseTo(expected, within(1e-9));
  }

  private static boolean repeatsAWord(String phrase, Map<String, List<Integer>> rows) {
    return phrase.contains(" ")
        && Stream.of(phrase.split(" ")).map(rows::get).toList().contains(rows.get(phrase));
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
