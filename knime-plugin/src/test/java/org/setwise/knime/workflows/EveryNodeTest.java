package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.extension.NodeSpec;
import org.knime.core.node.extension.NodeSpecCollectionProvider;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.view.NodeViewManager;

/** What all the nodes promise alike. */
final class EveryNodeTest extends InWorkflow {
  static final List<String> NAMES =
      List.of(
          "Clustering Comparison",
          "Dendrogram Builder",
          "Cluster Stability",
          "Dendrogram Comparison",
          "Rough Set Granulation",
          "Rough Set Approximation",
          "Rough Set Reduct",
          "Rough Set Query",
          "Granule Search",
          "Perturbation Rule Learner",
          "Perturbation Rule Predictor",
          "Multiset Neighbours",
          "Setwise Example Data");

  @Test
  void nodesComeFromTheCopyThatTheDirectorInstalled() throws Exception {
    File bundle =
        FileLocator.getBundleFileLocation(Platform.getBundle("org.setwise.knime")).orElseThrow();
    assertThat(bundle.toPath()).startsWith(Workflow.SCRATCH.resolve("knime/plugins"));
  }

  @Test
  void nodesAreInTheSetwiseCategoryWithIconsOfTheirOwn() throws Exception {
    NodeSpecCollectionProvider repository = NodeSpecCollectionProvider.getInstance();
    assertThat(repository.getCategoryExtensions().get("/setwise").getName()).isEqualTo("Setwise");
    List<NodeSpec> nodes =
        repository.getActiveNodes().values().stream()
            .filter(node -> node.metadata().categoryPath().equals("/setwise"))
            .toList();
    assertThat(nodes.stream().map(node -> node.metadata().nodeName())).hasSameElementsAs(NAMES);
    assertThat(nodes.stream().map(node -> node.icon().getPath()))
        .doesNotHaveDuplicates()
        .allMatch(path -> path.startsWith("/icons/"));
    for (NodeSpec node : nodes) {
      BufferedImage icon = ImageIO.read(node.icon());
      assertThat(List.of(icon.getWidth(), icon.getHeight())).containsExactly(16, 16);
    }
  }

  @ParameterizedTest(name = "{0} opens unconnected and takes an empty table")
  @ValueSource(
      strings = {
        "clustering.ClusteringComparison",
        "clustering.DendrogramBuilder",
        "clustering.ClusterStability",
        "clustering.DendrogramComparison",
        "rough.Granulation",
        "rough.Approximation",
        "rough.Reduct",
        "rough.Query",
        "rough.GranuleSearch",
        "rules.MultisetNeighbours"
      })
  void nodeTakesAnEmptyTable(String name) throws Exception {
    Node node = workflow.add(name);
    assertThat(node.dialog().get("ui_schema").findValuesAsText("scope")).isNotEmpty();
    assertThat(
            node.container()
                .getNode()
                .getFactory()
                .getXMLDescription()
                .getElementsByTagName("option")
                .getLength())
        .isPositive();
    node.connect(0, emptyLoans());
    if (!node.setting("query").isMissingNode()) {
      node.set("query", "income > 1");
    }
    node.execute();
    assertThat(node.rows(node.tables().size() - 1).cells()).isEmpty();
  }

  @Test
  void learnerAndPredictorTakeAnEmptyTable() throws Exception {
    Node learner = workflow.add("rules.RuleLearner", emptyLoans());
    assertThat(
            workflow
                .add("rules.RulePredictor", learner.port(0), emptyLoans())
                .execute()
                .rows(0)
                .cells())
        .isEmpty();
    assertThat(learner.rows(1).cells()).isEmpty();
  }

  @ParameterizedTest(name = "{0} refuses {1} = {2}")
  @CsvSource({
    "clustering.ClusteringComparison, comparing/permutations, -1, Permutations",
    "clustering.DendrogramBuilder, clusters, -1, Clusters",
    "clustering.ClusterStability, resamples, 0, Resamples",
    "rough.Granulation, tolerance/lambda, 2, Lambda",
    "rough.Approximation, searchSteps, 0, Search steps",
    "rough.Reduct, tolerance/minKnown, -1, Fewest known columns",
    "rough.GranuleSearch, top, 0, Hits",
    "rules.RuleLearner, maxRules, -1, Most rules",
    "rules.MultisetNeighbours, neighbours, 0, Neighbours"
  })
  void dialogRefusesAWrongSetting(String name, String setting, int value, String title)
      throws Exception {
    assertThat(workflow.add(name, example("loans.csv")).refusal(setting, value))
        .contains("'" + title + "' must be ", ", not " + value)
        .doesNotContain("Exception");
  }

