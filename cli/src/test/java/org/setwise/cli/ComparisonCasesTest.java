package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.SharedData;

/** Trees and clusterings as people have them, compared under default settings. */
final class ComparisonCasesTest {
  private static final String TREES = "compare-trees";
  private static final String CLUSTERINGS = "compare-clusterings";

  private final Path folder;

  ComparisonCasesTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void twoCopiesOfAnUnrootedTreeAreEqual() {
    for (String name : List.of("unrooted.nwk", "unrooted-flagged.nwk")) {
      assertThat(cells("distance robinson_foulds rooted", TREES, Cases.file(name)))
          .containsExactly("0 0 false");
    }
  }

  @Test
  void optionsOverruleTheRooting() throws IOException {
    String columns = "robinson_foulds rooted";
    assertThat(cells(columns, TREES, Cases.file("unrooted.nwk"), "--rooted"))
        .containsExactly("6 true");
    assertThat(cells(columns, TREES, Cases.file("unrooted.nwk"), "--outgroup=c"))
        .containsExactly("0 true");
    Path rooted = file("r.nwk", "((a,b),(c,d));(a,(b,(c,d)));");
    assertThat(cells("distance rooted", TREES, rooted)).containsExactly("0.25 true");
    assertThat(cells("distance rooted", TREES, rooted, "--unrooted")).containsExactly("0 false");
    assertThat(Call.of(TREES, rooted, "--outgroup=z").err()).contains("r.nwk#1 has no leaf 'z'");
    assertThat(Call.of(TREES, rooted, "--unrooted", "--rooted").status()).isEqualTo(2);
    assertThat(Call.of(TREES, rooted, "--unrooted", "--outgroup=a").status()).isEqualTo(2);
  }

  /** ab|cdef and ac|bdef are 2/3 apart, and the other two splits are shared. */
  @Test
  void splitsAreMatchedAndDrawn() throws IOException {
    Path trees = file("t.nwk", "(a,b,(c,(d,(e,f))));(a,c,(b,(d,(e,f))));");
    Path report = folder.resolve("r.html");
    assertThat(cells("distance robinson_foulds", TREES, trees, "--report", report))
        .containsExactly(2 / 9.0 + " 2");
    assertThat(report).content().contains("<svg", "worst-matched splits");
    Path bush = file("bush.nwk", "(a,b,c,d,(e,f));\n(a,b,(c,(d,(e,f))));");
    assertThat(cells("first size match distance", TREES, bush, "--show=matches"))
        .containsExactlyInAnyOrder("bush.nwk#1 2 e, f 0", "bush.nwk#2 2  1", "bush.nwk#2 3  1");
  }

  /** Without x, the first root has three children, and that of the unrooted tree has two. */
  @Test
  void pruningLeavesTheRootingAlone() throws IOException {
    Path rooted = file("r.nwk", "(x,(a,b,(c,d)));((a,b),(c,d));");
    assertThat(cells("robinson_foulds rooted", TREES, rooted, "--items=common"))
        .containsExactly("1 true");
    Path unrooted = file("u.nwk", "(x,a,(b,(c,d)));((a,b),(c,d));");
    assertThat(cells("distance rooted", TREES, unrooted, "--items=common"))
        .containsExactly("0 false");
  }

  /** Of the four edges, ab is matched with ac at 2/3 and cde with bde at 1/2. */
  @Test
  void pairsThatShareTooFewLeavesHaveNoDistance() throws IOException {
    Path report = folder.resolve("r.html");
    assertThat(
            cells(
                "distance robinson_foulds leaves",
                TREES,
                Cases.file("disjoint.nwk"),
                "--items=common"))
        .containsExactly(7 / 24.0 + " 4 5", "  0", "  0");
    assertThat(
            cells(
                "distance leaves",
                TREES,
                Cases.file("two-shared.nwk"),
                "--items=common",
                "--permutations=3",
                "--report",
                report))
        .containsExactly(7 / 24.0 + " 5", " 2", " 2");
    assertThat(report)
        .content()
        .contains("2 pairs share fewer than 3", "<svg")
        .doesNotContain("NaN");
    assertThat(Call.csv(TREES, Cases.file("disjoint.nwk"), "--items=common", "--show=matches"))
        .hasSize(4);
    Path three = file("three.nwk", "(a,b,(c,x));(a,c,(b,y));");
    assertThat(cells("distance leaves", TREES, three, "--items=common", "--report", report))
        .containsExactly(" 3");
    assertThat(report).content().contains("No pair shares enough");
  }

