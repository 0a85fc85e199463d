package org.setwise.search;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.setwise.run.Run;

/**
 * A {@link WordIndex} with each document's SU granule, for searches that expand their matches
 * through granules (Wu and Hu, section VI). Immutable, and safe to share between threads.
 *
 * <p>The paper takes an absent word for a missing value, which makes unlike documents tolerant.
 * Here two documents are tolerant when either is among the other's nearest by tf-idf cosine.
 */
public final class GranuleIndex {
  /** The postings read to find one document's neighbours. It keeps indexing time linear. */
  static final int BUDGET = 30_000;

  private final WordIndex words;
  final WordPostings postings;
  final Granules granules;
  final Titles titles;

  /** Each document's tf-idf vector. */
  final SparseRows vectors;

  /** Each document's nearest neighbours. */
  final SparseRows links;

  /** The links are found from the documents' vectors, or are known already. */
  GranuleIndex(
      WordIndex words, List<String> titles, Function<SparseRows, SparseRows> linking, Run run) {
    this.words = words;
    this.titles = new Titles(titles, words, run);
    postings = new WordPostings(words, run);
    vectors = postings.vectors(run);
    links = linking.apply(vectors);
    granules = new Granules(links, postings.meanLength(), run);
  }

  /** Finds the granules in which each document has so many nearest neighbours. */
  public static GranuleIndex build(WordIndex words, int neighbours, Run run) {
    return build(words, Collections.nCopies(words.size(), ""), neighbours, run);
  }

  /**
   * The same, for documents that have titles.
   *
   * @param titles one for each text, which holds it too; for a blank one the text's opening serves
   */
  public static GranuleIndex build(WordIndex words, List<String> titles, int neighbours, Run run) {
    UnaryOperator<SparseRows> linking =
        vectors -> new CosineIndex(vectors, run).linkAll(neighbours, BUDGET, run);
    return new GranuleIndex(words, titles, linking, run);
  }

  /** The index that makes queries, and searches without expansion. */
  public WordIndex words() {
    return words;
  }

  /**
   * The best of the matches and of the documents in their granules; ties go to the earlier one.
   *
   * @param parts the parts of the granules that may add documents
   */
  public List<Hit> search(TextQuery query, GranuleParts parts, int top) {
    return new GranuleRanking(this).rank(query, parts, top);
  }
}
