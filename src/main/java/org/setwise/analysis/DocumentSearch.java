package org.setwise.analysis;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.SearchOptions.Expand;
import org.setwise.analysis.search.SearchedDocuments;
import org.setwise.internal.Heap;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.options.Choices;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.search.GranuleIndex;
import org.setwise.search.GranuleParts;
import org.setwise.search.Hit;
import org.setwise.search.Language;
import org.setwise.search.NamedQuery;
import org.setwise.search.StoredIndex;
import org.setwise.search.TextQuery;
import org.setwise.search.TrecRun;
import org.setwise.search.WordIndex;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/**
 * Which documents answer a query, among them those that say it in other words? An instance holds
 * the documents' index; it is immutable, and answers any number of queries on any threads.
 */
public final class DocumentSearch {
  private static final List<ResultColumn> COLUMNS =
      List.of(
          ResultColumn.text("query"),
          ResultColumn.integer("rank"),
          ResultColumn.text("id"),
          ResultColumn.number("score"),
          ResultColumn.flag("matched"),
          ResultColumn.text("brought_in_by"),
          ResultColumn.text("part"),
          ResultColumn.text("excerpt"));

  private static final int PART = 6;

  /** Indexing at its peak, with the texts themselves. */
  private static final double BYTES_PER_CHARACTER = 5;

  private static final double BYTES_PER_DOCUMENT = 600;
  private static final double BYTES_PER_NEIGHBOUR = 32;
  private static final double BYTES_PER_HIT = 32;

  private final Dataset data;
  private final SearchOptions options;
  private final SearchedDocuments documents;
  private final WordIndex words;

  /** Null when no search will expand. */
  private final @Nullable GranuleIndex granules;

  private DocumentSearch(Dataset data, SearchOptions options, @Nullable Path folder, Run run) {
    this.data = data;
    this.options = options;
    documents = SearchedDocuments.of(data.withIdentifiers().features(), options, run);
    List<String> texts = documents.texts();
    Heap.require(
        BYTES_PER_CHARACTER * (double) texts.stream().mapToLong(String::length).sum()
            + (BYTES_PER_DOCUMENT + BYTES_PER_NEIGHBOUR * options.neighbours()) * texts.size(),
        "an index of " + Numbers.grouped(texts.size()) + " documents",
        "search fewer");
    if (folder == null) {
      words = WordIndex.build(texts, options.language(), run);
      boolean expands = options.expand() == Expand.SU;
      granules =
          expands ? GranuleIndex.build(words, documents.titles(), options.neighbours(), run) : null;
    } else {
      granules =
          StoredIndex.openOrBuild(
              folder, texts, documents.titles(), options.language(), options.neighbours(), run);
      words = granules.words();
    }
    if (options.language() == Language.AUTO && words.language() != Language.ENGLISH) {
      run.note("the documents' language is taken to be " + Choices.word(words.language()));
    }
  }

  /** Indexes the documents in memory. */
  public static DocumentSearch of(Dataset documents, SearchOptions options, Run run) {
    return new DocumentSearch(documents, options, null, run);
  }

  /** Opens the documents' index in a folder, or builds it there if it is absent or stale. */
  public static DocumentSearch stored(
      Dataset documents, SearchOptions options, Path folder, Run run) {
    return new DocumentSearch(documents, options, folder, run);
  }

  /** The columns of {@link #hits}. There is a "part" only when there are criteria. */
  public static List<ResultColumn> columns(SearchOptions options) {
    return shown(COLUMNS, options);
  }

  /** Each query's best documents. A note names the queries that nothing matches. */
  public ResultTable hits(List<NamedQuery> queries, Run run) {
    List<List<Hit>> rankings = rank(queries, options.expand(), options.top(), run);
    return new ResultTable(
        columns(options),
        sink -> {
          for (int query = 0; query < queries.size(); query++) {
            IntFunction<String> excerpts = words.excerpts(parse(queries.get(query), run));
            int rank = 0;
            for (Hit hit : rankings.get(query)) {
              run.checkCancelled();
              String excerpt = excerpts.apply(hit.document());
              sink.row(shown(row(queries.get(query), ++rank, hit, excerpt), options).toArray());
            }
          }
        });
  }

  /** Writes each query's best documents, to this depth, as a TREC run. */
  public void writeTrecRun(List<NamedQuery> queries, int depth, Writer out, Run run)
      throws IOException {
    documentIds();
    List<List<Hit>> rankings = rank(queries, options.expand(), depth, run);
    String tag = "setwise-" + Choices.word(options.expand());
    for (int query = 0; query < queries.size(); query++) {
      TrecRun.write(queries.get(query).id(), rankings.get(query), data::id, tag, out);
    }
  }

  /** The ways in which this search can rank: without expansion, and with it if that was asked. */
  List<Expand> ways() {
    return options.expand() == Expand.SU ? List.of(Expand.NONE, Expand.SU) : List.of(Expand.NONE);
  }

  String id(Hit hit) {
    return data.id(hit.document());
  }

  /** The ids, which must differ if judgements are to name documents by them. */
  Set<String> documentIds() {
    return distinct(data.idList(), "documents");
  }

  List<List<Hit>> rank(List<NamedQuery> queries, Expand expand, int top, Run run) {
    distinct(queries.stream().map(NamedQuery::id).toList(), "queries");
    Heap.require(
        BYTES_PER_HIT * queries.size() * Math.min(top, data.rows()),
        "keeping the hits of " + Numbers.grouped(queries.size()) + " queries",
        "ask for fewer");
    List<List<Hit>> rankings =
        run.map("searching", queries.size(), at -> rank(queries.get(at), expand, top, run));
    List<String> unmatched =
        IntArrays.listWhere(
            queries.size(), at -> rankings.get(at).isEmpty(), at -> queries.get(at).text());
    if (!unmatched.isEmpty()) {
      run.note("no document matches " + Names.some(unmatched));
    }
    return rankings;
  }

  private List<Hit> rank(NamedQuery query, Expand expand, int top, Run run) {
    TextQuery parsed = parse(query, run);
    return expand == Expand.NONE
        ? words.search(parsed, top)
        : Objects.requireNonNull(granules)
            .search(parsed, new GranuleParts(documents.dominance(), options.parts()), top);
  }

  private TextQuery parse(NamedQuery query, Run run) {
    String text = query.text();
    return InputException.within(
        "query " + query.id(),
        () -> options.syntax() ? words.syntax(text, run) : words.words(text));
  }

  private List<@Nullable Object> row(NamedQuery query, int rank, Hit hit, String excerpt) {
    boolean added = !hit.matched();
    return Arrays.<@Nullable Object>asList(
        query.id(),
        rank,
        id(hit),
        (double) hit.score(),
        hit.matched(),
        added ? data.id(hit.match()) : null,
        added ? Choices.word(documents.dominance().partOf(hit.match(), hit.document())) : null,
        excerpt);
  }

  private static <T extends @Nullable Object> List<T> shown(List<T> all, SearchOptions options) {
    List<T> shown = new ArrayList<>(all);
    if (options.criteria().isEmpty()) {
      shown.remove(PART);
    }
    return shown;
  }

  private static Set<String> distinct(List<String> ids, String what) {
    Optional<String> twice = Names.repeated(ids);
    if (twice.isPresent()) {
      throw new InputException("two " + what + " have the id '" + twice.get() + "'");
    }
    return Set.copyOf(ids);
  }
}
