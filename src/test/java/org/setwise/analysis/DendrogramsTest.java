package org.setwise.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.setwise.clustering.Linkage;
import org.setwise.clustering.RowDistance;
import org.setwise.multiset.MultisetOptions;
import org.setwise.report.DendrogramsReport;
import org.setwise.report.StabilityReport;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

class DendrogramsTest {
  private static final Dendrograms.Options SINGLE =
      new Dendrograms.Options(List.of(Linkage.SINGLE), RowDistance.DEFAULT, 2);

  @Test
  void gapsWordsAndSharedIdsAreDealtWithAndNoted() {
    Table table =
        Table.of(
            NumericColumn.of("x", 0, Double.NaN, 1, 11),
            NominalColumn.of("kind", "a", "a", "b", "b"));
    Dataset data = new Dataset(table, null, NominalColumn.of("id", "p", "q", "p", "r"));
    Dendrograms.Result result = Dendrograms.run(data, SINGLE, Run.single());
    assertThat(result.newick().column("newick"))
        .containsExactly("(r#4:7,(q#2:3,(p#1:1,p#3:1):2):4);");
    assertThat(result.merges().column("first")).containsExactly(-1, -2, -4);
    assertThat(result.merges().column("second")).containsExactly(-3, 1, 2);
    assertThat(result.clusters().column("single")).containsExactly(1, 1, 1, 2);
    assertThat(String.join("\n", result.notes())).contains("mean in 'x'", "'kind'", "share an id");
  }

  @Test
  void categoriesNeedTheMultisetDistance() {
    Dataset data =
        Dataset.of(
            Table.of(NominalColumn.of("a", "x", "y", "x"), NominalColumn.of("b", "u", "v", "v")));
    assertThatThrownBy(() -> Dendrograms.run(data, SINGLE, Run.single()))
        .hasMessageContaining("multiset");
    RowDistance multiset =
        new RowDistance(RowDistance.Kind.MULTISET, false, MultisetOptions.DEFAULT);
    Dendrograms.Options complete = new Dendrograms.Options(List.of(Linkage.COMPLETE), multiset, 0);
    assertThat(Dendrograms.run(data, complete, Run.single()).merges().column("height"))
        .containsExactly(0.5, 1.0);
  }

  @Test
  void noRowsOneRowAndEqualRowsAllGiveAReport() {
    RowDistance standardised =
        new RowDistance(RowDistance.Kind.EUCLIDEAN, true, MultisetOptions.DEFAULT);
    Dendrograms.Options all = new Dendrograms.Options(List.of(Linkage.values()), standardised, 0);
    for (double[] values : new double[][] {{}, {1}, {0.1, 0.1, 0.1}}) {
      Dataset data = Dataset.of(Table.of(NumericColumn.of("x", values)));
      Dendrograms.Result result = Dendrograms.run(data, all, Run.of(2));
      assertThat(result.merges().column("height"))
          .hasSize(6 * Math.max(0, values.length - 1))
          .allMatch(Double.valueOf(0)::equals);
      assertThat(DendrogramsReport.of(result, result.compare(Run.single())).html())
          .doesNotContain("NaN", "Infinity");
    }
    Dataset empty = Dataset.of(Table.of(NumericColumn.of("x")));
    ClusterStability.Result none =
        ClusterStability.run(empty, ClusterStability.Options.DEFAULTS, Run.single());
    assertThat(none.table().rows()).isEmpty();
    assertThat(StabilityReport.of(none).html()).contains("no clusters");
  }
}
