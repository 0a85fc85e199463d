package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.collection.CollectionCellFactory;
import org.knime.core.data.collection.ListCell;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.IntCell;

final class ClusteringNodesTest extends InWorkflow {
  private static final String TREES =
      """
      id,name,tree
      r1,balanced,"((a,b),(c,d));"
      r2,comb,"(((a,b),c),d);"
      r3,lost,
      r4,other,"((a,c),(b,d));"
      """;

  @Test
  void comparisonGivesTheDistancesAndMatchesOfTheCommandLine() throws Exception {
    Node node =
        workflow
            .add("clustering.ClusteringComparison", example("animals.csv"))
            .set("comparing/permutations", 50)
            .execute();
    node.rows(0)
        .assertHolds(CommandLine.run("compare-clusterings", "animals.csv", "--permutations", "50"));
    node.rows(1)
        .assertHolds(CommandLine.run("compare-clusterings", "animals.csv", "--show", "matches"));
    assertThat(node.report()).contains("<svg", "lineage");
  }

  /** Example 1 of Karonski and Palka (1977). */
  @Test
  void aCollectionCellMeansOverlap() throws Exception {
    DataType list = ListCell.getCollectionType(IntCell.TYPE);
    DataTableSpec spec = new DataTableSpec(new String[] {"h1", "h2"}, new DataType[] {list, list});
    List<DataRow> rows =
        List.of(
            new DefaultRow("1", clusters(1), clusters(1)),
            new DefaultRow("2", clusters(1), clusters(1, 3)),
            new DefaultRow("3", clusters(1, 2), clusters(2, 3)),
            new DefaultRow("4", clusters(3), clusters(1, 4)),
            new DefaultRow("5", clusters(2), clusters(2, 4)),
            new DefaultRow("6", clusters(1, 2), clusters(2)));
    Rows distances =
        workflow
            .add("clustering.ClusteringComparison", workflow.table(spec, rows))
            .execute()
            .rows(0);
    Rows expected =
        CommandLine.run("compare-clusterings", "karonski-palka-h1.cnl", "karonski-palka-h2.cnl");
    for (String measure : List.of("distance", "forward", "backward", "omega", "overlapping_nmi")) {
      assertThat(distances.column(measure))
          .doesNotContainNull()
          .isEqualTo(expected.column(measure));
    }
  }

  /** Cluster r = {x} differs from p = {x, y} by y, which is 1 row of 2 and weighs 3 of 4. */
  @Test
  void rowsCountByTheirWeights() throws Exception {
    Node node =
        workflow.add(
            "clustering.ClusteringComparison", workflow.table("id,a,b,w\nx,p,r,1\ny,p,s,3\n"));
    assertThat(node.include("columns", "a", "b").execute().rows(0).column("backward"))
        .containsExactly(0.5);
    assertThat(node.set("weights", "w").execute().rows(0).column("backward")).containsExactly(0.75);
  }

  @Test
  void aMissingLabelSitsOutAndNoiseIsNamedByItsRow() throws Exception {
    Node node =
        workflow
            .add(
                "clustering.ClusteringComparison",
                workflow.table("id,a,b\nx,p,r\ny,p,r\nunknown,,r\nstray,n,s\n"))
            .set("noise", "n")
            .execute();
    assertThat(node.message()).contains("1 item has no label", "1 item is in no cluster");
    assertThat(node.rows(0).column("distance")).containsExactly(0.0);
    assertThat(node.rows(1).column("cluster"))
        .contains("item stray")
        .doesNotContain("item unknown");
  }

  @Test
  void countsAreLeftOutUnlessKept() throws Exception {
    StringBuilder table = new StringBuilder("id,reads,a,b\n");
    IntStream.range(0, 20)
        .forEach(
            i -> table.append("r" + i + "," + (500 + 37 * i) + "," + i % 2 + "," + i % 4 + "\n"));
    Node node =
        workflow.add("clustering.ClusteringComparison", workflow.table(table.toString())).execute();
    assertThat(node.rows(0).column("distance")).containsExactly(0.5);
    assertThat(node.message()).contains("'reads'");
    assertThat(node.set("keepAll", true).execute().rows(0).cells()).hasSize(3);
  }

  @Test
  void unrootedTreesAreComparedByTheirSplitsUnlessRooted() throws Exception {
    Node node =
        workflow.add(
            "clustering.DendrogramComparison",
            workflow.table("id,tree\nx,\"(a,b,(c,(d,(e,f))));\"\ny,\"(e,f,(d,(c,(a,b))));\"\n"));
    assertThat(node.execute().rows(0).column("distance")).containsExactly(0.0);
    assertThat(node.rows(0).column("rooted")).containsExactly(false);
    assertThat(node.set("rooting", "ROOTED").execute().rows(0).column("distance"))
        .doesNotContain(0.0);
    assertThat(node.set("outgroup", "c").execute().rows(0).column("distance")).containsExactly(0.0);
    assertThat(node.rows(0).column("rooted")).containsExactly(true);
  }

