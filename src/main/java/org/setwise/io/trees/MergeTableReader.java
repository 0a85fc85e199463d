package org.setwise.io.trees;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.TreeBuilder;
import org.setwise.internal.Heap;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.io.TreeFormat;
import org.setwise.io.csv.Cells;
import org.setwise.io.csv.Grid;
import org.setwise.io.csv.TableCells;
import org.setwise.io.text.TextSample;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;

/**
 * Reads the merge table of scipy or R, with or without a header and row numbers. R's is known by
 * its first row, which joins two leaves and so has two negative numbers.
 */
public final class MergeTableReader {
  private static final int SCIPY_COLUMNS = 4;
  private static final int BYTES_PER_ROW = 300;
  private static final List<String> PANDAS_HEADER = List.of("0", "1", "2", "3");

  private static final List<String> NOT_NODES = List.of(Roles.INDEX, "linkage", "step");

  private final TableCells cells;
  private final List<Integer> columns;
  private final double[][] numbers;
  private final int leaves;
  private final boolean hclust;

  /** The column of the first node: 1 after row numbers. */
  private final int start;

  private MergeTableReader(TableCells cells, TreeFormat format) {
    this.cells = cells;
    columns = columns(cells.names());
    int width = columns.size();
    if (cells.rows() == 0 || width < 2 || width > SCIPY_COLUMNS + 1) {
      throw notMerges();
    }
    Heap.require(
        (double) BYTES_PER_ROW * cells.rows(), "reading " + cells.file(), "use a smaller tree");
    leaves = cells.rows() + 1;
    numbers = new double[width][];
    for (int column = 0; column < width; column++) {
      numbers[column] = numbers(column);
    }
    hclust = format == TreeFormat.AUTO ? numbers[1][0] < 0 : format == TreeFormat.HCLUST;
    start = hclust ? (numbers[0][0] < 0 ? 0 : 1) : width - SCIPY_COLUMNS;
    if (start < 0 || start + 2 > width) {
      throw notMerges();
    }
  }

  /** Whether the sample ends in numbers, and does not open as Newick does. */
  public static boolean recognises(TextSample sample) {
    // A spreadsheet may end a table with a line of separators.
    List<String> lines = sample.lines().stream().filter(line -> !line.matches("[\\s,;]*")).toList();
    return !lines.isEmpty()
        && !sample.startsWith("(")
        && !sample.startsWith("[")
        && lines.get(lines.size() - 1).chars().anyMatch(Character::isDigit)
        && lines.stream().skip(1).noneMatch(line -> line.contains("("))
        && !lines.get(0).contains(":(");
  }

  public static Tree read(
      InputFile file, TextSample sample, TreeFormat format, CsvOptions options, Run run)
      throws IOException {
    Grid grid = Grid.of(file.path(), sample, options);
    Boolean given = options.header();
    boolean header = given != null ? given : !grid.rows().isEmpty() && isHeader(grid.rows().get(0));
    return new MergeTableReader(grid.read(file, options, header, run), format).tree();
  }

  /** The columns in the usual order, where a header names the height, and without those of ours. */
  private static List<Integer> columns(List<String> names) {
    List<Integer> columns = new ArrayList<>(IntStream.range(0, names.size()).boxed().toList());
    int height = Names.indexOf(names, "height");
    if (height >= 0) {
      columns.removeIf(column -> column == height || NOT_NODES.contains(names.get(column)));
      columns.add(Math.min(2, columns.size()), height);
    }
    return columns;
  }

  private static boolean isHeader(List<String> row) {
    return row.equals(PANDAS_HEADER) || row.stream().limit(2).anyMatch(MergeTableReader::isWord);
  }

  private static boolean isWord(String cell) {
    return Double.isNaN(NominalColumn.number(cell));
  }

  /** No number here has grouped thousands, so a comma in one is its decimal mark. */
  private double[] numbers(int column) {
    Cells written = cells.columns().get(columns.get(column));
    double[] values = written.numbers(Field.numeric("merges"), NominalColumn::number).values();
    for (int row = 0; row < values.length; row++) {
      if (!Double.isFinite(values[row])) {
        throw error(row, column, "'" + written.text(row) + "' is not a number");
      }
    }
    return values;
  }

  private Tree tree() {
    TreeBuilder tree = new TreeBuilder(Items.positional(leaves));
    int[] mergedAt = new int[2 * leaves - 1];
    for (int row = 0; row < cells.rows(); row++) {
      int node = tree.join(node(row, start, mergedAt), node(row, start + 1, mergedAt));
      if (start + 2 < numbers.length) {
        tree.height(node, numbers[start + 2][row]);
      }
    }
    Tree built = tree.build();
    if (!hclust) {
      checkSizes(built);
    }
    return built;
  }

  /** R writes leaf i as -i and the result of row k as k; scipy counts leaves, then rows, from 0. */
  private int node(int row, int column, int[] mergedAt) {
    double written = numbers[column][row];
    double node = !hclust ? written : written < 0 ? -written - 1 : leaves + written - 1;
    boolean inRange = hclust ? written >= -leaves && written != 0 : written >= 0;
    if (!inRange || node >= leaves + row || node % 1 != 0) {
      throw error(
          row,
          column,
          "%s is neither one of the %s leaves nor an earlier merge; is the table whole?"
              .formatted(Numbers.full(written), leaves));
    }
    if (mergedAt[(int) node] > 0) {
      throw error(
          row,
          column,
          Numbers.full(written) + " is already merged on line " + mergedAt[(int) node]);
    }
    mergedAt[(int) node] = cells.line(row);
    return (int) node;
  }

  private void checkSizes(Tree tree) {
    for (int row = 0; row < cells.rows(); row++) {
      double written = numbers[start + 3][row];
      if (written != tree.size(leaves + row)) {
        throw error(
            row,
            start + 3,
            "the merge has " + tree.size(leaves + row) + " leaves, not " + Numbers.full(written));
      }
    }
  }

  private InputException error(int row, int column, String problem) {
    return InputException.of(
        "%s, line %s, column %s: %s",
        cells.file(), cells.line(row), columns.get(column) + 1, problem);
  }

  private InputException notMerges() {
    return new InputException(
        cells.file()
            + " is not a tree: a merge table has four columns of numbers (scipy), or two or three"
            + " in which leaves are negative (R)");
  }
}
