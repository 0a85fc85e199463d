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

final class CompareClusteringsCommandTest {
  private static final String COMMAND = "compare-clusterings";

  private final Path folder;

  CompareClusteringsCommandTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void coversGetTheirOwnCompanions() {
    NamedCsvRecord row =
        Call.csv(
                COMMAND,
                SharedData.project("examples/karonski-palka-h1.cnl"),
                SharedData.project("examples/karonski-palka-h2.cnl"))
            .get(0);
    assertThat(row.getHeader()).startsWith("first", "second", "distance");
    assertNumbers(row, List.of("distance", "forward", "backward"), 0.55, 0.5, 0.6);
    assertThat(row.getField("adjusted_rand")).isEmpty();
    assertThat(List.of(row.getField("omega"), row.getField("overlapping_nmi"))).doesNotContain("");
  }

  /** {1,2,3},{4} against {1,2},{3,4}: the best matches are at 1/3 and 1/2 either way. */
  @Test
  void partitionsGetTheMeansAndTheUsualMeasures() throws IOException {
    Path table = file("labels.csv", "id,x,y\nk,a,p\nl,a,p\nm,a,q\nn,b,q\n");
    NamedCsvRecord row = Call.csv(COMMAND, table).get(0);
    assertNumbers(
        row,
        List.of("distance", "mean", "weighted_mean", "adjusted_rand", "vi", "items"),
        0.5,
        5 / 12.0,
        (3 / 8.0 + 5 / 12.0) / 2,
        0,
        0.75 * Math.log(3),
        4);
    assertThat(row.getField("omega")).isEmpty();
    assertNumbers(Call.csv(COMMAND, table, "--cover-measures").get(0), List.of("omega"), 0);
    assertThat(Call.csv(COMMAND, table, "--show=matches"))
        .extracting(
            match -> match.getField("first") + match.getField("cluster") + match.getField("match"))
        .containsExactly("xap", "xbq", "ypa", "yqb");
  }

  @Test
  void noiseMakesSingletons() throws IOException {
    Path table = file("labels.csv", "id,x,y\nk,1,1\nl,1,1\nm,-1,2\nn,-1,3\no,,4\n");
    assertNumbers(Call.csv(COMMAND, table).get(0), List.of("distance"), 0.5);
    assertNumbers(Call.csv(COMMAND, table, "--noise", "-1").get(0), List.of("distance"), 0);
    assertThat(Call.of(COMMAND, table, "--noise", "-1").err()).contains("x: 2 items are in no");
    assertThat(Call.of(COMMAND, table, "--noise", "outlier").err()).contains("noise label");
  }

  @Test
  void aColumnIsTheReferenceInAnyLetterCase() {
    assertThat(Call.csv(COMMAND, SharedData.project("examples/animals.csv"), "--reference=DIET"))
        .extracting(row -> row.getField("first") + " " + row.getField("second"))
        .containsExactly("diet lineage", "diet habitat", "diet movement");
  }

  @Test
  void weightsByPositionCanHideADisagreement() throws IOException {
    Path first = file("first.txt", "a\na\na\nb\n");
    Path second = file("second.txt", "p\np\nq\nq\n");
    Path weights = file("weights.txt", "1\n2.5\n0\n1\n");
    assertNumbers(
        Call.csv(COMMAND, first, second, "--weights", weights).get(0), List.of("distance"), 0);
    Path commas = file("commas.csv", "1,5\n2,5\n0,0\n3,5\n");
    assertNumbers(
        Call.csv(COMMAND, first, second, "--weights", commas, "--decimal", ",").get(0),
        List.of("distance"),
        0);
    assertThat(Call.of(COMMAND, first, second, "--weights", commas).err()).contains("--decimal ,");
  }

  @Test
  void readsTheNominalAttributesOfArff() throws IOException {
    Path arff =
        file(
            "clustered.arff",
            """
            @relation clustered
            @attribute width numeric
            @attribute class {a,b}
            @attribute cluster {p,q}
            @data
            1,a,p
            2,a,p
            3,a,q
            4,b,q
            """);
    assertThat(Call.csv(COMMAND, arff))
        .extracting(row -> row.getFields().subList(0, 3))
        .containsExactly(List.of("class", "cluster", "0.5"));
  }

  private static void assertNumbers(NamedCsvRecord row, List<String> columns, double... expected) {
    assertThat(columns.stream().map(row::getField).mapToDouble(Double::parseDouble).toArray())
        .containsExactly(expected, within(1e-12));
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
