package org.setwise.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.SharedData;
import org.setwise.run.InputException;
import org.setwise.run.Run;

final class StoredIndexTest {
  /** The texts of the fixture, which was made with English and 2 neighbours. */
  static final List<String> TEXTS =
      List.of("Wings flutter at speed", "Wings vibrate at speed", "Bread rises", "");

  private static GranuleIndex open(Path folder, List<String> texts, Language language, Run run) {
    List<String> titles = Collections.nCopies(texts.size(), "");
    return StoredIndex.openOrBuild(folder, texts, titles, language, 2, run);
  }

  static List<Hit> search(Path folder, List<String> texts, Run run) {
    GranuleIndex index = open(folder, texts, Language.AUTO, run);
    return index.search(index.words().syntax("\"wing fluttering\""), GranuleParts.WHOLE, 5);
  }

  /** A run that fails if neighbours are looked for. */
  private static Run readingOnly() {
    return Run.of(
        1,
        new Run.Listener() {
          @Override
          public void progress(String stage, long done, long total) {
            assertThat(stage).as("the stored index is used").isNotEqualTo("finding neighbours");
          }
        });
  }

  @Test
  void aSecondSearchReadsWhatTheFirstStored(@TempDir Path temp) {
    Path folder = temp.resolve("new/index");
    List<Hit> built = search(folder, TEXTS, Run.single());
    assertThat(search(folder, TEXTS, readingOnly())).hasSize(2).isEqualTo(built);
    assertThat(search(temp, List.of(), Run.single())).isEmpty();
    assertThat(search(temp, List.of(), readingOnly())).isEmpty();
  }

  @Test
  void anIndexOfFormat1Opens(@TempDir Path folder) throws IOException {
    Files.copy(
        SharedData.project("src/test/resources/org/setwise/search/format-1.index"),
        folder.resolve(StoredIndex.FILE_NAME));
    List<Hit> hits = search(folder, TEXTS, readingOnly());
    assertThat(hits).extracting(Hit::document).containsExactly(0, 1);
    assertThat(hits).extracting(Hit::match).containsExactly(0, 0);
    GranuleIndex index = open(folder, TEXTS, Language.AUTO, readingOnly());
    assertThat(index.search(index.words().syntax("+vibra*e"), GranuleParts.WHOLE, 5))
        .extracting(Hit::document)
        .containsExactly(1);
  }

  @Test
  void aStaleIndexIsReplacedAndOtherFilesStay(@TempDir Path folder) throws IOException {
    Path mine = Files.writeString(folder.resolve("_0.txt"), "mine");
    search(folder, TEXTS, Run.single());
    Run run = Run.single();
    List<String> swapped = List.of(TEXTS.get(1), TEXTS.get(0), TEXTS.get(2), "");
    assertThat(search(folder, swapped, run)).extracting(Hit::document).containsExactly(1, 0);
    open(folder, swapped, Language.FRENCH, run);
    assertThat(run.notes()).hasSize(2);
    assertThat(run.notes().get(0)).contains("stale");
    assertThat(run.notes().get(1)).contains("other options");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("_0.txt", StoredIndex.FILE_NAME);
    assertThat(mine).hasContent("mine");
  }

  @Test
  void frenchTextsThatWereIndexedAsEnglishAreIndexedAgain(@TempDir Path folder) {
    List<String> texts =
        Collections.nCopies(3, "Les chevaux sont dans le pré et ils ne le quittent pas");
    open(folder, texts, Language.ENGLISH, Run.single());
    Run run = Run.single();
    WordIndex words = open(folder, texts, Language.AUTO, run).words();
    assertThat(words.search(words.words("cheval"), 5)).hasSize(3);
    assertThat(run.notes()).singleElement().asString().contains("built again");
    assertThat(open(folder, texts, Language.FRENCH, readingOnly()).words().size()).isEqualTo(3);
  }

  @Test
  void anIndexThatWasCutShortIsBuiltAgain(@TempDir Path folder) throws IOException {
    List<Hit> built = search(folder, TEXTS, Run.single());
    Path file = folder.resolve(StoredIndex.FILE_NAME);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 600));
    Run run = Run.single();
    assertThat(search(folder, TEXTS, run)).isEqualTo(built);
    assertThat(run.notes()).singleElement().asString().contains("damaged");
  }

  @Test
  void aStrangersFileAndALaterFormatAreLeftAlone(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve(StoredIndex.FILE_NAME), "mine");
    assertThatThrownBy(() -> search(folder, TEXTS, Run.single()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("not a Setwise index");
    assertThatThrownBy(() -> search(file, TEXTS, Run.single())).hasMessageContaining("in the way");
    assertThat(file).hasContent("mine");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("setwise-index"));
      zip.write("format=2\n".getBytes(UTF_8));
    }
    assertThatThrownBy(() -> search(folder, TEXTS, Run.single()))
        .hasMessageContaining("later release");
  }

  @Test
  void cancellingAtAnyMomentLeavesTheOldIndex(@TempDir Path folder) throws IOException {
    search(folder, TEXTS, Run.single());
    Path file = folder.resolve(StoredIndex.FILE_NAME);
    byte[] old = Files.readAllBytes(file);
    int cancelled = 0;
    for (; ; cancelled++) {
      AtomicInteger checks = new AtomicInteger(cancelled);
      Run.Listener impatient =
          new Run.Listener() {
            @Override
            public boolean cancelled() {
              return checks.decrementAndGet() < 0;
            }
          };
      try {
        search(folder, List.of("new"), Run.of(1, impatient));
        break;
      } catch (CancellationException e) {
        assertThat(file).hasBinaryContent(old);
        assertThat(folder.toFile().list()).hasSize(1);
      }
    }
    assertThat(cancelled).isGreaterThan(10);
  }
}
