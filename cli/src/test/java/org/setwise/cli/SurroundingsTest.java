package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.Surroundings;

/** No analysis depends on the locale, the time zone, or a common factor on all weights. */
class SurroundingsTest {
  private static final int SEEDS = 2;
  private static final int ROWS = 48;
  private static final List<String> WORDS = List.of("IRIS", "iris", "Inn", "café", "tyre", "flat");

  @TempDir static Path folder;

  @BeforeAll
  static void writeTables() throws IOException {
    for (int seed = 0; seed < SEEDS; seed++) {
      for (String factor : List.of("1", "0.001", "1000")) {
        Path place = Files.createDirectory(folder.resolve(seed + "-" + factor));
        writeTables(place, new Random(seed), Double.parseDouble(factor));
      }
    }
  }

  /** Signed numbers, labels and words with an I, and times around hours that clocks skip. */
  private static void writeTables(Path place, Random random, double factor) throws IOException {
    StringBuilder csv = new StringBuilder("x,when,Kind,text,class\n");
    StringBuilder arff =
        new StringBuilder(
            """
            @relation r
            @attribute x numeric
            @attribute when date "d MMM yyyy HH:mm"
            @attribute Kind {I,II,III}
            @attribute text string
            @attribute class {early,late}
            @data
            """);
    StringBuilder weights = new StringBuilder();
    for (int row = 0; row < ROWS; row++) {
      int hour = row == 0 ? 26 : random.nextInt(48);
      LocalDateTime when = LocalDateTime.of(2024, 3, 9, 0, 30).plusHours(hour);
      String x = Double.toString(random.nextInt(-3000, 3000) / 2.0);
      String rest =
          String.join(
              ",",
              "I".repeat(1 + random.nextInt(3)),
              '"' + WORDS.get(random.nextInt(6)) + " " + WORDS.get(random.nextInt(6)) + '"',
              hour < 27 ? "early" : "late");
      double weight = factor * (random.nextInt(1, 9) / 4.0 + 1.0 / 4096);
      csv.append(x + "," + when + "," + rest + "\n");
      arff.append(x + ",'" + when.getDayOfMonth() + " Mar 2024 " + when.toLocalTime() + "',");
      arff.append(rest + ",{" + weight + "}\n");
      weights.append(weight + "\n");
    }
    Files.writeString(place.resolve("data.csv"), csv);
    Files.writeString(place.resolve("data.arff"), arff);
    Files.writeString(place.resolve("weights.txt"), weights);
    Files.writeString(
        place.resolve("leaves.txt"),
        "a,%s\nb,%s\nc,%1$s\nd,%2$s\ne,%1$s\nf,%1$s\n".formatted(factor, 3 * factor));
    Files.writeString(place.resolve("rooted.nwk"), "((a,b),(c,(d,(e,f))));((a,c),((b,d),(e,f)));");
    Files.writeString(place.resolve("unrooted.nwk"), "(a,b,(c,(d,(e,f))));(a,c,(d,(b,(e,f))));");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train data.csv --model out.json",
        "train data.arff --learner one-pass --model out.json",
        "train data.arff --model out.json; predict out.json data.csv --explain",
        "distances data.arff --report out.html",
        "neighbours data.csv -k 2 --explain",
        "compare-clusterings data.csv --ignore x,when,text --weights weights.txt --report out.html",
        "compare-trees rooted.nwk --weights leaves.txt --report out.html",
        "compare-trees unrooted.nwk --weights leaves.txt --show matches",
        "dendrograms data.arff --standardise -k 2 --report out.html",
        "stability data.arff --clusterer average -k 2 --resamples 5 --report out.html",
        "stability data.csv --clusterer SimpleKMeans --ignore text --resamples 5",
        "granules data.arff",
        "classes data.csv --nominal KIND",
        "approximate data.arff --report out.html",
        "reduct data.arff",
        "query data.arff when>=2024-03-10&x<-1.5",
        "search data.arff --query IRIS",
        "convert data.csv out.arff; convert out.arff out.csv"
      })
  void resultsStayTheSame(String calls) throws Exception {
    for (int seed = 0; seed < SEEDS; seed++) {
      Path place = folder.resolve(seed + "-1");
      List<String> plain = Surroundings.PLAIN.around(() -> outputs(calls, place));
      for (Surroundings other : Surroundings.OTHERS) {
        assertThat(other.around(() -> outputs(calls, place))).as("%s", other).isEqualTo(plain);
      }
      for (String factor : List.of("0.001", "1000")) {
        assertThat(outputs(calls, folder.resolve(seed + "-" + factor))).as(factor).isEqualTo(plain);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"data.csv", "data.arff"})
  void theBenchmarkScoresTheSame(String file) throws Exception {
    List<List<String>> scores = new ArrayList<>();
    for (Surroundings each :
        List.of(Surroundings.PLAIN, Surroundings.OTHERS.get(0), Surroundings.OTHERS.get(4))) {
      Path data = folder.resolve(scores.isEmpty() ? "0-1" : "0-1000").resolve(file);
      scores.add(
          each.around(() -> Call.csv("benchmark", data, "--against=J48", "--folds=3")).stream()
              .map(row -> row.getField("accuracy") + " " + row.getField("log_loss"))
              .toList());
    }
    assertThat(scores).containsOnly(scores.get(0));
    assertThat(scores.get(0)).hasSize(4).doesNotContain(" ");
  }

  /** What the calls print, and the files that they write. */
  private static List<String> outputs(String calls, Path place) throws IOException {
    List<String> outputs = new ArrayList<>();
    for (String words : calls.split("; ")) {
      Call call =
          Call.of(
              Stream.of(words.split(" "))
                  .map(word -> word.matches("\\w+\\.[a-z]+") ? place.resolve(word) : word)
                  .toArray());
      assertThat(call.status()).as(call.err()).isZero();
      outputs.add(call.out() + call.err());
    }
    for (String ending : List.of("json", "html", "arff", "csv")) {
      Path file = place.resolve("out." + ending);
      if (Files.exists(file)) {
        outputs.add(Files.readString(file));
        Files.delete(file);
      }
    }
    outputs.replaceAll(text -> text.replace(place.toString(), ""));
    return outputs;
  }
}
