package org.setwise.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.function.Uncheck;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.NoMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;
import org.setwise.run.Run;

/**
 * A Lucene index of texts, in memory, that ranks by BM25 (k1 = 1.2, b = 0.75). Lucene's document
 * numbers are the texts' positions. Immutable, safe to share, and holds nothing to close.
 */
public final class WordIndex {
  static final String FIELD = "text";

  /** Threads index pieces of the texts, which are cut alike for any number of threads. */
  private static final int MAX_PIECES = 8;

  private static final int MIN_PIECE = 4000;
  private static final int TEXTS_PER_REPORT = 64;

  /** From Java 21 on, Lucene advises a JVM flag here. A logger keeps its level only while held. */
  private static final Logger VECTOR_ADVICE =
      Logger.getLogger("org.apache.lucene.internal.vectorization.VectorizationProvider");

  static {
    VECTOR_ADVICE.setLevel(Level.SEVERE);
  }

  final Directory files;
  final List<String> texts;
  private final Language language;
  private final Analyzer analyzer;
  private final IndexSearcher searcher;

  /** Gathered for the first query that needs them, as that takes a pass over the texts. */
  private @Nullable SurfaceForms written;

  WordIndex(Directory files, List<String> texts, Language language) throws IOException {
    this.files = files;
    this.texts = List.copyOf(texts);
    this.language = language;
    this.analyzer = language.analyzer();
    this.searcher = new IndexSearcher(DirectoryReader.open(files));
    searcher.setQueryCache(null);
  }

  /** Indexes texts. */
  public static WordIndex build(List<String> texts, Language language, Run run) {
    Language used = language.of(texts);
    Analyzer analyzer = used.analyzer();
    AtomicLong done = new AtomicLong();
    Runnable report =
        () -> run.progress("indexing", done.getAndAdd(TEXTS_PER_REPORT), texts.size());
    List<Directory> pieces =
        run.mapRanges(
            texts.size(),
            Math.min(MAX_PIECES, 1 + texts.size() / MIN_PIECE),
            (from, to) -> Uncheck.get(() -> index(texts.subList(from, to), analyzer, report)));
    return Uncheck.get(() -> new WordIndex(join(pieces, analyzer), texts, used));
  }

  /** The number of documents. */
  public int size() {
    return reader().maxDoc();
  }

  /** The language whose stems are indexed; never {@link Language#AUTO}. */
  public Language language() {
    return language;
  }

  /** A query of plain words, in which no character has a special meaning. */
  public TextQuery words(String text) {
    return TextQuery.ofWords(text, analyzer);
  }

  /** A query in Lucene's syntax: phrases, AND, OR, NOT, wildcards and the rest. */
  public TextQuery syntax(String text) {
    return syntax(text, Run.single());
  }

  /** The same, as part of a job that may be cancelled. */
  public TextQuery syntax(String text, Run run) {
    return TextQuery.ofSyntax(text, analyzer, () -> written(run));
  }

  /** Gives, for a document's row, the passage that best matches the query, on one short line. */
  public IntFunction<String> excerpts(TextQuery query) {
    Excerpts excerpts = new Excerpts(analyzer, query.sought(), this::idf);
    return row -> excerpts.of(texts.get(row));
  }

  /** The best matches by BM25; ties go to the earlier document. */
  public List<Hit> search(TextQuery query, int top) {
    return Arrays.stream(Uncheck.get(() -> searcher.search(query.whole, top)).scoreDocs)
        .map(found -> new Hit(found.doc, found.score, found.doc))
        .toList();
  }

  /** Gives out the score of every match. */
  void scoreAll(Query query, DocumentValues scores) {
    try {
      Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE, 1);
      for (LeafReaderContext segment : searcher.getLeafContexts()) {
        Scorer scorer = weight.scorer(segment);
        if (scorer == null) {
          continue;
        }
        DocIdSetIterator docs = scorer.iterator();
        while (docs.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
          scores.accept(segment.docBase + docs.docID(), scorer.score());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  IndexReader reader() {
    return searcher.getIndexReader();
  }

  private synchronized SurfaceForms written(Run run) {
    if (written == null) {
      written = new SurfaceForms(texts, analyzer, run);
    }
    return written;
  }

  private double idf(BytesRef word) {
    return WordPostings.idf(Uncheck.apply(reader()::docFreq, new Term(FIELD, word)), size());
  }

  private static Directory index(List<String> texts, Analyzer analyzer, Runnable report)
      throws IOException {
    Directory files = new ByteBuffersDirectory();
    try (IndexWriter writer = writer(files, analyzer)) {
      int count = 0;
      for (String text : texts) {
        if (count++ % TEXTS_PER_REPORT == 0) {
          report.run();
        }
        writer.addDocument(List.of(new TextField(FIELD, text, Field.Store.NO)));
      }
      writer.commit();
    }
    return files;
  }

  private static Directory join(List<Directory> pieces, Analyzer analyzer) throws IOException {
    if (pieces.size() == 1) {
      return pieces.get(0);
    }
    Directory files = new ByteBuffersDirectory();
    try (IndexWriter writer = writer(files, analyzer)) {
      writer.addIndexes(pieces.toArray(Directory[]::new));
      writer.commit();
    }
    return files;
  }

  /** Segments are never merged, as that could reorder the documents. */
  private static IndexWriter writer(Directory files, Analyzer analyzer) throws IOException {
    return new IndexWriter(
        files,
        new IndexWriterConfig(analyzer)
            .setMergePolicy(NoMergePolicy.INSTANCE)
            .setMergeScheduler(NoMergeScheduler.INSTANCE)
            .setUseCompoundFile(false)
            .setCommitOnClose(false));
  }
}
