package org.setwise.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.run.InputException;
import org.setwise.table.Numbers;
import org.setwise.table.Roles;

/** Tells from a clustering file's first lines what they hold, and whether the first is a header. */
final class ClusteringLayout {
  private static final Set<String> ITEM_HEADINGS =
      Set.of(
          "",
          "id",
          "item",
          "name",
          "node",
          "vertex",
          "element",
          "member",
          "sample",
          "gene",
          "cell",
          "barcode",
          "row",
          Roles.INDEX);
  private static final Set<String> CLUSTER_HEADINGS =
      Set.of("cluster", "clusters", "label", "labels", "class", "group", "community", "module");

  private final Path file;
  private final Grid grid;
  private final List<List<String>> rows;
  private final @Nullable Boolean givenHeader;

  ClusteringLayout(Path file, Grid grid, @Nullable Boolean givenHeader) {
    this.file = file;
    this.grid = grid;
    this.rows = grid.rows();
    this.givenHeader = givenHeader;
  }

  /** Whether a column of this name holds the names of items. */
  static boolean namesItems(String heading) {
    return ITEM_HEADINGS.contains(heading.toLowerCase(Locale.ROOT));
  }

  boolean isCnl() {
    return TextFiles.extension(file).equals("cnl");
  }

  /** The format; pairs count as a table, from which only the whole file tells them apart. */
  ClusteringFormat format(TextSample sample) {
    if (sample.isNexus() || sample.startsWith("((")) {
      throw new InputException(file + " holds a tree, not a clustering: use compare-trees");
    }
    if (isCnl()) {
      return ClusteringFormat.CLUSTERS;
    }
    if (grid.isOneColumn()) {
      return ClusteringFormat.LABELS;
    }
    if (Boolean.TRUE.equals(givenHeader) || showsHeader()) {
      return ClusteringFormat.TABLE;
    }
    boolean linesRepeat = 2 * rows.stream().distinct().count() <= rows.size();
    if (grid.spaced() && linesRepeat && rows.stream().anyMatch(row -> !isNumber(row.get(0)))) {
      throw new InputException(
          file
              + ": its lines may be labels that hold spaces, rows of labels or clusters; say which"
              + " with --input-format labels, table or clusters");
    }
    return listsClusters() ? ClusteringFormat.CLUSTERS : ClusteringFormat.TABLE;
  }

  /** Whether the first line names the columns of a file in this format. */
  boolean hasHeader(ClusteringFormat format) {
    if (givenHeader != null) {
      return givenHeader;
    }
    if (format == ClusteringFormat.LABELS) {
      // A heading is one cell, and labels that hold separators say nothing about it.
      return grid.isOneColumn() && showsHeader();
    }
    if (rows.size() > 2
        && List.of("id", "item").contains(rows.get(1).get(0).toLowerCase(Locale.ROOT))) {
      throw new InputException(file + " seems to have two lines of headings; keep only one");
    }
    if (showsHeader()) {
      return true;
    }
    if (rows.size() < 2 || columns().anyMatch(column -> recurs(column) || isNumber(top(column)))) {
      return false;
    }
    if (rows.get(0).size() == 2 && below(0).stream().distinct().count() == rows.size() - 1) {
      throw new InputException(
          "%s: is '%s' a header or an item? Say which with --header or --no-header"
              .formatted(file, String.join(",", rows.get(0))));
    }
    return true;
  }

  /** A row of a table repeats labels sooner or later, and a cluster never repeats an item. */
  private boolean listsClusters() {
    List<List<String>> lines = grid.dialect().rows();
    List<String> cells = lines.stream().flatMap(List::stream).filter(c -> !c.isEmpty()).toList();
    boolean disjoint = cells.stream().distinct().count() == cells.size();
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
    return lines.stream().allMatch(line -> line.stream().distinct().count() == line.size())
        && 2 * lines.stream().distinct().count() > lines.size();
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
    String heading = top(column).toLowerCase(Locale.ROOT);
    return CLUSTER_HEADINGS.contains(heading) || (column == 0 && namesItems(heading));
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

  private static boolean isMissing(String cell) {
    return cell.isEmpty() || CsvOptions.MISSING.contains(cell);
  }

  private static boolean isNumber(String cell) {
    return !Double.isNaN(Numbers.parse(cell, '.'));
  }
}