  @Test
  void builderGivesTheTreesOfTheCommandLine() throws Exception {
    Node node =
        workflow
            .add("clustering.DendrogramBuilder", example("cafes.csv"))
            .set("rows/standardise", true)
            .set("linkages", List.of("ward", "single"))
            .set("clusters", 4)
            .execute();
    List<String> tables = List.of("trees", "merges", "clusters");
    for (int port = 0; port < tables.size(); port++) {
      node.rows(port)
          .assertHolds(
              CommandLine.run(
                  "dendrograms",
                  "cafes.csv",
                  "--standardise",
                  "--linkages",
                  "ward,single",
                  "-k",
                  "4",
                  "--show",
                  tables.get(port)));
    }
    assertThat(node.report()).contains("<svg", "Tram Depot");
  }

  @Test
  void builtTreesCompareAsOnTheCommandLine() throws Exception {
    Node builder = workflow.add("clustering.DendrogramBuilder", example("cafes.csv"));
    Node node = workflow.add("clustering.DendrogramComparison", builder.port(0)).execute();
    node.rows(0).assertHolds(CommandLine.run("dendrograms", "cafes.csv"));
    assertThat(node.report()).contains("<svg", "Tram Depot");
  }

  @Test
  void treesAreComparedWithAReferenceAndMissingOnesSkipped() throws Exception {
    Node node =
        workflow
            .add("clustering.DendrogramComparison", workflow.table(TREES))
            .set("reference", "comb")
            .execute();
    String balanced = CommandLine.file("balanced", "((a,b),(c,d));");
    String comb = CommandLine.file("comb", "(((a,b),c),d);");
    String other = CommandLine.file("other", "((a,c),(b,d));");
    for (int port = 0; port < 2; port++) {
      Rows expected =
          CommandLine.run(
              "compare-trees",
              balanced,
              comb,
              other,
              "--reference",
              "comb",
              "--show",
              port == 0 ? "pairs" : "matches");
      node.rows(port).assertHolds(expected);
    }
    assertThat(node.message()).contains("skipped", "r3");
  }

  @Test
  void badTreesAreNamedInPlainErrors() throws Exception {
    Node broken =
        workflow.add(
            "clustering.DendrogramComparison", workflow.table(TREES.replace("c),d);", "c,d);")));
    assertThat(broken.failure()).contains("comb").doesNotContain("Exception");
    Node different =
        workflow.add(
            "clustering.DendrogramComparison", workflow.table(TREES.replace("(b,d)", "(b,e)")));
    assertThat(different.failure()).contains("'Leaves: Common'").doesNotContain("--");
    assertThat(different.set("leaves", "COMMON").execute().rows(0).cells()).hasSize(3);
  }

  @Test
  void stabilityGivesTheJaccardOfTheCommandLine() throws Exception {
    Node node =
        workflow
            .add("clustering.ClusterStability", example("cafes.csv"))
            .set("rows/standardise", true)
            .set("linkage", "AVERAGE")
            .set("clusters", 4)
            .execute();
    List<String> tables = List.of("clusters", "members");
    for (int port = 0; port < tables.size(); port++) {
      node.rows(port)
          .assertHolds(
              CommandLine.run(
                  "stability",
                  "cafes.csv",
                  "--standardise",
                  "--clusterer",
                  "average",
                  "-k",
                  "4",
                  "--show",
                  tables.get(port)));
    }
    assertThat(node.report()).contains("<svg");
  }

  private static DataCell clusters(int... labels) {
    return CollectionCellFactory.createListCell(
        IntStream.of(labels).mapToObj(IntCell::new).toList());
  }

  @Test
  void linkageTakesTheOptionsOfTheMultisetDistance() throws Exception {
    workflow
        .add("clustering.DendrogramBuilder", example("cafes.csv"))
        .set("rows/kind", "MULTISET")
        .set("rows/perturbation", "BRAY_CURTIS")
        .set("rows/counts", List.of("seats", "customers"))
        .execute()
        .rows(1)
        .assertHolds(
            CommandLine.run(
                "dendrograms",
                "cafes.csv",
                "--distance",
                "multiset",
                "--measure",
                "bray-curtis",
                "--counts",
                "seats,customers",
                "--show",
                "merges"));
  }
}
