package org.setwise.rules.boost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.setwise.rules.boost.Synthetic.accuracy;
import static org.setwise.rules.boost.Synthetic.has;
import static org.setwise.rules.boost.Synthetic.heldOut;
import static org.setwise.rules.boost.Synthetic.learn;
import static org.setwise.rules.boost.Synthetic.part;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.rules.Condition;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.TextColumn;

/** What the learner finds in data whose truth is known. */
class BoostedLearnerTest {
  @Test
  void findsAPlantedRuleAmongIdleColumnsAndNoisyLabels() {
    Synthetic data = new Synthetic(1, 3000);
    List<NumericColumn> x = data.normals(30);
    Dataset planted =
        data.dataset(
            x,
            2,
            row -> {
              boolean holds = x.get(3).value(row) > 0 && x.get(7).value(row) <= 0.5;
              return holds == (data.random.nextInt(5) > 0) ? 1 : 0;
            });
    RuleModel model = learn(part(planted, 0, 1000));
    assertThat(accuracy(model, part(planted, 1000, 3000))).isGreaterThan(77);
    assertThat(model.rules().get(0).conditions())
        .extracting(Condition::column)
        .containsExactly("x3", "x7");
    assertThat(model.rules()).hasSizeLessThan(20);
  }

  @Test
  void findsColumnsThatMatterOnlyTogether() {
    Synthetic data = new Synthetic(2, 2000);
    List<NumericColumn> x = data.normals(20);
    Dataset xor =
        data.dataset(x, 2, row -> x.get(13).value(row) * x.get(17).value(row) > 0 ? 1 : 0);
    assertThat(heldOut(xor, 1000)).isGreaterThan(95);
  }

  @Test
  void keepsAlmostNoRulesOnNoise() {
    int rules = 0;
    for (int seed = 0; seed < 20; seed++) {
      Synthetic data = new Synthetic(seed, 400);
      List<Column> columns = new ArrayList<>(data.normals(10));
      columns.add(data.texts("body", 500));
      rules += learn(data.dataset(columns, 3, row -> data.random.nextInt(3))).rules().size();
    }
    assertThat(rules / 20.0).isLessThan(2);
  }

  @Test
  void describesAHandfulOfRowsThatProveNothing() {
    Synthetic data = new Synthetic(3, 14);
    int[] outlook = {0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2};
    int[] play = {1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0};
    List<Column> columns = List.of(Synthetic.nominal("outlook", 3, outlook));
    RuleModel model = learn(data.dataset(columns, 2, row -> play[row]));
    assertThat(model.rules().get(0).premise()).isEqualTo("outlook = v0");
    assertThat(model.rules().get(0).leadingClass()).isEqualTo(1);
  }

  @Test
  void idsAndIdleTextChangeLittle() {
    Synthetic data = new Synthetic(4, 3000);
    Dataset plain = data.clouds(4, 2, 0.7);
    int[] ids = data.permutation();
    List<Column> columns = new ArrayList<>(plain.features().columns());
    columns.add(Synthetic.nominal("key", ids.length, ids));
    columns.add(NumericColumn.of("serial", IntStream.of(ids).asDoubleStream().toArray()));
    columns.add(data.texts("remark", 300));
    Dataset padded = data.dataset(columns, 2, row -> row % 2);
    assertThat(heldOut(padded, 600)).isGreaterThan(heldOut(plain, 600) - 1);
    assertThat(columnsUsed(learn(padded))).isNotEmpty().doesNotContain("key", "serial");
  }

  @Test
  void spreadsTheEvidenceOfAFewRowsOverTheColumns() {
    Dataset clouds = new Synthetic(5, 1000).clouds(12, 3, 1.5);
    RuleModel model = learn(part(clouds, 0, 15));
    assertThat(columnsUsed(model)).hasSizeGreaterThan(5);
    assertThat(accuracy(model, part(clouds, 15, 1000))).isGreaterThan(90);
  }

  @Test
  void learnsManyClassesFromTenRowsEach() {
    assertThat(heldOut(new Synthetic(6, 1200).clouds(12, 60, 2.5), 600)).isGreaterThan(90);
  }

