package org.setwise.clustering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.clustering.Stability.Verdict;
import org.setwise.run.Run;

class BootstrapTest {
  /** Cluster 1 is unused, and row 0 is noise. */
  private static final int[] LABELS =
      IntStream.range(0, 40).map(row -> row == 0 ? -1 : row < 20 ? 0 : row < 39 ? 2 : 3).toArray();

  /** Depends on which rows were drawn, so that the resamples differ. */
  private static final Clusterer THIRDS =
      (rows, run) -> IntStream.range(0, rows.length).map(at -> 3 * at / rows.length).toArray();

  @Test
  void similaritiesAreTheBestJaccardsOnTheDrawnRows() {
    List<int[]> drawn = new ArrayList<>();
    Clusterer watched =
        (rows, run) -> {
          drawn.add(rows);
          return THIRDS.cluster(rows, run);
        };
    List<Stability> found = new Bootstrap(50, 3).test(LABELS, watched, Run.single());
    assertThat(found).extracting(Stability::cluster).containsExactly(0, 2, 3);
    assertThat(found).extracting(Stability::size).containsExactly(19, 19, 1);
    for (Stability cluster : found) {
      double[] expected =
          drawn.stream().mapToDouble(rows -> bestJaccard(cluster.cluster(), rows)).toArray();
      assertThat(cluster.jaccards()).containsExactly(expected, within(1e-12));
    }
    assertThat(found.get(2).jaccards()).hasSize(50).contains(0.0);
    assertThat(drawn.stream().mapToInt(rows -> rows.length).average().orElseThrow() / 40)
        .isCloseTo(1 - Math.pow(39.0 / 40, 40), within(0.03));
  }

  @Test
  void theSeedAloneFixesTheResult() {
    double[] alone = new Bootstrap(30, 9).test(LABELS, THIRDS, Run.single()).get(0).jaccards();
    assertThat(new Bootstrap(30, 9).test(LABELS, THIRDS, Run.of(3)).get(0).jaccards())
        .isEqualTo(alone);
    assertThat(new Bootstrap(30, 8).test(LABELS, THIRDS, Run.single()).get(0).jaccards())
        .isNotEqualTo(alone);
  }

  @Test
  void summariesFollowTheThresholds() {
    Stability mixed = new Stability(0, 5, new double[] {0.5, 0.75, 0.8, 0.55});
    assertThat(mixed.mean()).isCloseTo(0.65, within(1e-12));
    assertThat(mixed.dissolved()).isEqualTo(0.25);
    assertThat(mixed.recovered()).isEqualTo(0.25);
    assertThat(mixed.verdict()).isEqualTo(Verdict.DOUBTFUL);
  }

  private static double bestJaccard(int cluster, int[] rows) {
    int[] found = THIRDS.cluster(rows, Run.single());
    double best = 0;
    for (int other = 0; other < 3; other++) {
      double both = 0;
      double either = 0;
      for (int at = 0; at < rows.length; at++) {
        both += LABELS[rows[at]] == cluster && found[at] == other ? 1 : 0;
        either += LABELS[rows[at]] == cluster || found[at] == other ? 1 : 0;
      }
      best = Math.max(best, both / either);
    }
    return best;
  }
}
