package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.knime.core.util.FileUtil;

final class SavedWorkflowsTest {
  private static final String FORMAT_ONE = "knime-plugin/src/test/workflows/format-1";

  /** Nodes that rank otherwise than in version 0.1.0, as the changelog says. */
  private static final Set<String> CHANGED_NODES = Set.of("Granule Search", "Multiset Neighbours");

  /** The Predictor's columns that have another meaning than in version 0.1.0. */
  private static final Set<String> CHANGED_COLUMNS =
      Set.of("score", "base", "contributions", "explanation");

  /** {@link ReloadedWorkflow} loads this in the next JVM. */
  @Test
  void aWorkflowOfEveryNodeRunsAndIsSaved() throws Exception {
    try (Workflow flow = Workflow.create(Examples.SAVED)) {
      Examples.buildAll(flow);
      assertThat(flow.nodes().stream().map(node -> node.container().getName()))
          .hasSameElementsAs(EveryNodeTest.NAMES);
      flow.execute().save();
    }
  }

  /**
   * The files in examples/ are never made again, so that they keep testing what the first release
   * saved. A new one can be taken from the scratch folder.
   */
  @ParameterizedTest(name = "{0} imports and runs")
  @EnumSource
  void exampleImportsAndGivesWhatANewWorkflowGives(Examples example) throws Exception {
    String file = example.title() + ".knwf";
    List<Rows> expected;
    try (Workflow fresh = Workflow.create(Workflow.SCRATCH.resolve(example.title()))) {
      example.build(fresh);
      fresh.execute().save();
      expected = fresh.tables();
    }
    FileUtil.zipDir(
        Workflow.SCRATCH.resolve(file).toFile(),
        Workflow.SCRATCH.resolve(example.title()).toFile(),
        Deflater.BEST_COMPRESSION);
    try (Workflow flow = imported("examples/" + file)) {
      assertThat(flow.nodes()).allMatch(Node::isExecuted);
      flow.resetLastNodes().execute();
      flow.manager().resetAndConfigureAll();
      assertThat(flow.execute().tables()).isEqualTo(expected);
    }
  }

  @ParameterizedTest(name = "{0} gives the tables that version 0.1.0 stored in it")
  @ValueSource(
      strings = {
        "examples/clustering-comparison",
        "examples/rough-sets",
        "examples/rules",
        FORMAT_ONE
      })
  void runningAgainGivesTheStoredTables(String name) throws Exception {
    try (Workflow flow = imported(name + ".knwf")) {
      List<Node> nodes =
          flow.nodes().stream()
              .filter(node -> !CHANGED_NODES.contains(node.container().getName()))
              .toList();
      List<List<Rows>> stored = nodes.stream().map(Node::tables).toList();
      flow.manager().resetAndConfigureAll();
      flow.execute();
      assertThat(nodes).isNotEmpty().zipSatisfy(stored, SavedWorkflowsTest::assertStillGives);
    }
  }

  /** Every node as version 0.1.0 saved it, with most settings changed and with trained models. */
  @Test
  void settingsAndModelsOfFormatOneOpenAndPredictAsTheyDid() throws Exception {
    try (Workflow flow = imported(FORMAT_ONE + ".knwf")) {
      assertThat(flow.nodes()).allMatch(Node::isExecuted);
      List<List<Object>> stored = probabilities(flow);
      assertThat(probabilities(flow.resetLastNodes().execute())).hasSize(3).isEqualTo(stored);
      flow.manager().resetAndConfigureAll();
      assertThat(probabilities(flow.execute())).isEqualTo(stored);
    }
  }

  /** Version 0.1.0 saved this with the exponent 3 beside the mean, and beside the power mean. */
  @Test
  void anExponentOfFormatOneIsKeptOnlyWhereItHadAnEffect() throws Exception {
    try (Workflow flow = imported(FORMAT_ONE + "-exponent.knwf")) {
      assertThat(flow.nodes()).allMatch(Node::isExecuted);
      List<Rows> stored = flow.tables();
      Map<String, Double> exponents = new HashMap<>();
      for (Node node : flow.nodes()) {
        if (node.container().getName().equals("Multiset Neighbours")) {
          exponents.put(node.setting("aggregation").asText(), node.setting("exponent").asDouble());
        }
      }
      assertThat(exponents).isEqualTo(Map.of("MEAN", 2.0, "POWER_MEAN", 3.0));
      assertThat(flow.resetLastNodes().execute().tables()).zipSatisfy(stored, Rows::assertHolds);
    }
  }

  /** A node may have gained columns, and its sums may round otherwise. */
  private static void assertStillGives(Node node, List<Rows> stored) {
    boolean isPredictor = node.container().getName().endsWith("Predictor");
    assertThat(node.tables())
        .zipSatisfy(
            stored,
            (now, then) -> {
              assertThat(now.keys()).isEqualTo(then.keys());
              then.cells().stream()
                  .limit(1)
                  .flatMap(row -> row.keySet().stream())
                  .filter(column -> !(isPredictor && CHANGED_COLUMNS.contains(column)))
                  .forEach(
                      column ->
                          assertThat(now.column(column))
                              .as("%s of %s", column, node.container().getNameWithID())
                              .usingRecursiveComparison()
                              .withComparatorForType(new DoubleComparator(1e-12), Double.class)
                              .isEqualTo(then.column(column)));
            });
  }

  /** Imports an archive of one workflow, by its path in the repository. */
  private static Workflow imported(String file) throws Exception {
    Path imported = Files.createTempDirectory(Workflow.SCRATCH, "imported");
    FileUtil.unzip(Workflow.EXAMPLES.resolveSibling(file).toFile(), imported.toFile());
    try (Stream<Path> folders = Files.list(imported)) {
      return Workflow.load(folders.findFirst().orElseThrow());
    }
  }

  private static List<List<Object>> probabilities(Workflow flow) {
    return flow.nodes().stream()
        .filter(node -> node.container().getName().endsWith("Predictor"))
        .map(node -> node.rows(0).column("probability"))
        .toList();
  }
}
