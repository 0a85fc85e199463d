package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.search.ScoreDoc;
import org.setwise.analysis.SearchOptions;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.internal.Numbers;
import org.setwise.io.CsvTableReader;
import org.setwise.options.Choices;
import org.setwise.run.Run;
import org.setwise.search.Effectiveness;
import org.setwise.search.GranuleIndex;
import org.setwise.search.GranuleParts;
import org.setwise.search.Hit;
import org.setwise.search.Judgements;
import org.setwise.search.Language;
import org.setwise.search.NamedQuery;
import org.setwise.search.NeighbourRecall;
import org.setwise.search.WordIndex;
import org.setwise.table.Table;

/**
 * Granule search beside Lucene's BM25 and BM25 with RM3, all with the same analyser. Every
 * collection in retrieval/ is judged: NAME.qrels with NAME-documents.tsv and NAME-queries.tsv, or a
 * folder in BEIR's layout.
 */
final class SearchBenchmark implements Benchmark {
  private static final int NEIGHBOURS = SearchOptions.DEFAULTS.neighbours();
  private static final int LARGE = 100_000;

  /** RM3 is judged with any feedback word, and with only those in this share of the documents. */
  private static final double RARE = 0.1;

  /** Gives the rows of a query's best documents. */
  @FunctionalInterface
  private interface Ranker {
    int[] rank(String query, int top) throws IOException;
  }

  @Override
  public void run(Path data, Figures figures) throws Exception {
    try (Stream<Path> files = Files.list(data.resolve("retrieval"))) {
      for (Path file : files.sorted().toList()) {
        if (file.toString().endsWith(".qrels")) {
          collection(file, figures);
        } else if (Files.isDirectory(file)) {
          beir(file, figures);
        }
      }
    }
    if (Files.isDirectory(data.resolve("text"))) {
      scale(data, figures);
    }
  }

  private static void collection(Path qrels, Figures figures) throws Exception {
    String name = String.valueOf(qrels.getFileName()).replace(".qrels", "");
    List<NamedQuery> documents = rows(qrels.resolveSibling(name + "-documents.tsv"));
    List<NamedQuery> queries = rows(qrels.resolveSibling(name + "-queries.tsv"));
    Judgements judgements = Judgements.read(qrels, UTF_8);
    GranuleIndex index = build(texts(documents), 1);
    LuceneBaselines lucene = new LuceneBaselines(texts(documents), Language.ENGLISH.analyzer());
    Effectiveness ours = judge(granules(index), documents, queries, judgements);
    Effectiveness bm25 = judge(bm25(lucene), documents, queries, judgements);
    Effectiveness rm3 = betterRm3(lucene, documents, queries, judgements);
    gain(figures, name + ": MAP", ours.averagePrecision(), "BM25", bm25.averagePrecision(), 20);
    gain(
        figures,
        name + ": MAP",
        ours.averagePrecision(),
        "BM25 with RM3",
        rm3.averagePrecision(),
        8);
    gain(figures, name + ": nDCG@10", ours.ndcgAt10(), "BM25", bm25.ndcgAt10(), 0);
    queryTimes(name, index, lucene, texts(queries), 600, figures);
  }

  /** In the language that is told from the documents, and in English too if that is another. */
  private static void beir(Path folder, Figures figures) throws IOException {
    Run run = Run.single();
    Table corpus = CsvTableReader.read(folder.resolve("corpus.jsonl"), run);
    List<NamedQuery> documents = NamedQuery.of(corpus);
    List<String> titles = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    boolean titled = corpus.schema().names().contains("title");
    for (int row = 0; row < corpus.rows(); row++) {
      titles.add(titled ? Objects.requireNonNullElse(corpus.column("title").text(row), "") : "");
      texts.add(titles.get(row) + "\n" + documents.get(row).text());
    }
    List<NamedQuery> queries = rows(folder.resolve("queries.jsonl"));
    Judgements judgements = Judgements.read(folder.resolve("qrels/test.tsv"), UTF_8);
    for (Language language : List.of(Language.AUTO, Language.ENGLISH)) {
      WordIndex words = WordIndex.build(texts, language, run);
      GranuleIndex index = GranuleIndex.build(words, titles, NEIGHBOURS, run);
      LuceneBaselines lucene = new LuceneBaselines(texts, words.language().analyzer());
      String figure =
          folder.getFileName() + ", read as " + Choices.word(words.language()) + ": nDCG@10";
      double ours = judge(granules(index), documents, queries, judgements).ndcgAt10();
      double bm25 = judge(bm25(lucene), documents, queries, judgements).ndcgAt10();
      double rm3 = betterRm3(lucene, documents, queries, judgements).ndcgAt10();
      gain(figures, figure, ours, "BM25", bm25, 0);
      gain(figures, figure, ours, "BM25 with RM3", rm3, 0);
      if (words.language() == Language.ENGLISH) {
        return;
      }
    }
  }

