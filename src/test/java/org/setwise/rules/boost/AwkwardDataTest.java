package org.setwise.rules.boost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.setwise.rules.boost.Synthetic.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.options.OptionException;
import org.setwise.rules.RuleModel;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NumericColumn;
import org.setwise.table.TextColumn;

class AwkwardDataTest {
  private static final double[] ODD_NUMBERS = {
    Double.NaN,
    Double.NEGATIVE_INFINITY,
    -1e308,
    -0.0,
    0,
    Double.MIN_VALUE,
    1,
    Math.nextUp(1.0),
    1e308,
    Double.POSITIVE_INFINITY
  };
  private static final double[] ODD_WEIGHTS = {0, 1e-300, 1e-9, 1, 2, 1e9, 1e150};

  @Test
  void withNothingToLearnFromItPredictsTheClassShares() {
    Synthetic data = new Synthetic(1, 40);
    double[] gaps = new double[40];
    Arrays.fill(gaps, Double.NaN);
    List<Column> useless =
        List.of(
            NumericColumn.of("gaps", gaps),
            NumericColumn.of("zeros", new double[40]),
            new TextColumn("blank", new String[40]));
    for (List<Column> columns : List.of(useless, List.<Column>of())) {
      Dataset prior = data.dataset(columns, 3, row -> row < 10 ? 0 : 2);
      assertThat(learn(prior).probabilities(prior.features().row(0)))
          .containsExactly(new double[] {0.25, 0, 0.75}, within(1e-9));
    }
  }

  @Test
  void oneClassAndNoRows() {
    Synthetic data = new Synthetic(2, 30);
    Dataset one = data.dataset(data.mixture(2).features().columns(), 2, row -> 1);
    assertThat(learn(one).probabilities(one.features().row(0))[1]).isCloseTo(1, within(1e-9));
    assertThat(learn(one.select(new int[0])).probabilities(one.features().row(0)))
        .containsExactly(0.5, 0.5);
  }

  @Test
  void neighbouringAndInfiniteNumbersAreToldApart() {
    Synthetic data = new Synthetic(3, 500);
    double[] values = IntStream.range(0, 500).mapToDouble(row -> ODD_NUMBERS[row % 10]).toArray();
    int[] classOf = {0, 1, 0, 1, 1, 0, 1, 0, 1, 0};
    Dataset odd = data.dataset(List.of(NumericColumn.of("x", values)), 2, row -> classOf[row % 10]);
    assertThat(Synthetic.accuracy(learn(odd), odd)).isEqualTo(100);
  }

  @Test
  void anySmallTableGivesProbabilities() {
    for (int seed = 0; seed < 300; seed++) {
      Dataset odd = oddTable(new Synthetic(seed, 1 + seed % 60), seed % 3 == 0);
      RuleModel model = BoostedLearner.learn(odd, new BoostOptions(seed % 4), Run.single());
      for (double[] row : model.predict(odd.features(), Run.single()).probabilities()) {
        assertThat(Arrays.stream(row).sum()).as("seed %d", seed).isCloseTo(1, within(1e-9));
      }
    }
  }

  @Test
  void refusesMoreClassesThanTheHeapHolds() {
    Synthetic data = new Synthetic(4, 300_000);
    Dataset ids = data.dataset(List.of(), data.rows, row -> row);
    assertThatThrownBy(() -> learn(ids))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("300000 classes");
  }

  @Test
  void refusesANegativeLimit() {
    assertThatThrownBy(() -> new BoostOptions(-1))
        .isInstanceOf(OptionException.class)
        .hasMessageContaining("max-rules");
  }

  @Test
  void stopsInTheRoundInWhichItIsCancelled() {
    List<Long> rounds = new ArrayList<>();
    Run.Listener impatient =
        new Run.Listener() {
          @Override
          public void progress(String stage, long done, long total) {
            rounds.add(done);
          }

          @Override
          public boolean cancelled() {
            return rounds.size() > 1;
          }
        };
    Dataset data = new Synthetic(5, 500).mixture(0);
    assertThatThrownBy(
            () -> BoostedLearner.learn(data, BoostOptions.DEFAULTS, Run.of(1, impatient)))
        .isInstanceOf(CancellationException.class);
    assertThat(rounds).hasSize(2);
  }

  private static Dataset oddTable(Synthetic data, boolean weighted) {
    Random random = data.random;
    int[] picks = random.ints(data.rows, 0, ODD_NUMBERS.length).toArray();
    int labels = 1 + random.nextInt(30);
    List<Column> columns =
        List.of(
            NumericColumn.of("x", IntStream.of(picks).mapToDouble(at -> ODD_NUMBERS[at]).toArray()),
            Synthetic.nominal("label", labels, random.ints(data.rows, -1, labels).toArray()),
            data.texts("body", 10));
    int classes = 2 + random.nextInt(3);
    Dataset odd =
        data.dataset(columns, classes, row -> picks[row] / 3 % classes - random.nextInt(8) / 7);
    double[] weights = new double[data.rows];
    int heaviest = 1 + random.nextInt(ODD_WEIGHTS.length);
    Arrays.setAll(weights, row -> weighted ? ODD_WEIGHTS[random.nextInt(heaviest)] : 1);
    return Dataset.of(odd.features().withWeights(weights), odd.requireClasses());
  }
}
