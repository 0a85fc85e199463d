package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StabilityCommandTest {
  @TempDir private Path folder = Path.of("");

  @ParameterizedTest
  @ValueSource(strings = {"ward", "single", "SimpleKMeans -N 2", "FarthestFirst -N 2"})
  void clustersFarApartAreFoundInEveryResample(String clusterer) throws IOException {
    List<NamedCsvRecord> rows =
        clusterer.contains("-N")
            ? Call.csv("stability", blobs(1000), "--clusterer", clusterer, "--resamples", 20)
            : Call.csv("stability", blobs(1000), "--clusterer", clusterer, "-k", 2);
    assertThat(rows)
        .extracting(row -> row.getField("size") + " " + row.getField("jaccard"))
        .containsExactly("40 1", "40 1");
  }

  @Test
  void aCutThroughOneCloudIsNotStableOnAnyNumberOfThreads() throws IOException {
    Path cloud = blobs(0);
    Path report = folder.resolve("stability.html");
    Call one = Call.of("stability", cloud, "--clusterer", "ward", "-k", 4, "--threads", 1);
    Call two =
        Call.of(
            "stability", cloud, "--clusterer", "ward", "-k", 4, "--threads", 2, "--report", report);
    assertThat(two.out()).isEqualTo(one.out()).contains("unstable").doesNotContain("highly");
    assertThat(Files.readString(report)).contains("cluster 4 (", "The tree that was cut");
  }

  @Test
  void aWrongCallSaysWhatToType() throws IOException {
    Path data = blobs(0);
    assertThat(Call.of("stability", data, "--clusterer", "ward").err()).contains("ward -k 3");
    assertThat(Call.of("stability", data, "--clusterer", "EM", "-k", 2).err())
        .contains("for linkages");
    assertThat(Call.of("stability", data, "--clusterer", "Nonsense").status()).isEqualTo(2);
  }

  /** Two clouds of 40 points, this far apart in each of five columns. */
  private Path blobs(double gap) throws IOException {
    Random random = new Random(2);
    StringBuilder text = new StringBuilder("a,b,c,d,e\n");
    for (int cell = 0; cell < 400; cell++) {
      text.append(random.nextGaussian() + (cell < 200 ? 0 : gap))
          .append(cell % 5 == 4 ? '\n' : ',');
    }
    return Files.writeString(folder.resolve("blobs.csv"), text);
  }
}
