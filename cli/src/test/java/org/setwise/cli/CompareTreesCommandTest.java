package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.SharedData;

final class CompareTreesCommandTest {
  private static final String COMMAND = "compare-trees";
  private static final Path PAPER = SharedData.project("examples/karonski-palka.nwk");

  private final Path folder;

  CompareTreesCommandTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void printsTable1OfThePaper() {
    List<NamedCsvRecord> rows = Call.csv(COMMAND, PAPER);
    assertThat(rows.get(0).getHeader()).startsWith("first", "second", "distance");
    assertThat(rows)
        .extracting(row -> number(row, "distance"))
        .containsExactly(1 / 4.0, 13 / 36.0, 1 / 3.0, 1 / 9.0, 1 / 4.0, 1 / 6.0);
    assertThat(rows)
        .extracting(row -> row.getField("robinson_foulds"))
        .containsExactly("2", "3", "2", "1", "2", "1");
  }

  @Test
  void eachMatrixCellEqualsThatPairAloneEitherWayRound() throws IOException {
    Path[] files = {
      file("x.nwk", "((a,b),((c,d),(e,f)));"),
      file("y.nwk", "(f,(d,(b,(a,(c,e)))));"),
      file("z.nwk", "((e,a,c),(f,(b,d)));")
    };
    List<NamedCsvRecord> matrix = Call.csv(COMMAND, files[0], files[1], files[2], "--show=matrix");
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        assertThat(matrix.get(row).getField(column + 1))
            .isEqualTo(Call.csv(COMMAND, files[row], files[column]).get(0).getField("distance"));
      }
    }
  }

  @Test
  void oddLeavesAreAnErrorUntilTheUserChooses() throws IOException {
    Path withD = file("d.nwk", "((a,b),(c,d));");
    Path withE = file("e.nwk", "((a,b),(c,e));");
    Call refused = Call.of(COMMAND, withD, withE);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err())
        .contains("only d.nwk has 'd'", "only e.nwk has 'e'", "--items common");
    assertThat(distance(withD, withE, "--items=common")).isZero();
    assertThat(distance(withD, withE, "--items=all")).isCloseTo(4 / 15.0, within(1e-15));
  }

  @Test
  void commonItemsAreThoseOfEachPair() throws IOException {
    Path genes = file("genes.nwk", "((a,b),c);\n((d,e),(f,c));");
    Path species = file("species.nwk", "(((a,b),c),((d,e),f));");
    assertThat(Call.csv(COMMAND, genes, "--reference", species, "--items=common"))
        .extracting(
            row -> String.join(" ", row.getFields().subList(0, 3)) + " " + row.getField("leaves"))
        .containsExactly("species.nwk genes.nwk#1 0 3", "species.nwk genes.nwk#2 0.25 4");
  }

  @Test
  void theReferenceIsAFileOrAName() throws IOException {
    Path one = file("one/tree.nwk", "((a,b),c);");
    Path two = file("two/tree.nwk", "((a,c),b);");
    assertThat(Call.csv(COMMAND, one, two, "--reference", two))
        .extracting(row -> row.getFields().subList(0, 2))
        .containsExactly(List.of(two.toString(), one.toString()));
    assertThat(Call.csv(COMMAND, PAPER, "--reference", "karonski-palka.nwk#3"))
        .extracting(row -> number(row, "distance"))
        .containsExactly(13 / 36.0, 1 / 9.0, 1 / 6.0);
    assertThat(Call.of(COMMAND, one, "--reference", PAPER).err()).contains("holds 4");
    assertThat(Call.of(COMMAND, one, two, "--reference", "best").err()).contains("no reference");
  }

  @Test
  void labelsLetAMergeTableMeetANewickTree() throws IOException {
    Path merges = file("merges.txt", "0 2 0.5 2\n1 3 1.5 3\n");
    Path newick = file("tree.nwk", "((New_York,Ohio),Utah);");
    assertThat(Call.of(COMMAND, merges, newick).err()).contains("merges.txt", "--labels");
    assertThat(distance(merges, newick, "--labels", file("3.txt", "New York\nUtah\nOhio\n")))
        .isZero();
    assertThat(Call.of(COMMAND, merges, newick, "--labels", file("2.txt", "a\nb\n")).err())
        .contains("3 items", "2 labels");
  }

  /** The cherries {a,b} and {a,c} differ by 2 + 3 in a union of 1 + 2 + 3. */
  @Test
  void weightsAreFoundByName() throws IOException {
    Path trees = file("trees.nwk", "((a,b),c);\n((c,a),b);");
    for (String weights :
        List.of(
            "item,weight\nc,3\nz,9\na,1\nb,2\n",
            "\uFEFFa;0,5\r\nb;1\r\nc;1,5\r\n",
            "Weight,colour,id\n1,red,a\n2,red,b\n3,blue,c\n",
            "a 1\nb 2\nc 3")) {
      assertThat(distance(trees, "--weights", file("weights.txt", weights)))
          .isCloseTo(5 / 12.0, within(1e-15));
    }
    assertThat(weightsError(trees, "a,1\nb,2\n")).contains("no weight for 'c'");
    assertThat(weightsError(trees, "a,1\nb,-2\nc,1\n")).contains("line 2", "0 or more");
    assertThat(weightsError(trees, "a,1\nb,2\na,1\n")).contains("line 3", "'a'");
    assertThat(weightsError(trees, "1\n2\n3\n")).contains("by position");
  }

  @Test
  void matchesSumToTheDistance() throws IOException {
    List<NamedCsvRecord> matches =
        Call.csv(COMMAND, file("t.nwk", "((a,b),(c,d));(a,(b,(c,d)));"), "--show=matches");
    assertThat(matches)
        .extracting(row -> String.join("|", row.getFields().subList(2, 7)))
        .containsExactlyInAnyOrder(
            "c, d|2|c, d|2|0", "a ... d|4|a ... d|4|0", "a, b|2|b, c, d|3|0.75");
  }

  @Test
  void theTestAgainstChanceIsTheSameOnAnyThreads() {
    for (int permutations : new int[] {3, 50}) {
      String option = "--permutations=" + permutations;
      assertThat(Call.of(COMMAND, PAPER, option, "--threads=3").out())
          .contains("by_chance", "p_value")
          .isEqualTo(Call.of(COMMAND, PAPER, option, "--threads=1").out());
    }
    assertThat(Call.of(COMMAND, PAPER, "--permutations=-1").status()).isEqualTo(2);
  }

  @Test
  void writesTheDendrogramOfTheTreesAndAReport() throws IOException {
    Path dendrogram = folder.resolve("methods.nwk");
    Path report = folder.resolve("report.html");
    Call.csv(COMMAND, PAPER, "--dendrogram", dendrogram, "--report", report);
    String expected = "(T#1,(T#4,(T#2,T#3)));".replace("T", "karonski-palka.nwk");
    assertThat(distance(dendrogram, file("expected.nwk", expected))).isZero();
    assertThat(report).content().contains("<svg");
  }

  @Test
  void notesWhichTreesAreUnrootedAndRefusesOneTree() throws IOException {
    Path unrooted = file("u.nwk", "(a,b,(c,d));");
    assertThat(Call.of(COMMAND, unrooted, file("r.nwk", "((a,b),(c,d));")).err())
        .contains("unrooted", "u.nwk")
        .doesNotContain("r.nwk");
    assertThat(Call.of(COMMAND, unrooted).err()).contains("two or more trees");
  }

  @Test
  void tooManyTreesForEveryPairAreRefused() throws IOException {
    assertThat(Call.of(COMMAND, file("many.nwk", "(a,b);\n".repeat(20_001))).err())
        .contains("limit of 20,000", "--reference");
  }

  private String weightsError(Path trees, String weights) throws IOException {
    return Call.of(COMMAND, trees, "--weights", file("weights.csv", weights)).err();
  }

  private static double distance(Object first, Object... rest) {
    Object[] arguments = new Object[rest.length + 2];
    arguments[0] = COMMAND;
    arguments[1] = first;
    System.arraycopy(rest, 0, arguments, 2, rest.length);
    return number(Call.csv(arguments).get(0), "distance");
  }

  private static double number(NamedCsvRecord row, String column) {
    return Double.parseDouble(row.getField(column));
  }

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
