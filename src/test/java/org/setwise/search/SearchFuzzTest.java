package org.setwise.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.io.InputFile;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/** Any input gives a right result or an input error. {@code -Dsetwise.fuzz.seconds} runs longer. */
final class SearchFuzzTest {
  @FunctionalInterface
  private interface Attempt {
    void make(Random random) throws IOException;
  }

  private static void fuzz(int rounds, Attempt attempt) throws IOException {
    long end = System.nanoTime() + Long.getLong("setwise.fuzz.seconds", 0) * 1_000_000_000 / 3;
    Random random = new Random(7);
    int accepted = 0;
    for (int round = 0; round < rounds || System.nanoTime() - end < 0; round++) {
      try {
        attempt.make(random);
        accepted++;
      } catch (InputException e) {
        assertThat(e.getMessage()).isNotBlank();
      }
    }
    assertThat(accepted).isPositive();
  }

  private static String pieces(Random random, String choices) {
    String[] pieces = choices.split(",", -1);
    return random
        .ints(random.nextInt(14), 0, pieces.length)
        .mapToObj(at -> pieces[at])
        .collect(Collectors.joining());
  }

  @Test
  void queries() throws IOException {
    WordIndex words = WordIndex.build(StoredIndexTest.TEXTS, Language.ENGLISH, Run.single());
    GranuleIndex index = GranuleIndex.build(words, 2, Run.single());
    String choices =
        "wing ,bread,speed ,at , , , AND , OR ,NOT ,+,-,(,),\",*,?,~,^,2,0,/,[,], TO ,{,},:,\\,.,é,*:*";
    fuzz(
        2000,
        random -> {
          String text = pieces(random, choices);
          TextQuery query = random.nextInt(5) == 0 ? words.words(text) : words.syntax(text);
          List<Hit> hits = index.search(query, GranuleParts.WHOLE, 9);
          assertThat(hits.stream().filter(Hit::matched).map(Hit::document))
              .as(text)
              .containsExactlyInAnyOrderElementsOf(
                  words.search(query, 9).stream().map(Hit::document).toList());
        });
  }

  @Test
  void judgementsAndQueryLines(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("lines");
    fuzz(
        300,
        random -> {
          Files.writeString(
              file, pieces(random, "1 0 a 1\n,1 ,a , ,\t,\n,\r,-,0,99999999999,é,\0"));
          try (InputFile lines = InputFile.open(file, UTF_8)) {
            assertThat(NamedQuery.readLines(lines)).noneMatch(query -> query.id().isEmpty());
          }
          assertThat(Judgements.read(file, UTF_8).relevant().values()).noneMatch(g -> g.isEmpty());
        });
  }

  @Test
  void damagedIndexes(@TempDir Path folder) throws IOException {
    List<Hit> right = StoredIndexTest.search(folder, StoredIndexTest.TEXTS, Run.single());
    Path file = folder.resolve(StoredIndex.FILE_NAME);
    byte[] good = Files.readAllBytes(file);
    fuzz(
        60,
        random -> {
          byte[] bad =
              Arrays.copyOf(
                  good, random.nextBoolean() ? good.length : 1 + random.nextInt(good.length));
          bad[random.nextInt(bad.length)] = (byte) random.nextInt(256);
          Files.write(file, bad);
          assertThat(StoredIndexTest.search(folder, StoredIndexTest.TEXTS, Run.single()))
              .isEqualTo(right);
        });
  }
}
