package org.setwise.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.setwise.SharedData;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.ItemPolicy;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.ClusteringReader;
import org.setwise.io.TreeReader;
import org.setwise.run.Run;

final class ComparisonTest {
  private final Run run = Run.single();

  /** The expected values were computed without Setwise. */
  @ParameterizedTest
  @CsvFileSource(resources = "distances.tsv", delimiter = '\t', numLinesToSkip = 1)
  void publicDataGivesTheKnownDistances(
      String first, String second, String measure, double expected) {
    ComparisonOptions options =
        ComparisonOptions.DEFAULTS.withItems(
            measure.endsWith("common items") ? ItemPolicy.COMMON : ItemPolicy.SAME);
    ComparisonResult<?> result =
        measure.equals("rho2")
            ? TreeComparison.run(
                List.of(tree(first), tree(second)),
                options,
                new TreeComparison.Options(TreeComparison.Rooting.ROOTED, null),
                run)
            : ClusteringComparison.run(
                List.of(clustering(first), clustering(second)), options, run);
    assertThat(result.distance(0, 1)).isCloseTo(expected, within(1e-9));
  }

  @Test
  void onlyPairsWithTheReferenceHaveADistance() {
    List<Named<Tree>> trees = TreeReader.parse("((a,b),c);[&R](a,b,c);((a,c),b);", "t", run);
    ComparisonResult<Tree> result =
        TreeComparison.run(trees, ComparisonOptions.DEFAULTS.withReference("t#2"), run);
    assertThat(result.distance(0, 1)).isEqualTo(1 / 6.0).isEqualTo(result.distance(2, 1));
    assertThat(result.distance(0, 2)).isNaN();
    assertThat(result.methods()).isNull();
  }

  /** With this many pairs the matchings are not kept, but found again. */
  @Test
  void theFocusIsTheFarthestPairAndItsWorstMatchesComeFirst() {
    String text = "[&R]((a,b),c,d);" + "(((a,b),c),d);".repeat(7) + "(((b,c),d),a);";
    ComparisonResult<Tree> result =
        TreeComparison.run(TreeReader.parse(text, "t", run), ComparisonOptions.DEFAULTS, run);
    assertThat(List.of(result.focus().first(), result.focus().second())).containsExactly(1, 8);
    assertThat(result.worstMatches().column("distance")).containsExactly(0.75, 1 / 3.0);
    assertThat(result.matches().rows()).hasSize(36 * 3);
  }

  @Test
  void clusteringsOfNoItemsAreEqualAndNamesAreKeptApart() {
    Named<Clustering> empty = new Named<>("x", Clustering.ofLabels());
    ComparisonResult<Clustering> result =
        ClusteringComparison.run(List.of(empty, empty), ComparisonOptions.DEFAULTS, run);
    assertThat(result.distances().rows().get(0).cells()).startsWith("x", "x (2)", 0.0);
    assertThat(result.matches().rows()).isEmpty();
  }

  private Named<Tree> tree(String name) {
    String[] parts = name.split("#", -1);
    int number = parts.length == 1 ? 1 : Integer.parseInt(parts[1]);
    return TreeReader.read(SharedData.file(parts[0]), run).get(number - 1);
  }

  private Named<Clustering> clustering(String name) {
    return ClusteringReader.read(SharedData.file(name), run).get(0);
  }
}