  @Test
  void aSamplersFileIsReadWhileItRuns() {
    assertThat(cells("first second", TREES, Cases.file("cut-off.trees"))).containsExactly("s0 s1");
    assertThat(Call.of(TREES, Cases.file("cut-off.trees")).err()).contains("cut off at line 5");
  }

  @Test
  void nexusNamesIgnoreCaseAndNumbersIndexTheData() throws IOException {
    assertThat(cells("first second distance", TREES, Cases.file("letter-case.nex")))
        .containsExactly("t u 0");
    Path newick = file("t.nwk", "((FISH,frog),(snake,mouse));");
    assertThat(cells("distance", TREES, Cases.file("data-block.nex"), newick)).containsExactly("0");
    assertThat(Call.of(TREES, newick, file("u.nwk", "((fish,frog),(snake,mouse));")).err())
        .contains("different items");
  }

  @Test
  void anItemWithoutALabelSitsOut() {
    assertThat(cells("distance nmi items", CLUSTERINGS, Cases.file("unlabelled.csv")))
        .containsExactly("0 1 40");
    assertThat(cells("distance", CLUSTERINGS, Cases.file("unlabelled.csv"), "--show=matches"))
        .containsExactly("0", "0", "0", "0");
    assertThat(cells("distance items", CLUSTERINGS, Cases.file("unlabelled.csv"), "--noise=NA"))
        .containsExactly("0.5 41");
  }

  @Test
  void itSitsOutOnlyOfThePairsThatLackItsLabel() throws IOException {
    Path table = file("t.csv", "id,x,y,z,none\na,1,1,1,\nb,1,1,2,\nc,,2,2,\n");
    assertThat(cells("distance items", CLUSTERINGS, table, "--reference=y"))
        .containsExactly("0 2", "0.5 3", " 0");
  }

  @Test
  void publicCellsWithoutAnAnnotationSitOut() {
    NamedCsvRecord first = Call.csv(CLUSTERINGS, SharedData.file("clusterings/pbmc3k.csv")).get(0);
    assertThat(Double.parseDouble(first.getField("distance"))).isCloseTo(0.28, within(0.005));
  }

  @Test
  void namesAreNotTakenForItems() throws IOException {
    assertThat(
            cells("distance items", CLUSTERINGS, Cases.file("a.circles"), Cases.file("b.circles")))
        .containsExactly("0 7");
    Path truth = file("community.dat", "1\t1 \n2\t1 2 \n3\t2 \n4\t2 \n");
    Path found = file("found.txt", "4 3 2\n1 2\n");
    assertThat(Call.of(CLUSTERINGS, truth, found).err())
        .contains("community.dat", "--input-format", "memberships");
    assertThat(cells("distance", CLUSTERINGS, truth, found, "--input-format=memberships,auto"))
        .containsExactly("0");
    assertThat(Call.of(CLUSTERINGS, truth, "--input-format=memberships,auto").status())
        .isEqualTo(2);
  }

  @Test
  void countsAreNotClusterings() {
    Path table = Cases.file("cell-counts.csv");
    assertThat(cells("first second distance", CLUSTERINGS, table))
        .containsExactly("res.0.2 res.0.8 0.5");
    assertThat(Call.of(CLUSTERINGS, table).err())
        .contains("'nCount_RNA'", "'nFeature_RNA'", "--keep");
    assertThat(Call.csv(CLUSTERINGS, table, "--keep=nFeature_RNA")).hasSize(3);
  }

  @Test
  void identifiersAreNotClusteringsAndManySmallClustersAre() throws IOException {
    IntFunction<String> row = i -> i / 2 + "," + (900 + i) + ",n" + i + "," + (i + 1) / 2 + "\n";
    String rows = IntStream.range(0, 40).mapToObj(row).collect(Collectors.joining());
    assertThat(cells("first second", CLUSTERINGS, file("t.csv", "x,serial,who,y\n" + rows)))
        .containsExactly("x y");
  }

  /** For each row that a call prints, the cells of some columns with spaces between. */
  private static List<String> cells(String columns, Object... arguments) {
    return Call.csv(arguments).stream()
        .map(
            row ->
                Stream.of(columns.split(" ")).map(row::getField).collect(Collectors.joining(" ")))
        .toList();
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
