package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class DistanceTableNodesTest extends InWorkflow {
  @Test
  void theBuilderTakesAMatrixAsDistancesUnlessToldOtherwise() throws Exception {
    Node node =
        workflow
            .add("clustering.DendrogramBuilder", example("distances.csv"))
            .set("linkages", List.of("average"))
            .execute();
    assertThat(node.rows(1).column("height")).containsExactly(2.0, 4.0, 7.5);
    assertThat(node.message()).contains("taken as the distances");
    assertThat(node.set("rows/kind", "EUCLIDEAN").execute().rows(1).column("height"))
        .startsWith(Math.sqrt(10), 8.0);
  }

  @Test
  void stabilityTakesAMatrixAsDistances() throws Exception {
    Node node =
        workflow
            .add("clustering.ClusterStability", example("distances.csv"))
            .set("clusters", 2)
            .execute();
    assertThat(node.rows(1).column("cluster")).containsExactly(1.0, 1.0, 2.0, 2.0);
    assertThat(node.report()).contains("precomputed distance");
  }
}