  @Test
  void dialogRefusesASettingThatWouldHaveNoEffect() throws Exception {
    Node.Port loans = example("loans.csv");
    assertThat(workflow.add("rules.MultisetNeighbours", loans).refusal("exponent", 3))
        .contains("'Exponent' needs 'Combine multisets by: Power mean'");
    assertThat(workflow.add("rules.RuleLearner", loans).refusal("alpha", 0.5))
        .contains("'Alpha' needs 'Learner: One pass' or 'Learner: As published'");
    assertThat(workflow.add("clustering.DendrogramBuilder", loans).refusal("rows/words", "COUNTS"))
        .contains("'Distance: Multiset'");
  }

  @Test
  void settingsOfALaterFormatAreRefused() throws Exception {
    Node node = workflow.add("rough.Reduct", example("loans.csv"));
    NodeSettings settings = node.container().getNodeSettings();
    assertThat(settings.getNodeSettings("model").getInt("formatVersion")).isOne();
    settings.getNodeSettings("model").addInt("formatVersion", 2);
    assertThatThrownBy(
            () -> workflow.manager().loadNodeSettings(node.container().getID(), settings))
        .hasMessageContaining("later release");
  }

  @Test
  void aChosenColumnThatIsGoneStopsTheNode() throws Exception {
    Node node =
        workflow
            .add("rough.Granulation", example("loans.csv"))
            .include("tolerance/columns", "income", "age");
    assertThat(node.isReady()).isFalse();
    assertThat(node.message()).contains("'age' is not in the input table");
  }

  @Test
  void addedColumnsDoNotReplaceThoseOfTheSameName() throws Exception {
    Node node = workflow.add("rough.Granulation", workflow.table("id,size\nx,7\ny,90\n")).execute();
    assertThat(node.rows(0).column("size")).containsExactly(7.0, 90.0);
    assertThat(node.rows(0).column("size (#1)")).containsExactly(1.0, 1.0);
  }

  @Test
  void aViewHasItsPageAndKeepsLabelsAsText() throws Exception {
    Node node =
        workflow
            .add("clustering.ClusteringComparison", workflow.table("id,<script>,b\nx,p,r\ny,q,r\n"))
            .execute();
    assertThat(node.report()).contains("&lt;script&gt;").doesNotContain("<script>");
    try (InputStream page =
        NodeViewManager.getInstance()
            .getPageResourceManager()
            .getPage(NodeWrapper.of(node.container()))
            .getInputStream()) {
      assertThat(new String(page.readAllBytes(), StandardCharsets.UTF_8)).contains("getConfig");
    }
  }

  /** Left alone, the node would work for far longer than {@link Node#await} waits. */
  @Test
  void aLongJobShowsProgressAndCanBeCancelled() throws Exception {
    Random random = new Random(1);
    String csv =
        IntStream.range(0, 3000)
            .mapToObj(row -> row + "," + random.nextInt(1000) + "," + random.nextInt(1000))
            .collect(Collectors.joining("\n", "id,x,y\n", ""));
    Node node =
        workflow.add("clustering.ClusterStability", workflow.table(csv)).set("resamples", 100_000);
    CountDownLatch working = new CountDownLatch(1);
    node.container()
        .addProgressListener(
            event -> {
              if (String.valueOf(event.getNodeProgress().getMessage()).contains("resampl")) {
                working.countDown();
              }
            });
    node.start();
    assertThat(working.await(1, TimeUnit.MINUTES)).isTrue();
    workflow.manager().cancelExecution(node.container());
    node.await();
    assertThat(node.isExecuted()).isFalse();
    assertThat(node.message()).containsIgnoringCase("canceled");
  }

  /** The loans after a filter that lets no row pass, which leaves the class's domain. */
  private Node.Port emptyLoans() throws Exception {
    return workflow.table(example("loans.csv").node().execute().spec(0), List.of());
  }
}
