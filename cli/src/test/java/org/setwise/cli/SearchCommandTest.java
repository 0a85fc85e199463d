package org.setwise.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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

final class SearchCommandTest {
  private static final Path NOTES = SharedData.project("examples/notes.csv");
  private static final Path QUERIES = SharedData.project("examples/notes-queries.csv");

  private static List<String> column(List<NamedCsvRecord> rows, String name) {
    return rows.stream().map(row -> row.getField(name)).toList();
  }

  private static void assertFails(Call call, int status, String message) {
    assertThat(call.err()).contains(message);
    assertThat(call.status()).isEqualTo(status);
    assertThat(call.out()).isEmpty();
  }

  @Test
  void expansionFindsTheNoteThatSaysItInOtherWords() {
    List<NamedCsvRecord> hits = Call.csv("search", NOTES, "--query", "flat tyre?", "--top", 3);
    assertThat(hits.get(0).getHeader()).startsWith("query", "rank", "id", "score");
    assertThat(column(hits, "id")).containsExactly("flat-tyre", "puncture", "pinched-tube");
    assertThat(column(hits, "matched")).containsExactly("true", "true", "false");
    assertThat(column(hits, "brought_in_by")).containsExactly("", "", "flat-tyre");
    assertThat(column(Call.csv("search", NOTES, "--query", "flat tyre?", "--expand", "none"), "id"))
        .containsExactly("flat-tyre", "puncture");
  }

  @Test
  void partsKeepOnlyTheBetterOrTheWorse(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("d.csv");
    Files.writeString(
        file, "id,Year,text\nm,2,cat fur\nnew,3,fur\nold,1,fur\ntie,2,fur\ngap,,fur\nfar,9,sea\n");
    for (List<String> asked :
        List.of(
            List.of("year=more", "better", "m new"),
            List.of("year=less", "better", "m old"),
            List.of("year", "worse,same", "m old tie gap"))) {
      List<NamedCsvRecord> hits =
          Call.csv(
              "search", file, "--query", "cat", "--better", asked.get(0), "--ask", asked.get(1));
      assertThat(column(hits, "id")).containsExactlyInAnyOrder(asked.get(2).split(" "));
      assertThat(column(hits, "part").subList(1, hits.size())).isSubsetOf(asked.get(1).split(","));
    }
  }

  @Test
  void textPicksTheColumns(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("d.csv"), "id,title,text\n01,cat,\n02,,cat\n");
    assertThat(column(Call.csv("search", file, "--query", "cat"), "id"))
        .containsExactly("01", "02");
    assertThat(column(Call.csv("search", file, "--query", "cat", "--text", "Title"), "excerpt"))
        .containsExactly("cat");
  }

  @Test
  void aFolderMayHoldItsOwnIndex(@TempDir Path folder) throws IOException {
    Files.createDirectories(folder.resolve("inner/.hidden"));
    Files.writeString(folder.resolve("inner/.hidden/a.txt"), "cat");
    Files.writeString(folder.resolve("inner/b.TXT"), "\uFEFFA cat\r\n\r\nsleeps");
    Files.writeString(folder.resolve("c.pdf"), "cat");
    Path edited = Files.writeString(folder.resolve("d.md"), "dog");
    Object[] call = {"search", folder, "--query", "cats", "--index", folder};
    assertThat(column(Call.csv(call), "excerpt")).containsExactly("A cat sleeps");
    assertThat(Call.of(call).err()).contains("'c.pdf'").doesNotContain("setwise.index");
    Files.writeString(edited, "cat");
    assertThat(Call.of(call).err()).contains("stale");
    assertThat(column(Call.csv(call), "id")).containsExactlyInAnyOrder("d.md", "inner/b.TXT");
    Files.writeString(edited, "café", ISO_8859_1);
    assertFails(Call.of(call), 1, "d.md, line 1");
  }

  @Test
  void queriesComeFromTablesOrLines(@TempDir Path folder) throws IOException {
    for (List<String> file :
        List.of(
            List.of("q.csv", "Query;ID\r\nflat tyre;007\r\n", "007"),
            List.of("q.tsv", "qid\tquery\n007\tflat tyre\n", "007"),
            List.of("q.csv", "text\nflat tyre\n", "1"),
            List.of("q.txt", "007\tflat tyre\r\n", "007"),
            List.of("q.txt", "\nflat tyre, again\n", "2"))) {
      Path queries = Files.writeString(folder.resolve(file.get(0)), file.get(1));
      List<NamedCsvRecord> hits = Call.csv("search", NOTES, "--queries", queries, "--top", 1);
      assertThat(column(hits, "query")).containsExactly(file.get(2));
      assertThat(column(hits, "id")).containsExactly("flat-tyre");
    }
  }

  @Test
  void judgementsGiveMeasuresAndARun(@TempDir Path folder) throws IOException {
    Path qrels =
        Files.writeString(folder.resolve("qrels"), "tyre 0 pinched-tube 1\ntyre 0 lost 1\n");
    Path trec = folder.resolve("run");
    Object[] call = {"search", NOTES, "--queries", QUERIES, "--qrels", qrels, "--trec", trec};
    List<NamedCsvRecord> rows = Call.csv(call);
    assertThat(column(rows, "expand")).containsExactly("none", "su");
    assertThat(column(rows, "map").stream().map(Double::valueOf)).containsExactly(0.0, 1.0 / 6);
    assertThat(column(rows, "recall@100")).containsExactly("0", "0.5");
    assertThat(Call.of(call).err()).contains("'bread'", "'lost'");
    assertThat(Files.readAllLines(trec))
        .anyMatch(line -> line.matches("tyre Q0 pinched-tube 3 0\\.\\d+ setwise-su"));
    Files.writeString(qrels, "tyre 0 17 1\n");
    assertFails(Call.of(call), 1, "such as '17'");
  }

  @Test
  void mistakesAreNamed(@TempDir Path folder) throws IOException {
    assertFails(Call.of("search", NOTES), 2, "--query");
    assertFails(Call.of("search", NOTES, "--query", "a", "--top", 0), 2, "--top must be 1 or more");
    assertFails(Call.of("search", NOTES, "--query", "a", "--ask", "better"), 2, "criterion");
    assertFails(Call.of("search", NOTES, "--query", "a", "--better", "yaer"), 1, "'year'");
    assertFails(Call.of("search", NOTES, "--query", "(a", "--syntax"), 1, "query 1");
    Path twice = Files.writeString(folder.resolve("q.txt"), "1\tcat\n1\tdog\n");
    assertFails(Call.of("search", NOTES, "--queries", twice), 1, "two queries have the id '1'");
    assertThat(Call.of("search", NOTES, "--query", "zebra").err()).contains("no document matches");
  }

  /** BM25's .529 on MED was measured outside this project, with slightly other stop words. */
  @Test
  void expansionRaisesMapOnMedByAFifth() {
    List<String> map =
        column(
            Call.csv(
                "search",
                SharedData.file("retrieval/med-documents.tsv"),
                "--queries",
                SharedData.file("retrieval/med-queries.tsv"),
                "--qrels",
                SharedData.file("retrieval/med.qrels")),
            "map");
    assertThat(Double.parseDouble(map.get(0))).isCloseTo(0.529, within(0.005));
    assertThat(Double.parseDouble(map.get(1))).isGreaterThan(1.2 * 0.529);
  }
}
