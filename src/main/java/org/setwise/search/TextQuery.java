package org.setwise.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.Term;
import org.apache.lucene.queryparser.classic.ParseException;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MultiTermQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.automaton.ByteRunAutomaton;
import org.apache.lucene.util.automaton.TooComplexToDeterminizeException;
import org.setwise.run.InputException;

/** What a user asks for, analysed as the documents were. {@link WordIndex} makes one. */
public final class TextQuery {
  /** The most different words in a query: Lucene's limit on clauses. */
  public static final int MAX_WORDS = 1024;

  /** The most characters in a query with syntax. Lucene's parsers recurse on them. */
  public static final int MAX_SYNTAX_LENGTH = 1000;

  /** As the user wrote it. */
  final String text;

  final Query whole;

  /** The single words outside all brackets, in the user's order. */
  final List<BytesRef> sequence;

  private TextQuery(String text, Query whole, List<BytesRef> sequence) {
    this.text = text;
    this.whole = whole;
    this.sequence = sequence;
  }

  /** Any of the text's words, each counting as often as it is there. */
  static TextQuery ofWords(String text, Analyzer analyzer) {
    List<BytesRef> sequence = Tokens.of(text, analyzer);
    Map<BytesRef, Integer> counts = new TreeMap<>();
    sequence.forEach(word -> counts.merge(word, 1, Integer::sum));
    if (counts.size() > MAX_WORDS) {
      throw new InputException("a query may have at most " + MAX_WORDS + " different words");
    }
    BooleanQuery.Builder any = new BooleanQuery.Builder();
    counts.forEach((word, n) -> any.add(new BoostQuery(word(word), (float) n), Occur.SHOULD));
    return new TextQuery(text, any.build(), sequence);
  }

  /**
   * The text in Lucene's classic query syntax.
   *
   * @param written asked for only if the query has a wildcard or another pattern
   */
  static TextQuery ofSyntax(String text, Analyzer analyzer, Supplier<SurfaceForms> written) {
    if (text.length() > MAX_SYNTAX_LENGTH) {
      throw new InputException(
          "a query with syntax may have at most " + MAX_SYNTAX_LENGTH + " characters");
    }
    if (text.isBlank()) {
      return ofWords(text, analyzer);
    }
    try {
      QueryParser parser = new QueryParser(WordIndex.FIELD, analyzer);
      parser.setAllowLeadingWildcard(true);
      Query parsed = parser.parse(text);
      parsed.visit(new NoFields());
      Query query = resolved(parsed, written);
      List<BytesRef> sequence =
          clauses(query).stream()
              .filter(TermQuery.class::isInstance)
              .map(word -> ((TermQuery) word).getTerm().bytes())
              .toList();
      return new TextQuery(text, query, sequence);
    } catch (ParseException | IllegalArgumentException | TooComplexToDeterminizeException e) {
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("").strip();
      throw new InputException("wrong query syntax: " + reason, e);
    }
  }

  static TermQuery word(BytesRef stem) {
    return new TermQuery(new Term(WordIndex.FIELD, stem));
  }

  /** The parts whose scores add up to the query's, in a document that matches it. */
  List<Query> clauses() {
    return clauses(whole);
  }

  /**
   * What every hit must match, even one that a granule brings in: the query, with all taken as
   * found that it neither requires nor bars. A {@link MatchAllDocsQuery} if that leaves nothing.
   */
  Query conditions() {
    return conditions(whole);
  }

  /** Tells the words that the query looks for from the others. */
  Predicate<BytesRef> sought() {
    Set<BytesRef> words = new HashSet<>();
    List<ByteRunAutomaton> sets = new ArrayList<>();
    whole.visit(
        new QueryVisitor() {
          @Override
          public void consumeTerms(Query query, Term... terms) {
            Arrays.stream(terms).map(Term::bytes).forEach(words::add);
          }

          @Override
          public void consumeTermsMatching(
              Query query, String field, Supplier<ByteRunAutomaton> automaton) {
            sets.add(automaton.get());
          }
        });
    return sets.isEmpty()
        ? words::contains
        : word ->
            words.contains(word)
                || sets.stream().anyMatch(set -> set.run(word.bytes, word.offset, word.length));
  }

  private static List<Query> clauses(Query query) {
    return query instanceof BooleanQuery bool
        ? bool.clauses().stream()
            .filter(clause -> !clause.isProhibited())
            .map(BooleanClause::getQuery)
            .toList()
        : List.of(query);
  }

  private static Query conditions(Query query) {
    if (query instanceof BoostQuery boosted) {
      return conditions(boosted.getQuery());
    }
    if (!(query instanceof BooleanQuery bool)) {
      return new MatchAllDocsQuery();
    }
    BooleanQuery.Builder kept = new BooleanQuery.Builder();
    boolean binds = false;
    for (BooleanClause clause : bool) {
      boolean optional = clause.getOccur() == Occur.SHOULD;
      Query part = optional ? conditions(clause.getQuery()) : clause.getQuery();
      kept.add(part, clause.getOccur());
      binds |= !optional || !(part instanceof MatchAllDocsQuery);
    }
    return binds ? kept.build() : new MatchAllDocsQuery();
  }

  /** The query with stems in place of its patterns. */
  private static Query resolved(Query query, Supplier<SurfaceForms> written) {
    if (query instanceof BoostQuery boosted) {
      return new BoostQuery(resolved(boosted.getQuery(), written), boosted.getBoost());
    }
    if (query instanceof BooleanQuery bool) {
      BooleanQuery.Builder parts = new BooleanQuery.Builder();
      bool.forEach(clause -> parts.add(resolved(clause.getQuery(), written), clause.getOccur()));
      return parts.build();
    }
    return query instanceof MultiTermQuery pattern ? written.get().resolve(pattern) : query;
  }

  /** Refuses {@code title:word}, which Lucene would answer with no documents. */
  private static final class NoFields extends QueryVisitor {
    @Override
    public boolean acceptField(String field) {
      if (!field.equals(WordIndex.FIELD)) {
        throw new InputException(
            "'" + field + ":' names a field, and documents have none; write \\: for a colon");
      }
      return false;
    }

    @Override
    public QueryVisitor getSubVisitor(Occur occur, Query parent) {
      return this;
    }
  }
}
