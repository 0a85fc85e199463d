package org.setwise.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.search.MultiTermQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.WildcardQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.automaton.ByteRunAutomaton;
import org.setwise.run.Run;

/**
 * The documents' words as they are written, each with its stem. An index holds only stems, which a
 * pattern such as {@code bicy*le} does not fit.
 */
final class SurfaceForms {
  private final Analyzer analyzer;

  /** By word, in the letter case and the like to which the query parser brings a pattern. */
  private final Map<BytesRef, BytesRef> stems = new HashMap<>();

  SurfaceForms(List<String> texts, Analyzer analyzer, Run run) {
    this.analyzer = analyzer;
    Map<String, BytesRef> written = new HashMap<>();
    for (String text : texts) {
      run.checkCancelled();
      Tokens.Sink keep =
          (stem, from, to) ->
              written.computeIfAbsent(text.substring(from, to), word -> BytesRef.deepCopyOf(stem));
      Tokens.forEach(text, analyzer, keep);
    }
    written.forEach((word, stem) -> stems.put(analyzer.normalize(WordIndex.FIELD, word), stem));
  }

  /**
   * A query for all that the words which fit a pattern would find. They score as one word, except
   * that a fuzzy word's own spelling counts twice.
   */
  Query resolve(MultiTermQuery pattern) {
    Set<BytesRef> own = new TreeSet<>(Tokens.of(bareWord(pattern), analyzer));
    Set<BytesRef> found = new TreeSet<>(own);
    pattern.visit(
        new QueryVisitor() {
          @Override
          public void consumeTermsMatching(
              Query query, String field, Supplier<ByteRunAutomaton> automaton) {
            ByteRunAutomaton fitting = automaton.get();
            stems.forEach(
                (word, stem) -> {
                  if (fits(word, stem, fitting) || fits(stem, stem, fitting)) {
                    found.add(stem);
                  }
                });
          }

          @Override
          public void consumeTerms(Query query, Term... terms) {
            for (Term term : terms) {
              found.addAll(Tokens.of(term.text(), analyzer));
            }
          }
        });
    return pattern instanceof FuzzyQuery
        ? new BooleanQuery.Builder()
            .add(asOneWord(own), Occur.SHOULD)
            .add(asOneWord(found), Occur.SHOULD)
            .build()
        : asOneWord(found);
  }

  /** Whether the word fits, or would without an ending that leaves its stem as it is. */
  private boolean fits(BytesRef word, BytesRef stem, ByteRunAutomaton fitting) {
    int state = 0;
    for (int length = 1; length <= word.length; length++) {
      state = fitting.step(state, word.bytes[word.offset + length - 1] & 0xff);
      if (state < 0) {
        return false;
      }
      if (fitting.isAccept(state)
          && (fitting.run(word.bytes, word.offset, word.length)
              || Tokens.of(new String(word.bytes, word.offset, length, UTF_8), analyzer)
                  .contains(stem))) {
        return true;
      }
    }
    return false;
  }

  /** The word that a pattern spells out, which fits it even if no document has that form of it. */
  private static String bareWord(MultiTermQuery pattern) {
    if (pattern instanceof WildcardQuery wild && !wild.getTerm().text().contains("?")) {
      return wild.getTerm().text().replace("*", "");
    }
    if (pattern instanceof PrefixQuery prefix) {
      return prefix.getPrefix().text();
    }
    return pattern instanceof FuzzyQuery fuzzy ? fuzzy.getTerm().text() : "";
  }

  /** Past Lucene's limit on synonyms, all matches score alike. */
  private static Query asOneWord(Set<BytesRef> stems) {
    if (stems.size() > TextQuery.MAX_WORDS) {
      return new TermInSetQuery(WordIndex.FIELD, stems);
    }
    if (stems.size() == 1) {
      return TextQuery.word(stems.iterator().next());
    }
    SynonymQuery.Builder any = new SynonymQuery.Builder(WordIndex.FIELD);
    stems.forEach(stem -> any.addTerm(new Term(WordIndex.FIELD, stem)));
    return any.build();
  }
}
