package org.setwise.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.setwise.hypergraph.ItemWeights;
import org.setwise.hypergraph.Items;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.io.clusterings.ItemColumn;
import org.setwise.io.csv.ColumnTyping;
import org.setwise.io.csv.Grid;
import org.setwise.io.csv.LabelCells;
import org.setwise.io.csv.TableCells;
import org.setwise.io.text.TextSample;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Roles;
import org.setwise.table.Table;

/** Reads the weights of items: {@code item,weight} rows, or one weight a line by position. */
public final class WeightsReader {
  private WeightsReader() {}

  /**
   * The weights of a file, from its column called weight or else its last. The first row is a
   * heading unless it ends in a number.
   */
  public static ItemWeights read(Path file, CsvOptions options, Run run) {
    TableCells cells =
        TextFiles.read(file, options.encoding(), input -> cells(input, options, run));
    List<String> others = new ArrayList<>(cells.names());
    int called = Names.indexOf(others, "weight");
    int column = called < 0 ? others.size() - 1 : called;
    List<String> weightName = List.of(others.remove(column));
    if (others.size() > 1 && called < 0) {
      throw new InputException(file + " has more than two columns: call one of them weight");
    }
    ColumnTypes types =
        ColumnTypes.INFERRED.with(Field.Kind.TEXT, others).with(Field.Kind.NUMERIC, weightName);
    Table table = new ColumnTyping(options, types, run).table(cells);
    double[] weights = ((NumericColumn) table.column(column)).values();
    int bad = DoubleArrays.firstNonWeight(weights);
    if (bad >= 0) {
      throw cells.error(bad, column, "a weight must be a number, 0 or more");
    }
    Items items =
        others.isEmpty()
            ? Items.positional(weights.length)
            : items(cells, itemColumn(cells, others, run));
    return ItemWeights.of(items, weights);
  }

  private static TableCells cells(InputFile input, CsvOptions options, Run run) throws IOException {
    Path file = input.path();
    TextSample sample = TextSample.of(input.text());
    Grid grid = Grid.of(file, sample, withDecimalCommas(file, sample, options, run));
    if (grid.rows().isEmpty()) {
      throw new InputException(file + " holds no weights");
    }
    List<String> first = grid.rows().get(0);
    String weight = first.get(first.size() - 1).strip();
    return grid.read(input, options, Double.isNaN(NominalColumn.number(weight)), run);
  }

  /** Lines such as 1,5 are items with their weights, unless the comma is said to be decimal. */
  private static CsvOptions withDecimalCommas(
      Path file, TextSample sample, CsvOptions options, Run run) {
    List<String> lines = sample.lines();
    if (options.separator() != null
        || lines.stream().noneMatch(line -> line.contains(","))
        || lines.stream().anyMatch(line -> Double.isNaN(Numbers.parse(line.strip(), ',')))) {
      return options;
    }
    if (options.decimalMark() == null) {
      run.note(
          "%s was read as item,weight; if its commas are decimal, add %s",
          file, CsvOptions.DECIMAL.is(','));
    }
    return Objects.equals(options.decimalMark(), ',') ? options.withLayout(';', null) : options;
  }

  private static int itemColumn(TableCells cells, List<String> names, Run run) {
    List<Integer> columns = names.stream().map(cells.names()::indexOf).toList();
    int found =
        columns.size() == 1
            ? columns.get(0)
            : new ItemColumn(cells, Roles.DEFAULT, run.inner())
                .among(columns, ClusteringFormat.TABLE, true);
    if (found < 0) {
      throw new InputException(cells.file() + ": no column names the items; call it id");
    }
    return found;
  }

  private static Items items(TableCells cells, int column) {
    NominalColumn names = LabelCells.nominal(cells, column, List.of());
    for (int row = 0; row < names.size(); row++) {
      if (names.code(row) != row) {
        String name = Objects.requireNonNullElse(names.text(row), "");
        throw cells.error(row, column, "'" + name + "' is empty, or already has a weight");
      }
    }
    return Items.named(names.labels());
  }
}
