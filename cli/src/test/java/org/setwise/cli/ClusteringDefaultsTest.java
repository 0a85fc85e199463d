package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables of distances, and a cluster that a resample can miss. */
class ClusteringDefaultsTest {
  private static final String MATRIX = ",p,q,r,s/p,0,2,6,10/q,2,0,5,9/r,6,5,0,4/s,10,9,4,0";

  @TempDir private Path folder = Path.of("");

  private Path table(String lines) throws IOException {
    return Files.writeString(
        Files.createTempFile(folder, "table", ".csv"), lines.replace('/', '\n'));
  }

  private static double[] heights(Path file, String option) {
    return Call.csv("dendrograms", file, "--linkages=average", "--show=merges", option).stream()
        .mapToDouble(merge -> Double.parseDouble(merge.getField("height")))
        .toArray();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          ,p,q,r,s/p,0,2,6,10/q,2,0,5,9/r,6,5,0,4/s,10,9,4,0               @ -k=2 @ p q r s
          p,q,r,s/p,0,2,6,10/q,2,0,5,9/r,6,5,0,4/s,10,9,4,0                @ -k=2 @ p q r s
          town,P.1,q,r,s/P-1,0,2,6,10/q,2,0,5,9/r,6,5,0,4/s,10,9,4,0       @ -k=2 @ P-1 q r s
          label,p,q,r,s/p,0,2,6,10/q,2,0,5,9/r,6,5,0,4/s,10,9,4,0          @ -k=2 @ p q r s
          p,q,r,s/0,2,6,10/2,0,5,9/6,5,0,4/10,9,4,0                        @ -k=2 @ p q r s
          ,0,1,2,3/0,0,2,6,10/1,2,0,5,9/2,6,5,0,4/3,10,9,4,0               @ -k=2 @ 0 1 2 3
          plot,11,25,37,48/11,0,2,6,10/25,2,0,5,9/37,6,5,0,4/48,10,9,4,0   @ -k=2 @ 11 25 37 48
          p,q,r,s/1e-8,2,6,10/2.0000001,-2e-16,5,9/6,5,0,4/10,9,4,0        @ -k=2 @ p q r s
          p;q;r;s/0,0;2,0;6;10/2;0;5;9/6;5;0;4/10;9;4;0                    @ --standardise @ p q r s
          0,2,6,10/2,0,5,9/6,5,0,4/10,9,4,0                                @ --no-header @ column1 column2 column3 column4
          ,p,q,r,s/p,0,,,/q,2,0,,/r,6,5,0,/s,10,9,4,0                      @ -k=2 @ p q r s
          p,q,r,s/0,1,6,10/3,0,5,9/6,5,0,4/10,9,4,0                        @ --distance=precomputed @ p q r s
          """)
  void aMatrixIsDistancesHoweverItWasSaved(String lines, String option, String ids)
      throws IOException {
    Path file = table(lines);
    assertThat(heights(file, option)).containsExactly(new double[] {2, 4, 7.5}, within(1e-6));
    String other = option.equals("-k=2") ? "--seed=1" : option;
    List<NamedCsvRecord> members =
        Call.csv("stability", file, "--clusterer=average", "-k=2", "--show=members", other);
    assertThat(members).map(row -> row.getField("id")).containsExactly(ids.split(" ", -1));
    assertThat(members).map(row -> row.getField("cluster")).containsExactly("1", "1", "2", "2");
  }

  @Test
  void aNoteSaysSoAndAnOptionOverridesIt() throws IOException {
    Path file = table(MATRIX);
    assertThat(Call.of("dendrograms", file).err()).contains("taken as the distances", "euclidean");
    assertThat(heights(file, "--distance=euclidean"))
        .containsExactly(new double[] {3.16, 8, 12.83}, within(0.005));
    assertThat(Call.of("stability", file, "--clusterer=SimpleKMeans").err())
        .contains("a Weka clusterer cannot use");
    assertThat(Call.csv("stability", file, "--clusterer=SimpleKMeans", "--distance=euclidean"))
        .hasSize(2);
  }

  @Test
  void theMatrixOfSomePointsGivesTheResultsOfThePoints() throws IOException {
    double[] places = new Random(1).doubles(40).toArray();
    StringBuilder points = new StringBuilder("id,x");
    StringBuilder header = new StringBuilder("name");
    StringBuilder rows = new StringBuilder();
    for (int at = 0; at < places.length; at++) {
      points.append("/n").append(at).append(',').append(places[at]);
      header.append(",n").append(at);
      rows.append("/n").append(at);
      for (double place : places) {
        rows.append(',').append(Math.abs(place - places[at]));
      }
    }
    Path matrix = table(header + rows.toString());
    Path plain = table(points.toString());
    assertThat(Call.of("dendrograms", matrix, "--show=trees").out())
        .contains("n39")
        .isEqualTo(Call.of("dendrograms", plain, "--show=trees").out());
    assertThat(Call.of("stability", matrix, "--clusterer=ward", "-k=4").out())
        .contains("stable")
        .isEqualTo(Call.of("stability", plain, "--clusterer=ward", "-k=4").out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '"',
      textBlock =
          """
          p,q/0,1/1,0/2,2                   @ precomputed @ has 2 for 3 rows
          p,q,r/1,.5,.2/.5,1,.3/.2,.3,1     @ precomputed @ row 1, column 'p' should be 0
          p,q,r/0,?,2/?,0,3/2,3,0           @ precomputed @ row 2, column 'p' is missing
          p,q,r/0,1,2/1,0,-3/2,-3,0         @ precomputed @ row 3, column 'q' is negative
          p,q,r/0,1,2/1,0,1e200/2,1e200,0   @ auto        @ row 3, column 'q' is too large
          0,2,6,10/2,0,5,9/6,5,0,4/10,9,4,0 @ auto        @ --no-header
          """)
  void wrongDistancesAreExplained(String lines, String kind, String message) throws IOException {
    Call call = Call.of("dendrograms", table(lines), "--distance", kind);
    assertThat(call.err()).contains(message);
    assertThat(call.status()).isEqualTo(1);
  }

  /** One row of 41 is drawn with the chance 1 - (40 / 41)^41, and is then a cluster again. */
  @Test
  void aLoneOutlierIsNotStable() {
    Path file = Cases.file("lone-outlier.csv");
    NamedCsvRecord outlier =
        Call.csv("stability", file, "--clusterer=average", "-k=3", "--resamples=200").get(2);
    assertThat(outlier.getField("size")).isEqualTo("1");
    double drawn = 1 - Math.pow(40.0 / 41, 41);
    assertThat(Double.parseDouble(outlier.getField("jaccard"))).isCloseTo(drawn, within(0.07));
    assertThat(Double.parseDouble(outlier.getField("dissolved")))
        .isCloseTo(1 - drawn, within(0.07));
  }
}
