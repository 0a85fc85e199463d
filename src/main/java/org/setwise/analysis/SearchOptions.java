package org.setwise.analysis;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.Direction;
import org.setwise.rough.Part;
import org.setwise.search.Language;
import org.setwise.table.Roles;

/**
 * The options of a {@link DocumentSearch}.
 *
 * @param textColumns the columns to search; none stands for those of free text
 * @param criteria the numeric columns that make a document better or worse, and which way
 */
public record SearchOptions(
    List<String> textColumns,
    Language language,
    boolean syntax,
    int top,
    Expand expand,
    int neighbours,
    Map<String, Direction> criteria,
    Set<Part> parts) {
  public static final Option<Language> LANGUAGE =
      Option.of("language", ValueType.choice(Language.class), "Language")
          .means(
              "The language whose stems and stop words are used; auto tells it from the documents.")
          .byDefault(Language.AUTO);
  public static final Option<Boolean> SYNTAX =
      Option.flag(
          "syntax",
          "Lucene syntax",
          "Reads queries in Lucene's syntax: \"a phrase\", +must, -never, OR, wild*.");
  public static final Option<Integer> TOP =
      Option.of("top", ValueType.INTEGER, "Hits")
          .atLeast(1)
          .means("The most documents for a query.")
          .byDefault(10);
  public static final Option<Expand> EXPAND =
      Option.of("expand", ValueType.choice(Expand.class), "Bring in similar documents")
          .means("With su each match brings in the documents most like it; none is plain BM25.")
          .byDefault(Expand.SU);
  public static final Option<Integer> NEIGHBOURS =
      Option.of("neighbours", ValueType.INTEGER, "Neighbours")
          .between(1, 100)
          .means("How many of its nearest documents each document is like.")
          .byDefault(12);
  public static final Option<List<Part>> ASK =
      Option.of("ask", ValueType.list(ValueType.choice(Part.class)), "Part of the granule")
          .means("Which of the similar documents a match brings in, in place of all.")
          .byDefault(List.of());

  public static final SearchOptions DEFAULTS = of(Settings.NONE);

  /** What the matches are expanded through. */
  public enum Expand {
    /** Their SU granules. */
    SU,
    /** Nothing: the ranking is Lucene's BM25. */
    NONE
  }

  public SearchOptions {
    textColumns = List.copyOf(textColumns);
    criteria = Map.copyOf(criteria);
    parts = parts.isEmpty() ? Set.of(Part.values()) : Set.copyOf(parts);
    TOP.check(top);
    NEIGHBOURS.check(neighbours);
    if (parts.size() < Part.values().length) {
      OptionException.check(
          expand == Expand.SU,
          "better, worse and same are parts of granules, so they need expansion");
      OptionException.check(
          criteria.values().stream().anyMatch(direction -> direction != Direction.NEITHER),
          "better, worse and same need a criterion: name a numeric column, and which way is better");
    }
  }

  public static SearchOptions of(Settings settings) {
    return new SearchOptions(
        settings.get(Roles.TEXT),
        settings.get(LANGUAGE),
        settings.get(SYNTAX),
        settings.get(TOP),
        settings.get(EXPAND),
        settings.get(NEIGHBOURS),
        settings.get(ColumnSettings.BETTER),
        Set.copyOf(settings.get(ASK)));
  }
}