  private static void scale(Path data, Figures figures) throws Exception {
    List<String> real = SplicedTexts.realTexts(data);
    List<String> texts = SplicedTexts.make(real, LARGE);
    double tenth = Stopwatch.median(3, () -> build(texts.subList(0, LARGE / 10), 1)).seconds();
    Timed<GranuleIndex> one = Stopwatch.time(() -> build(texts, 1));
    Timed<LuceneBaselines> lucene =
        Stopwatch.time(() -> new LuceneBaselines(texts, Language.ENGLISH.analyzer()));
    figures.speedUp("indexing 100,000 documents", one.seconds(), "Lucene", lucene.seconds());
    double growth = Math.log10(one.seconds() / tenth);
    figures.row(
        "indexing 100,000 documents beside 10,000, one thread",
        Figures.time(one.seconds()),
        Figures.time(tenth),
        "n^" + Numbers.fixed(growth, 2),
        "≤ n^1.5",
        growth <= 1.5);
    GranuleIndex index = one.result();
    figures.measured("neighbour recall, 100,000 documents", NeighbourRecall.of(index), "");
    recallOnRealTexts(real, figures);
    List<String> queries = new ArrayList<>();
    queries.addAll(texts(rows(data.resolve("retrieval/cranfield-queries.tsv"))).subList(0, 70));
    queries.addAll(texts(rows(data.resolve("retrieval/med-queries.tsv"))));
    queryTimes("100,000 documents", index, lucene.result(), queries, 100, figures);
    List<String> twoWords = queries.stream().map(SearchBenchmark::twoLongestWords).toList();
    queryTimes("100,000 documents, two words", index, lucene.result(), twoWords, 100, figures);
    if (BRIEF) {
      return;
    }
    double two = Stopwatch.time(() -> build(texts, 2)).seconds();
    figures.speedUp("indexing 100,000, two threads", two, "one thread", one.seconds(), 1.6);
    storedIndex(texts, figures);
  }

  /** Spliced text may flatter the recall, so real text gets the same share of its postings. */
  private static void recallOnRealTexts(List<String> real, Figures figures) {
    GranuleIndex ofReal = build(real, 0);
    String what = "neighbour recall, " + Numbers.grouped(real.size()) + " real documents";
    figures.measured(what, NeighbourRecall.of(ofReal), "");

    figures.measured(
        what + ", budget cut to its share at 100,000", NeighbourRecall.scaledTo(LARGE, ofReal), "");
  }

  private static void storedIndex(List<String> texts, Figures figures) throws Exception {
    try (Scratch scratch = Scratch.create()) {
      Path file = scratch.csv(SplicedTexts.table(texts));
      Object[] call = {"search", file, "--query", "wing flutter", "--index", scratch.folder()};
      Timed<String> first = Launcher.run("2g", call);
      Timed<String> again = Launcher.run("2g", call);
      figures.measured(
          "`search --index`, 100,000 documents, with -Xmx2g", Figures.time(first.seconds()), "");
      boolean same = again.result().equals(first.result());
      figures.row(
          "the same from the stored index",
          Figures.time(again.seconds()),
          "",
          "",
          "the same hits",
          same);
    }
  }

