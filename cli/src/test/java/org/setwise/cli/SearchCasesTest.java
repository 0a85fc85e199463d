package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.SharedData;

/** Searches whose answers must be right under the default settings. */
final class SearchCasesTest {
  private static final Path NOTES = SharedData.project("examples/notes.csv");
  private static final Path CORPUS = Cases.file("corpus.jsonl");
  private static final Path QUERIES = CORPUS.resolveSibling("queries.jsonl");

  private static List<String> column(String name, Object... arguments) {
    return Call.csv(Stream.concat(Stream.of("search"), Stream.of(arguments)).toArray()).stream()
        .map(row -> row.getField(name))
        .toList();
  }

  private static List<String> found(String query) {
    return column("id", NOTES, "--syntax", "--query", query);
  }

  /** The measure without expansion, and by default. */
  private static double[] judged(
      String measure, Path documents, Path queries, Path qrels, Object... more) {
    Object[] call = {documents, "--queries", queries, "--qrels", qrels};
    return column(measure, Stream.concat(Stream.of(call), Stream.of(more)).toArray()).stream()
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  private static double[] ndcg(String name, Object... more) {
    Path folder = SharedData.file("retrieval/" + name);
    return judged(
        "ndcg@10",
        folder.resolve("corpus.jsonl"),
        folder.resolve("queries.jsonl"),
        folder.resolve("qrels/test.tsv"),
        more);
  }

  @Test
  void aWildcardFindsWhatItsWordFinds() {
    assertThat(found("puncture*")).contains("puncture", "flat-tyre").isEqualTo(found("puncture"));
    assertThat(found("bicy*le")).contains("chain", "brakes").isEqualTo(found("bicycle"));
  }

  @Test
  void requiredAndBarredWordsBindEveryHit() {
    assertThat(found("+tyre +flat")).containsExactly("flat-tyre");
    assertThat(found("-thorn tyre")).startsWith("flat-tyre").doesNotContain("puncture");
  }

  @Test
  void theExcerptIsThePassageThatMatched() {
    assertThat(column("excerpt", NOTES, "--query", "ladybird", "--top", 1).get(0))
        .startsWith("...")
        .endsWith("the ladybirds that eat them.");
  }

  @Test
  void beirFilesAreReadAsTheyCome(@TempDir Path folder) throws IOException {
    for (Path queries : List.of(QUERIES, Files.copy(QUERIES, folder.resolve("no-ending")))) {
      List<NamedCsvRecord> hits = Call.csv("search", CORPUS, "--queries", queries);
      assertThat(hits)
          .extracting(row -> row.getField("query") + " " + row.getField("id"))
          .containsExactly("1 11");
    }
    Path qrels = folder.resolve("test.tsv");
    Files.writeString(qrels, "# made up\nquery-id\tcorpus-id\tscore\n1\t11\t1\n");
    assertThat(judged("map", CORPUS, QUERIES, qrels)).containsExactly(1, 1);
    for (List<String> stray :
        List.of(List.of("7\t11\t1", "whose ids are '1'"), List.of("1\t1\t1", "such as '11'"))) {
      Files.writeString(qrels, stray.get(0));
      Call call = Call.of("search", CORPUS, "--queries", QUERIES, "--qrels", qrels);
      assertThat(call.err()).contains(stray.get(1));
      assertThat(call.status()).isEqualTo(1);
    }
  }

  @Test
  void keysMayComeInAnyOrderAndMetadataIsNoText(@TempDir Path folder) throws IOException {
    Path corpus =
        Files.writeString(
            folder.resolve("corpus.jsonl"),
            """
            {"text": "Night train, night train, the night train.", "doc_id": 0, "title": "A song"}
            {"text": "It is late.", "doc_id": 1, "title": "Night Train"}
            {"text": "Dough rises.", "doc_id": 2, "metadata": {"by": "%s"}}
            """
                .formatted("one who wrote on the night train ".repeat(9)));
    Path queries =
        Files.writeString(
            folder.resolve("q.jsonl"),
            "{\"metadata\": {\"n\": 3}, \"text\": \"night train\", \"_id\": \"007\"}");
    assertThat(column("id", corpus, "--queries", queries)).containsExactly("1", "0");
    assertThat(column("query", corpus, "--queries", queries)).containsOnly("007");
    assertThat(column("id", corpus, "--queries", queries, "--id", "none"))
        .containsExactly("2", "1");
  }

  /** BM25's .379 and .803 were measured outside this project. */
  @Test
  void expansionIsNotBelowBm25OnEntitiesOrQuestions() {
    double[] dbpedia = ndcg("dbpedia");
    assertThat(dbpedia[0]).isCloseTo(0.379, within(0.001));
    double[] arabic = ndcg("arcd");
    assertThat(arabic[0]).isCloseTo(0.803, within(0.001));
    assertThat(ndcg("arcd", "--language", "arabic")).containsExactly(arabic);
    for (double[] pair : List.of(dbpedia, arabic, ndcg("arcd", "--language", "english"))) {
      assertThat(pair[1]).isGreaterThanOrEqualTo(pair[0]);
    }
  }

  @Test
  void expansionRaisesMapOnCranfieldByAQuarter() {
    double[] map =
        judged(
            "map",
            SharedData.file("retrieval/cranfield-documents.tsv"),
            SharedData.file("retrieval/cranfield-queries.tsv"),
            SharedData.file("retrieval/cranfield.qrels"));
    assertThat(map[1]).isGreaterThan(1.25 * map[0]);
  }
}
