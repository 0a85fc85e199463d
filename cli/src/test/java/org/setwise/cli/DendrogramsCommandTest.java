package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.SharedData;
import org.setwise.clustering.Linkage;
import org.setwise.hypergraph.Rho2;
import org.setwise.hypergraph.Tree;
import org.setwise.io.TreeReader;
import org.setwise.options.Choices;
import org.setwise.run.Run;

class DendrogramsCommandTest {
  private static final Path CAFES = SharedData.project("examples/cafes.csv");

  @TempDir private Path folder = Path.of("");

  @Test
  void theSixWineTreesAreScipysMergeForMerge() {
    List<NamedCsvRecord> pairs =
        Call.csv(
            "dendrograms", SharedData.file("merges/wine.arff"), "--standardise", "--save", folder);
    assertThat(pairs).hasSize(15);
    assertThat(Double.parseDouble(pairs.get(0).getField("distance")))
        .isCloseTo(0.483787344245, within(1e-9));
    for (String linkage : Choices.words(Linkage.class)) {
      Tree scipy = tree(SharedData.file("merges/wine." + linkage + ".txt"));
      for (String ending : List.of(".scipy.txt", ".hclust.csv")) {
        Tree ours = tree(folder.resolve(linkage + ending));
        assertThat(Rho2.compare(ours, scipy).distance()).as(linkage).isZero();
        assertThat(heights(ours)).containsExactly(heights(scipy), within(1e-9));
      }
    }
  }

  @Test
  void oneLinkagePrintsItsMergesOrItsCut() throws IOException {
    assertThat(Call.csv("dendrograms", CAFES, "--linkage", "ward")).hasSize(29);
    Path report = folder.resolve("trees.html");
    List<NamedCsvRecord> rows =
        Call.csv("dendrograms", CAFES, "--linkage", "ward", "-k", 4, "--report", report);
    assertThat(rows.stream().map(row -> row.getField("ward")))
        .hasSize(30)
        .containsOnly("1", "2", "3", "4");
    assertThat(Files.readString(report)).contains("Linkage: ward", ">Airport</text>");
  }

  @Test
  void optionsThatCannotApplyAreRefused() {
    assertThat(Call.of("dendrograms", CAFES, "--show", "clusters").status()).isEqualTo(2);
    assertThat(Call.of("dendrograms", CAFES, "--distance", "multiset", "--standardise").status())
        .isEqualTo(2);
    Call tooMany = Call.of("dendrograms", CAFES, "-k", 31);
    assertThat(tooMany.status()).isEqualTo(1);
    assertThat(tooMany.err()).contains("30 rows cannot be cut into 31");
  }

  private static Tree tree(Path file) {
    return TreeReader.read(file, Run.single()).get(0).value();
  }

  private static double[] heights(Tree tree) {
    return IntStream.range(0, tree.nodeCount()).mapToDouble(tree::height).toArray();
  }
}
