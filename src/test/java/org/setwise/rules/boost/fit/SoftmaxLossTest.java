package org.setwise.rules.boost.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.rules.Condition;
import org.setwise.rules.boost.Synthetic;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.data.Word;
import org.setwise.rules.boost.fit.SoftmaxLoss.Derivatives;
import org.setwise.run.Run;
import org.setwise.table.Field;

/** The loss against a case with a closed form. */
class SoftmaxLossTest {
  private final Run run = Run.single();

  /** Without a penalty, one premise's best strength is the log odds ratio of its 2 by 2 table. */
  @Test
  void newtonStepsReachTheLogOddsRatio() {
    Synthetic source = new Synthetic(3, 400);
    TrainingSet training =
        TrainingSet.of(source.dataset(List.of(), 2, row -> row % 5 / 4), false, run);
    int[] classOf = training.classOf();
    int[] rows = IntStream.range(0, 400).filter(row -> row % 7 < 1 + 4 * classOf[row]).toArray();
    double[] inside = training.classWeights(rows);
    double outsideOdds = (80 - inside[1]) / (320 - inside[0]);
    Word word = new Word(rows, 0, present -> Condition.missing(Field.text("any")));
    SoftmaxLoss loss =
        new SoftmaxLoss(training, DoubleStream.generate(() -> 2).limit(400).toArray(), run);
    double strength = 0;
    for (int round = 0; round < 40; round++) {
      loss.open(1);
      Derivatives sums = loss.derivatives(word);
      loss.move(word, sums, -sums.gradient() / sums.hessian());
      strength += -sums.gradient() / sums.hessian();
      loss.close();
    }
    assertThat(2 * strength).isCloseTo(Math.log(inside[1] / inside[0] / outsideOdds), within(1e-6));
    assertThat(loss.base(1) - loss.base(0)).isCloseTo(Math.log(outsideOdds), within(1e-6));
  }
}
