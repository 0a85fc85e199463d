package org.setwise.io.clusterings;

import static org.setwise.io.csv.LabelCells.isMissing;

import java.nio.file.Path;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.io.ClusteringFormat;
import org.setwise.io.CsvOptions;
import org.setwise.io.TextFiles;
import org.setwise.io.csv.Grid;
import org.setwise.io.text.TextSample;
import org.setwise.run.InputException;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;

/** Tells from a clustering file's first lines what they hold, and whether the first is a header. */
public record ClusteringLayout(
    Path file, Grid grid, List<List<String>> rows, @Nullable Boolean givenHeader) {
  private static final Set<String> CLUSTER_HEADINGS =
      Set.of("cluster", "clusters", "label", "labels", "class", "group", "community", "module");

  /** Whether a column of this name holds clusters. */
  static boolean namesClusters(String heading) {
    return CLUSTER_HEADINGS.contains(heading.toLowerCase(Locale.ROOT));
  }

  /** The error for a file that can be read in several ways. */
  static InputException ambiguous(Path file, String readings, String formats) {
    return InputException.of(
        "%s: %s; say which with %s %s", file, readings, ClusteringFormat.OPTION, formats);
  }

  public boolean isCnl() {
    return TextFiles.extension(file).equals("cnl");
  }

  /** The format; pairs count as a table, from which only the whole file tells them apart. */
  public ClusteringFormat format(TextSample sample) {
    if (sample.isNexus() || sample.startsWith("((")) {
      throw new InputException(file + " holds a tree, not a clustering: use compare-trees");
    }
    if (isCnl()) {
      return ClusteringFormat.CLUSTERS;
    }
    if (TextFiles.extension(file).equals("circles")) {
      return ClusteringFormat.CIRCLES;
    }
    if (grid.width() <= 1) {
      return ClusteringFormat.LABELS;
    }
    if (Boolean.TRUE.equals(givenHeader) || showsHeader()) {
      return ClusteringFormat.TABLE;
    }
    boolean linesRepeat = 2 * rows.stream().distinct().count() <= rows.size();
    if (grid.spaced() && linesRepeat && rows.stream().anyMatch(row -> !isNumber(row.get(0)))) {
      throw ambiguous(
          file,
          "its lines may be labels that hold spaces, rows of labels or clusters",
          "labels, table or clusters");
    }
    boolean lists = holdsLists();
    if ((lists || mayBeCircles()) && firstWordsMayBeNames()) {
      throw ambiguous(
          file,
          "a line may be a cluster's items, a cluster's name and its items, an item and its clusters, or a row of labels",
          "clusters, circles, memberships or table");
    }
    return lists ? ClusteringFormat.CLUSTERS : ClusteringFormat.TABLE;
  }

  /** Whether the first line names the columns of a file in this format. */
  public boolean hasHeader(ClusteringFormat format) {
    if (givenHeader != null) {
      return givenHeader;
    }
    if (format == ClusteringFormat.LABELS) {
      // A heading is one cell, and labels that hold separators say nothing about it.
      return grid.width() <= 1 && showsHeader();
    }
    if (rows.size() > 2 && rows.get(1).get(0).equalsIgnoreCase("id")) {
      throw new InputException(file + " seems to have two lines of headings; keep only one");
    }
    if (showsHeader()) {
      return true;
    }
    if (rows.size() < 2 || columns().anyMatch(column -> recurs(column) || isNumber(top(column)))) {
      return false;
    }
    if (rows.get(0).size() == 2 && below(0).stream().distinct().count() == rows.size() - 1) {
      throw InputException.of(
          "%s: is '%s' a header or an item? Say which with %s or %s",
          file,
          String.join(",", rows.get(0)),
          CsvOptions.HEADER.is(true),
          CsvOptions.HEADER.is(false));
    }
    return true;
  }

  /** A row of a table repeats labels sooner or later, and a list never repeats a word. */
  private boolean holdsLists() {
    List<List<String>> lines = grid.dialect().rows();
    boolean disjoint = allDiffer(words(0, Integer.MAX_VALUE));
    boolean ragged = lines.stream().map(List::size).distinct().count() > 1;
    if (Grid.isNamedTable(file) || (!ragged && grid.dialect().separator() != '\t')) {
      return disjoint && (ragged || lines.get(0).size() > 2);
    }
    if (ragged) {
      return true;
    }
    if (lines.get(0).size() == 2) {
      return disjoint && lines.size() < TextSample.LINES;
    }
    // An item may have the same number as one of its clusters.
    int from = allDiffer(words(0, 1)) ? 1 : 0;
    return lines.stream().allMatch(line -> allDiffer(line.subList(from, line.size())));
  }

  /** Rows of one width may be circles of one size, if they hold numbers that mostly differ. */
  private boolean mayBeCircles() {
    List<String> others = words(1, Integer.MAX_VALUE);
    return rows.get(0).size() > 2
        && others.stream().allMatch(ClusteringLayout::isNumber)
        && 2 * Set.copyOf(others).size() > others.size();
  }

  /**
   * Whether anything sets the first words of the lines apart from the rest: they count the lines,
   * are spelt in their own way, or are followed by fewer different words than there are lines.
   */
  private boolean firstWordsMayBeNames() {
    List<String> firsts = words(0, 1);
    List<String> others = words(1, Integer.MAX_VALUE);
    if (Set.copyOf(others).size() < words(1, 2).size()) {
      return true;
    }
    DoubleSummaryStatistics numbers =
        firsts.stream().mapToDouble(NominalColumn::number).summaryStatistics();
    boolean counts = firsts.size() > 1 && numbers.getMax() - numbers.getMin() + 1 == firsts.size();
    return allDiffer(firsts) && (counts || Collections.disjoint(stems(firsts), stems(others)));
  }

  /** Words that differ only in their numbers are spelt alike, and so are single small letters. */
  private static Set<String> stems(List<String> words) {
    return words.stream()
        .map(word -> word.replaceAll("[0-9]+", "0").replaceAll("^[a-z]$", "a"))
        .collect(Collectors.toSet());
  }

  /** The words of all lines, from one place in the line up to another. */
  private List<String> words(int from, int to) {
    return grid.dialect().rows().stream()
        .flatMap(line -> line.stream().filter(cell -> !cell.isEmpty()).limit(to).skip(from))
        .toList();
  }

  private static boolean allDiffer(List<String> words) {
    return Set.copyOf(words).size() == words.size();
  }

  /** A usual heading, or a word above a column of numbers, in lines of mostly one width. */
  private boolean showsHeader() {
    if (rows.isEmpty()) {
      return false;
    }
    boolean omitsIndex = grid.dialect().headerOmitsIndex(grid.dialect().titleRows());
    long asWide = rows.stream().filter(row -> row.size() == rows.get(0).size()).count();
    return (omitsIndex || 2 * asWide > rows.size())
        && columns()
            .filter(column -> !recurs(column))
            .anyMatch(column -> isUsualHeading(column) || isWordAboveNumbers(column));
  }

  private boolean isUsualHeading(int column) {
    String heading = top(column);
    return namesClusters(heading)
        || (column == 0
            && (heading.isEmpty()
                || heading.equals(Roles.INDEX)
                || heading.equalsIgnoreCase("id")));
  }

  private boolean isWordAboveNumbers(int column) {
    int shift = Math.max(0, rows.get(rows.size() - 1).size() - rows.get(0).size());
    List<String> values = below(column + shift).stream().filter(cell -> !isMissing(cell)).toList();
    return !isNumber(top(column))
        && !isMissing(top(column))
        && !values.isEmpty()
        && values.stream().allMatch(ClusteringLayout::isNumber);
  }

  private IntStream columns() {
    return IntStream.range(0, rows.get(0).size());
  }

  private String top(int column) {
    return rows.get(0).get(column);
  }

  private List<String> below(int column) {
    return rows.stream()
        .skip(1)
        .filter(row -> column < row.size())
        .map(row -> row.get(column))
        .toList();
  }

  private boolean recurs(int column) {
    return below(column).contains(top(column));
  }

  private static boolean isNumber(String cell) {
    return !Double.isNaN(Numbers.parse(cell, '.'));
  }
}
