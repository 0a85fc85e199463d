package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class FiguresTest {
  @Test
  void aFigureShortOfItsGoalIsPrintedAsMissed() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Figures figures = new Figures(new PrintStream(bytes, true, UTF_8));
    figures.speedUp("quick", 0.25, "peer", 2, 8);
    figures.speedUp("slow", 0.25, "peer", 1.9, 8);
    figures.lead("behind", 90, "peer", 91, 0.5);
    figures.atMost("unmeasured", Double.NaN, 1);
    assertThat(bytes.toString(UTF_8).lines())
        .containsExactly(
            "| quick | 250 ms | peer 2 s | 8× | ≥ 8× | met |",
            "| slow | 250 ms | peer 1.9 s | 7.6× | ≥ 8× | MISSED |",
            "| behind | 90 | peer 91 | -1 | ≥ +0.5 | MISSED |",
            "| unmeasured | NaN |  |  | ≤ 1 | MISSED |");
  }

  @Test
  void aMissingPeerNeitherMeetsNorMissesAGoal() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Figures figures = new Figures(new PrintStream(bytes, true, UTF_8));
    figures.speedUp("time", 0.25, "scipy", Double.NaN, 8);
    figures.lead("accuracy", 90, "LightGBM", Double.NaN);
    figures.speedUp("no goal", 2, "fastcluster", 1);
    assertThat(bytes.toString(UTF_8).lines())
        .containsExactly(
            "| time | 250 ms | scipy is missing |  |  | |",
            "| accuracy | 90 | LightGBM is missing |  |  | |",
            "| no goal | 2 s | fastcluster 1 s | 0.5× |  | |");
  }
}