  @Test
  void cutsInTheMiddleOfAGapAtAShortNumber() {
    Synthetic data = new Synthetic(7, 100);
    double[] values = new double[100];
    for (int row = 0; row < values.length; row++) {
      values[row] = (row % 4 == 0 ? 7 : 2) + data.random.nextDouble();
    }
    List<Column> size = List.of(NumericColumn.of("size", values));
    RuleModel model = learn(data.dataset(size, 2, row -> row % 4 == 0 ? 1 : 0));
    assertThat(model.rules()).extracting(Rule::premise).containsExactly("size > 5");
  }

  @Test
  void learnsFromAValueBeingMissing() {
    Synthetic data = new Synthetic(8, 200);
    List<NumericColumn> x = data.normals(3);
    IntStream.range(0, 50).forEach(row -> x.get(1).values()[row] = Double.NaN);
    RuleModel model = learn(data.dataset(x, 2, row -> row < 50 ? 1 : 0));
    assertThat(model.rules().get(0).premise()).isEqualTo("x1 is missing");
  }

  @Test
  void learnsWordOrderFromPairs() {
    Synthetic data = new Synthetic(9, 2000);
    TextColumn body = data.texts("body", 20);
    Dataset pairs = data.dataset(List.of(body), 2, row -> has(body, row, "w0 w1") ? 1 : 0);
    RuleModel model = learn(part(pairs, 0, 1000));
    assertThat(model.rules().get(0).premise()).isEqualTo("body has \"w0 w1\"");
    assertThat(accuracy(model, part(pairs, 1000, 2000))).isGreaterThan(99);
  }

  @Test
  void joinsWordsAndColumnsInOneRule() {
    Synthetic data = new Synthetic(10, 2000);
    TextColumn body = data.texts("body", 100);
    NominalColumn flag = Synthetic.nominal("flag", 2, data.random.ints(2000, 0, 2).toArray());
    Dataset mixed =
        data.dataset(
            List.of(body, flag), 2, row -> has(body, row, "w3") == (flag.code(row) == 1) ? 1 : 0);
    assertThat(heldOut(mixed, 1000)).isGreaterThan(98);
  }

  @Test
  void learnsFromWordsThatAreTooWeakOneByOne() {
    Synthetic data = new Synthetic(11, 1300);
    String[] texts = new String[data.rows];
    for (int row = 0; row < texts.length; row++) {
      StringBuilder text = new StringBuilder();
      for (int word = 0; word < 20; word++) {
        int side = data.random.nextInt(4) == 0 ? 1 - row % 2 : row % 2;
        text.append(" w").append(2 * data.random.nextInt(500) + side);
      }
      texts[row] = text.toString();
    }
    Dataset weak = data.dataset(List.of(new TextColumn("body", texts)), 2, row -> row % 2);
    assertThat(heldOut(weak, 300)).isGreaterThan(80);
  }

  @Test
  void readsAWideSparseTableAsWords() {
    RuleModel model = learn(new Synthetic(12, 1500).mixture(150));
    assertThat(model.rules())
        .filteredOn(rule -> rule.isScaled() && rule.premise().equals("n0 > 0"))
        .singleElement()
        .satisfies(rule -> assertThat(rule.strength(2)).isGreaterThan(rule.strength(0)));
  }

  @Test
  void aSmallModelIsRefittedAndNotJustCutShort() {
    Dataset clouds = new Synthetic(13, 2000).clouds(6, 5, 2);
    Dataset train = part(clouds, 0, 1000);
    Dataset test = part(clouds, 1000, 2000);
    RuleModel full = learn(train);
    RuleModel small = BoostedLearner.learn(train, new BoostOptions(8), Run.single());
    double[] bases = full.outcomes().stream().mapToDouble(RuleModel.Outcome::base).toArray();
    RuleModel cut =
        RuleModel.of("boosted", train, bases, full.rules().subList(0, 8), full.scoring());
    assertThat(small.rules()).hasSize(8);
    assertThat(accuracy(small, test))
        .isGreaterThan(accuracy(cut, test))
        .isGreaterThan(accuracy(full, test) - 5);
  }

  private static List<String> columnsUsed(RuleModel model) {
    return model.rules().stream()
        .flatMap(rule -> rule.conditions().stream())
        .map(Condition::column)
        .distinct()
        .toList();
  }
}
