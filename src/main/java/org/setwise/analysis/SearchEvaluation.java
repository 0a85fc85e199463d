package org.setwise.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.SearchOptions.Expand;
import org.setwise.internal.Names;
import org.setwise.options.Choices;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.search.Effectiveness;
import org.setwise.search.Hit;
import org.setwise.search.Judgements;
import org.setwise.search.NamedQuery;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Does expansion help on these documents? Judges a search without it and with it. */
public final class SearchEvaluation {
  public static final List<ResultColumn> COLUMNS =
      List.of(
          ResultColumn.text("expand"),
          ResultColumn.integer("queries"),
          ResultColumn.number("map"),
          ResultColumn.number("ndcg@10"),
          ResultColumn.number("recall@100"));

  private SearchEvaluation() {}

  /**
   * One row for each way to rank, with means over the queries that have a relevant document. Notes
   * name the ids that are on one side only.
   */
  public static ResultTable run(
      DocumentSearch search, List<NamedQuery> queries, Judgements judgements, Run run) {
    Map<String, Map<String, Integer>> relevant = judgements.relevant();
    List<NamedQuery> judged = queries.stream().filter(q -> relevant.containsKey(q.id())).toList();
    checkIds(search.documentIds(), queries.stream().map(NamedQuery::id).toList(), relevant, run);
    List<@Nullable Object[]> rows = new ArrayList<>();
    for (Expand expand : search.ways()) {
      List<List<Hit>> rankings = search.rank(judged, expand, Effectiveness.DEPTH, run);
      List<Effectiveness> each = new ArrayList<>();
      for (int at = 0; at < judged.size(); at++) {
        each.add(
            Effectiveness.of(
                rankings.get(at).stream().map(search::id).toList(),
                Objects.requireNonNull(relevant.get(judged.get(at).id()))));
      }
      Effectiveness mean = Effectiveness.mean(each);
      String way = Choices.word(expand);
      rows.add(
          new Object[] {
            way, each.size(), mean.averagePrecision(), mean.ndcgAt10(), mean.recallAt100()
          });
    }
    return ResultTable.of(COLUMNS, rows);
  }

  private static void checkIds(
      Set<String> documents,
      List<String> queries,
      Map<String, Map<String, Integer>> relevant,
      Run run) {
    List<String> unjudged = outside(queries, relevant.keySet());
    if (unjudged.size() == queries.size()) {
      throw new InputException(
          "the judgements give no relevant document for any of the queries, whose ids are "
              + Names.some(queries));
    }
    List<String> wanted =
        queries.stream()
            .flatMap(query -> relevant.getOrDefault(query, Map.of()).keySet().stream())
            .distinct()
            .toList();
    List<String> absent = outside(wanted, documents);
    if (absent.size() == wanted.size()) {
      throw InputException.of(
          "the judgements name documents such as '%s', but the documents have ids such as %s",
          absent.get(0), Names.some(documents.stream().sorted().limit(2).toList()));
    }
    note("left out, as no document is judged relevant: queries ", unjudged, run);
    note("judged but not asked: queries ", outside(relevant.keySet(), Set.copyOf(queries)), run);
    note("judged relevant but not among the documents, so counted as missed: ", absent, run);
  }

  private static List<String> outside(Collection<String> ids, Set<String> known) {
    return ids.stream().filter(id -> !known.contains(id)).toList();
  }

  private static void note(String what, List<String> ids, Run run) {
    if (!ids.isEmpty()) {
      run.note(what + Names.some(ids));
    }
  }
}