  /**
   * Our time for a query beside that of RM3 with rare words, the quicker, each the median of rounds
   * of so many.
   */
  private static void queryTimes(
      String name,
      GranuleIndex index,
      LuceneBaselines lucene,
      List<String> queries,
      int count,
      Figures figures)
      throws Exception {
    for (int top : new int[] {10, Effectiveness.DEPTH}) {
      double ours = seconds(granules(index), queries, count, top);
      double rm3 = seconds(rm3(lucene, RARE), queries, count, top);
      figures.speedUp(name + ": time of a query, top " + top, ours, "RM3", rm3, 0.5);
    }
  }

  private static double seconds(Ranker ranker, List<String> queries, int count, int top)
      throws Exception {
    Timed<Integer> round =
        Stopwatch.median(
            5,
            () -> {
              int hits = 0;
              for (int at = 0; at < count; at++) {
                hits += ranker.rank(queries.get(at % queries.size()), top).length;
              }
              return hits;
            });
    return round.seconds() / count;
  }

  private static void gain(
      Figures figures, String figure, double ours, String peer, double theirs, int percent) {
    double gain = 100 * (ours / theirs - 1);
    figures.row(
        figure,
        Numbers.fixed(ours, 3),
        peer + " " + Numbers.fixed(theirs, 3),
        (gain >= 0 ? "+" : "") + Numbers.fixed(gain, 1) + "%",
        "≥ +" + percent + "%",
        gain >= percent);
  }

  private static Effectiveness judge(
      Ranker ranker, List<NamedQuery> documents, List<NamedQuery> queries, Judgements judgements)
      throws IOException {
    List<Effectiveness> each = new ArrayList<>();
    for (NamedQuery query : queries) {
      Map<String, Integer> relevant = judgements.relevant().get(query.id());
      if (relevant != null) {
        int[] rows = ranker.rank(query.text(), Effectiveness.DEPTH);
        List<String> ids = Arrays.stream(rows).mapToObj(row -> documents.get(row).id()).toList();
        each.add(Effectiveness.of(ids, relevant));
      }
    }
    return Effectiveness.mean(each);
  }

  /** For each measure, the better of RM3 with any feedback word and with rare ones. */
  private static Effectiveness betterRm3(
      LuceneBaselines lucene,
      List<NamedQuery> documents,
      List<NamedQuery> queries,
      Judgements judgements)
      throws IOException {
    Effectiveness any = judge(rm3(lucene, 1), documents, queries, judgements);
    Effectiveness rare = judge(rm3(lucene, RARE), documents, queries, judgements);
    return new Effectiveness(
        Math.max(any.averagePrecision(), rare.averagePrecision()),
        Math.max(any.ndcgAt10(), rare.ndcgAt10()),
        Math.max(any.recallAt100(), rare.recallAt100()));
  }

  private static GranuleIndex build(List<String> texts, int threads) {
    Run run = Run.of(threads);
    return GranuleIndex.build(WordIndex.build(texts, Language.ENGLISH, run), NEIGHBOURS, run);
  }

  private static String twoLongestWords(String query) {
    return Arrays.stream(query.split("[^a-z]+"))
        .sorted(Comparator.comparingInt(String::length).reversed())
        .limit(2)
        .collect(Collectors.joining(" "));
  }

  private static Ranker granules(GranuleIndex index) {
    return (query, top) ->
        index.search(index.words().words(query), GranuleParts.WHOLE, top).stream()
            .mapToInt(Hit::document)
            .toArray();
  }

  private static Ranker bm25(LuceneBaselines lucene) {
    return (query, top) -> rows(lucene.bm25(query, top));
  }

  private static Ranker rm3(LuceneBaselines lucene, double commonest) {
    return (query, top) -> rows(lucene.rm3(query, commonest, top));
  }

  private static int[] rows(ScoreDoc[] found) {
    return Arrays.stream(found).mapToInt(hit -> hit.doc).toArray();
  }

  /** The ids and texts of a file of queries or documents. */
  private static List<NamedQuery> rows(Path file) {
    return NamedQuery.of(CsvTableReader.read(file, Run.single()));
  }

  private static List<String> texts(List<NamedQuery> rows) {
    return rows.stream().map(NamedQuery::text).toList();
  }
}
