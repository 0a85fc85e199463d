package org.setwise.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.queryparser.classic.ParseException;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.automaton.TooComplexToDeterminizeException;
import org.setwise.run.InputException;

/** What a user asks for, analysed as the documents were. {@link WordIndex} makes one. */
public final class TextQuery {
  /** The most different words in a query: Lucene's limit on clauses. */
  public static final int MAX_WORDS = 1024;

  /** The most characters in a query with syntax. Lucene's parsers recurse on them. */
  public static final int MAX_SYNTAX_LENGTH = 1000;

  private final Query whole;

  private TextQuery(Query whole) {
    this.whole = whole;
  }

  /** Any of the text's words, each counting as often as it is there. */
  static TextQuery ofWords(String text, Analyzer analyzer) {
    Map<BytesRef, Integer> counts = new TreeMap<>();
    try (TokenStream tokens = analyzer.tokenStream(WordIndex.FIELD, text)) {
      TermToBytesRefAttribute word = tokens.getAttribute(TermToBytesRefAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        counts.merge(BytesRef.deepCopyOf(word.getBytesRef()), 1, Integer::sum);
        if (counts.size() > MAX_WORDS) {
          throw new InputException("a query may have at most " + MAX_WORDS + " different words");
        }
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    BooleanQuery.Builder any = new BooleanQuery.Builder();
    counts.forEach(
        (word, count) ->
            any.add(
                new BoostQuery(new TermQuery(new Term(WordIndex.FIELD, word)), (float) count),
                Occur.SHOULD));
    return new TextQuery(any.build());
  }

  /** The text in Lucene's classic query syntax. */
  static TextQuery ofSyntax(String text, Analyzer analyzer) {
    if (text.length() > MAX_SYNTAX_LENGTH) {
      throw new InputException(
          "a query with syntax may have at most " + MAX_SYNTAX_LENGTH + " characters");
    }
    if (text.isBlank()) {
      return ofWords(text, analyzer);
    }
    try {
      Query query = new QueryParser(WordIndex.FIELD, analyzer).parse(text);
      query.visit(new NoFields());
      return new TextQuery(query);
    } catch (ParseException | IllegalArgumentException | TooComplexToDeterminizeException e) {
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("").strip();
      throw new InputException("wrong query syntax: " + reason, e);
    }
  }

  Query whole() {
    return whole;
  }

  /** The parts whose scores add up to the query's: its alternatives, or else the whole of it. */
  List<Query> summands() {
    if (whole instanceof BooleanQuery clauses
        && clauses.clauses().stream().noneMatch(BooleanClause::isRequired)) {
      return clauses(Occur.SHOULD);
    }
    return List.of(whole);
  }

  /** The parts, outside all brackets, that no hit may match. */
  List<Query> exclusions() {
    return clauses(Occur.MUST_NOT);
  }

  private List<Query> clauses(Occur occur) {
    return whole instanceof BooleanQuery query
        ? query.clauses().stream()
            .filter(clause -> clause.getOccur() == occur)
            .map(BooleanClause::getQuery)
            .toList()
        : List.of();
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
