package org.setwise.benchmarks;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermVectors;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/**
 * The peers of granule search, on one Lucene segment in memory: BM25, and BM25 with RM3 feedback
 * (Abdul-Jaleel and others, TREC 2004) at the customary 10 documents, 10 words and half the weight
 * for the original query.
 */
final class LuceneBaselines {
  private static final String FIELD = "text";
  private static final int FEEDBACK_DOCUMENTS = 10;
  private static final int FEEDBACK_WORDS = 10;
  private static final double ORIGINAL_WEIGHT = 0.5;

  private final Analyzer analyzer;
  private final DirectoryReader reader;
  private final IndexSearcher searcher;

  LuceneBaselines(List<String> texts, Analyzer analyzer) throws IOException {
    this.analyzer = analyzer;
    FieldType withVectors = new FieldType(TextField.TYPE_NOT_STORED);
    withVectors.setStoreTermVectors(true);
    Directory files = new ByteBuffersDirectory();
    // This merge policy keeps the documents in order.
    IndexWriterConfig config =
        new IndexWriterConfig(analyzer)
            .setRAMBufferSizeMB(256)
            .setMergePolicy(new LogDocMergePolicy())
            .setMergeScheduler(new SerialMergeScheduler());
    try (IndexWriter writer = new IndexWriter(files, config)) {
      for (String text : texts) {
        writer.addDocument(List.of(new Field(FIELD, text, withVectors)));
      }
      writer.forceMerge(1);
    }
    reader = DirectoryReader.open(files);
    searcher = new IndexSearcher(reader);
  }

  ScoreDoc[] bm25(String query, int top) throws IOException {
    return search(counts(query), top);
  }

  /**
   * Searches again with the likeliest words of the relevance model, in which a word's probability
   * is the sum over the first documents of {@code score * tf / length}.
   *
   * @param commonest the share of the documents that a feedback word may be in
   */
  ScoreDoc[] rm3(String query, double commonest, int top) throws IOException {
    Map<String, Double> original = counts(query);
    Map<String, Double> model = new HashMap<>();
    TermVectors vectors = reader.termVectors();
    for (ScoreDoc found : search(original, FEEDBACK_DOCUMENTS)) {
      Terms vector = vectors.get(found.doc, FIELD);
      Map<String, Double> counts = new HashMap<>();
      TermsEnum word = vector.iterator();
      while (word.next() != null) {
        counts.put(word.term().utf8ToString(), (double) word.totalTermFreq());
      }
      addScaled(counts, found.score, model);
    }
    Map<String, Double> mixed = new HashMap<>();
    addScaled(original, ORIGINAL_WEIGHT, mixed);
    addScaled(likeliest(model, commonest), 1 - ORIGINAL_WEIGHT, mixed);
    return search(mixed, top);
  }

  private Map<String, Double> likeliest(Map<String, Double> model, double commonest)
      throws IOException {
    Map<String, Double> kept = new HashMap<>();
    List<Map.Entry<String, Double>> sorted =
        model.entrySet().stream()
            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
            .toList();
    for (int at = 0; at < sorted.size() && kept.size() < FEEDBACK_WORDS; at++) {
      String word = sorted.get(at).getKey();
      if (reader.docFreq(new Term(FIELD, word)) <= commonest * reader.numDocs()) {
        kept.put(word, sorted.get(at).getValue());
      }
    }
    return kept;
  }

  /** Adds weights, scaled so that they come to a total. */
  private static void addScaled(Map<String, Double> from, double total, Map<String, Double> to) {
    double sum = from.values().stream().mapToDouble(Double::doubleValue).sum();
    from.forEach((word, weight) -> to.merge(word, total * weight / sum, Double::sum));
  }

  private Map<String, Double> counts(String query) throws IOException {
    Map<String, Double> counts = new HashMap<>();
    try (TokenStream tokens = analyzer.tokenStream(FIELD, query)) {
      CharTermAttribute word = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        counts.merge(word.toString(), 1.0, Double::sum);
      }
      tokens.end();
    }
    return counts;
  }

  private ScoreDoc[] search(Map<String, Double> weights, int top) throws IOException {
    BooleanQuery.Builder any = new BooleanQuery.Builder();
    weights.forEach(
        (word, weight) ->
            any.add(
                new BoostQuery(new TermQuery(new Term(FIELD, word)), weight.floatValue()),
                BooleanClause.Occur.SHOULD));
    return searcher.search(any.build(), top).scoreDocs;
  }
}
