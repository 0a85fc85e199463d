package org.setwise.analysis.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.setwise.analysis.SearchOptions;
import org.setwise.internal.Names;
import org.setwise.rough.Direction;
import org.setwise.rough.Dominance;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/**
 * What a search takes from a table: each row's text and title, and which rows are better than
 * which.
 *
 * @param titles the cells of the searched column called "title", or blanks
 */
public record SearchedDocuments(List<String> texts, List<String> titles, Dominance dominance) {
  /** Columns that are searched by default even when their cells are short enough to be labels. */
  private static final Set<String> TEXT_NAMES = Set.of("text", "title");

  /** How the columns start that BEIR nests in a document's "metadata", which is not its text. */
  private static final String METADATA = "metadata.";

  public static SearchedDocuments of(Table table, SearchOptions options, Run run) {
    List<Integer> named = options.textColumns().stream().map(table.schema()::require).toList();
    List<Column> columns =
        named.isEmpty() ? usualColumns(table, run) : table.keep(named::contains).columns();
    List<Column> title = columns.stream().filter(c -> c.name().equalsIgnoreCase("title")).toList();
    List<String> texts = new ArrayList<>(table.rows());
    List<String> titles = new ArrayList<>(table.rows());
    for (int row = 0; row < table.rows(); row++) {
      run.checkCancelled();
      texts.add(text(columns, row));
      titles.add(text(title, row));
    }
    return new SearchedDocuments(texts, titles, dominance(table, options.criteria()));
  }

  private static List<Column> usualColumns(Table table, Run run) {
    List<Column> worded =
        table.columns().stream()
            .filter(c -> !(c instanceof NumericColumn) && !c.name().startsWith(METADATA))
            .toList();
    List<Column> free = worded.stream().filter(SearchedDocuments::isFreeText).toList();
    List<Column> taken = free.isEmpty() ? worded : free;
    if (taken.isEmpty() && table.rows() > 0) {
      throw new InputException("the documents have no column of text to search");
    }
    if (worded.size() > 1) {
      run.note("the text searched is in " + Names.some(taken.stream().map(Column::name).toList()));
    }
    return taken;
  }

  private static boolean isFreeText(Column column) {
    return column instanceof TextColumn
        || TEXT_NAMES.contains(column.name().toLowerCase(Locale.ROOT));
  }

  private static String text(List<Column> columns, int row) {
    if (columns.size() == 1) {
      return Objects.requireNonNullElse(columns.get(0).text(row), "");
    }
    return columns.stream()
        .map(column -> column.text(row))
        .filter(Objects::nonNull)
        .collect(Collectors.joining("\n"));
  }

  private static Dominance dominance(Table table, Map<String, Direction> directions) {
    List<Dominance.Criterion> criteria = new ArrayList<>();
    directions.forEach(
        (name, better) -> {
          Column column = table.column(name);
          double[] values = NumericColumn.from(column, Field.numeric(column.name())).values();
          criteria.add(new Dominance.Criterion(row -> values[row], better));
        });
    return new Dominance(criteria);
  }
}
