package org.setwise.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;
import org.setwise.run.Run;

/**
 * A word index's postings, unpacked, with its words numbered in order.
 *
 * <p>They give Lucene's BM25 in two steps, so that a mean can be taken between them. A word's
 * <i>rate</i> in a document is its length-normalised term frequency, {@code tf / (1 - b + b *
 * length / mean length)}, and its score is {@code idf * rate / (rate + k1)}.
 */
final class WordPostings {
  private static final BM25Similarity STANDARD = new BM25Similarity();

  /** With b = 0 Lucene ignores lengths, which rates have already allowed for. */
  private static final BM25Similarity OF_RATES = new BM25Similarity(STANDARD.getK1(), 0);

  private final List<BytesRef> words = new ArrayList<>();
  private final List<int[]> documents = new ArrayList<>();
  private final List<float[]> rates = new ArrayList<>();
  private final CollectionStatistics collection;
  private final float[] rateOfOne;

  WordPostings(WordIndex index, Run run) {
    IndexReader reader = index.reader();
    rateOfOne = new float[reader.maxDoc()];
    try {
      Terms terms = MultiTerms.getTerms(reader, WordIndex.FIELD);
      if (terms == null) {
        collection = new CollectionStatistics(WordIndex.FIELD, 1, 1, 1, 1);
        return;
      }
      collection =
          new CollectionStatistics(
              WordIndex.FIELD,
              reader.maxDoc(),
              terms.getDocCount(),
              terms.getSumTotalTermFreq(),
              terms.getSumDocFreq());
      readLengths(MultiDocValues.getNormValues(reader, WordIndex.FIELD));
      readWords(terms.iterator(), run);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The mean number of words in the documents that have any. */
  double meanLength() {
    return (double) collection.sumTotalTermFreq() / (double) collection.docCount();
  }

  /** BM25's weight for a word that so many of the documents hold. */
  static double idf(int holders, long documents) {
    return Math.log((double) (documents + 1) / (holders + 0.5));
  }

  /** What takes how often documents have a pair of words, and scores that as the commoner word. */
  DocumentValues pairScoring(int one, int other, DocumentValues scores) {
    int commoner = documents.get(one).length >= documents.get(other).length ? one : other;
    SimScorer scorer = scorer(commoner, 1);
    return (doc, count) -> scores.accept(doc, scorer.score(count * rateOfOne[doc], 1));
  }

  boolean holds(int doc, int word) {
    return Arrays.binarySearch(documents.get(word), doc) >= 0;
  }

  /** A word's number, or less than 0 if no document has it. */
  int find(BytesRef word) {
    return Collections.binarySearch(words, word);
  }

  /** Gives out a word's rate in each document that has it. */
  void rates(int word, DocumentValues values) {
    int[] docs = documents.get(word);
    float[] rate = rates.get(word);
    for (int at = 0; at < docs.length; at++) {
      values.accept(docs[at], rate[at]);
    }
  }

  /** What takes a word's rates, and adds their scores, times a boost, to the documents'. */
  DocumentValues scoring(int word, float boost, float[] scores) {
    SimScorer scorer = scorer(word, boost);
    return (doc, rate) -> scores[doc] += scorer.score(rate, 1);
  }

  /** Both steps at once, in the loop that takes most of a search's time. */
  void addScores(int word, float boost, float[] scores) {
    SimScorer scorer = scorer(word, boost);
    int[] docs = documents.get(word);
    float[] rate = rates.get(word);
    for (int at = 0; at < docs.length; at++) {
      scores[docs[at]] += scorer.score(rate[at], 1);
    }
  }

  /** Each document's unit vector: its words, weighted by {@code (1 + ln tf) * idf} as in BM25. */
  SparseRows vectors(Run run) {
    SparseRows vectors =
        new SparseRows(
                rateOfOne.length, documents.toArray(int[][]::new), rates.toArray(float[][]::new))
            .transpose(run);
    double[] idfs =
        documents.stream().mapToDouble(docs -> idf(docs.length, collection.docCount())).toArray();
    run.forEach(
        vectors.rows(),
        doc -> {
          float[] weights = vectors.values(doc);
          for (int at = 0; at < weights.length; at++) {
            int tf = Math.round(weights[at] / rateOfOne[doc]);
            weights[at] =
                (float) ((tf == 1 ? 1 : 1 + Math.log(tf)) * idfs[vectors.columns(doc)[at]]);
          }
        });
    return vectors.normalise();
  }

  private SimScorer scorer(int word, float boost) {
    int holders = documents.get(word).length;
    return OF_RATES.scorer(
        boost, collection, new TermStatistics(words.get(word), holders, holders));
  }

  private void readWords(TermsEnum word, Run run) throws IOException {
    PostingsEnum postings = null;
    while (word.next() != null) {
      run.checkCancelled();
      postings = word.postings(postings, PostingsEnum.FREQS);
      int[] docs = new int[word.docFreq()];
      float[] rate = new float[docs.length];
      for (int at = 0; at < docs.length; at++) {
        docs[at] = postings.nextDoc();
        rate[at] = (float) postings.freq() * rateOfOne[docs[at]];
      }
      words.add(BytesRef.deepCopyOf(word.term()));
      documents.add(docs);
      rates.add(rate);
    }
  }

  private void readLengths(NumericDocValues norms) throws IOException {
    while (norms.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
      double length = SmallFloat.byte4ToInt((byte) norms.longValue()) / meanLength();
      rateOfOne[norms.docID()] = (float) (1 / (1 + STANDARD.getB() * (length - 1)));
    }
  }
}
