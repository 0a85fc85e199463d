package org.setwise.analysis;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.setwise.options.OptionException;
import org.setwise.rough.Direction;
import org.setwise.rough.Part;
import org.setwise.search.Language;

/**
 * The options of a {@link DocumentSearch}.
 *
 * @param textColumns the columns to search; none stands for those of free text
 * @param language how text becomes words
 * @param syntax whether queries are in Lucene's syntax rather than plain words
 * @param top the most hits for a query
 * @param expand what the matches are expanded through
 * @param neighbours how many nearest documents each document is tolerant of
 * @param criteria the numeric columns that make a document better or worse, and which way
 * @param parts the parts of a match's granule that it brings in; none stands for all three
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
  public static final int MAX_NEIGHBOURS = 100;

  public static final SearchOptions DEFAULTS =
      new SearchOptions(List.of(), Language.AUTO, false, 10, Expand.SU, 12, Map.of(), Set.of());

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
    OptionException.check(top >= 1, "the number of hits must be at least 1, not " + top);
    OptionException.check(
        neighbours >= 1 && neighbours <= MAX_NEIGHBOURS,
        "the number of neighbours must be 1 to " + MAX_NEIGHBOURS + ", not " + neighbours);
    if (parts.size() < Part.values().length) {
      OptionException.check(
          expand == Expand.SU,
          "better, worse and same are parts of granules, so they need expansion");
      OptionException.check(
          criteria.values().stream().anyMatch(direction -> direction != Direction.NEITHER),
          "better, worse and same need a criterion: name a numeric column, and which way is better");
    }
  }
}
