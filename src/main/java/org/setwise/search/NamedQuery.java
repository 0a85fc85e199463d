package org.setwise.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.setwise.internal.Names;
import org.setwise.io.InputFile;
import org.setwise.run.InputException;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Table;

/** A query as the user wrote it, and the id by which results and judgements know it. */
public record NamedQuery(String id, String text) {
  /** What a table's column of queries may be called, likeliest first. */
  public static final List<String> TEXT_NAMES =
      List.of("text", "query", "question", "title", "column2", "column1");

  /** What its column of ids may be called. */
  public static final List<String> ID_NAMES = List.of("id", "_id", "qid", "query_id");

  /** The texts, numbered from 1. */
  public static List<NamedQuery> numbered(List<String> texts) {
    return IntStream.range(0, texts.size())
        .mapToObj(at -> new NamedQuery(Integer.toString(at + 1), texts.get(at)))
        .toList();
  }

  /** One query for each row, from the named column. */
  public static List<NamedQuery> of(Dataset queries, String column) {
    Column texts = queries.features().column(column);
    return IntStream.range(0, queries.rows())
        .mapToObj(
            row -> new NamedQuery(queries.id(row), Objects.requireNonNullElse(texts.text(row), "")))
        .toList();
  }

  /**
   * One query for each row, from the column that has one of the {@link #TEXT_NAMES}. The ids are in
   * one that has one of the {@link #ID_NAMES}, or else in the first if that is not the text.
   */
  public static List<NamedQuery> of(Table table) {
    List<String> names = table.schema().names();
    for (String name : TEXT_NAMES) {
      int text = Names.indexOf(names, name);
      if (text >= 0) {
        IntStream usual = ID_NAMES.stream().mapToInt(one -> Names.indexOf(names, one));
        int id = usual.filter(at -> at >= 0).findFirst().orElse(0);
        return of(new Dataset(table, null, id == text ? null : table.column(id)), names.get(text));
      }
    }
    throw new InputException(
        "the queries need a column called 'text' or 'query', but the first row has "
            + Names.some(names));
  }

  /** Reads a query from each line. Its id is what stands before a tab, or else its line number. */
  public static List<NamedQuery> readLines(InputFile file) {
    List<String> lines = file.read(() -> file.text().lines().toList());
    List<NamedQuery> queries = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at).strip();
      int tab = line.indexOf('\t');
      if (!line.isEmpty()) {
        String id = tab < 0 ? Integer.toString(at + 1) : line.substring(0, tab).strip();
        queries.add(new NamedQuery(id, line.substring(tab + 1)));
      }
    }
    return queries;
  }
}
