package org.setwise.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.setwise.hypergraph.ItemWeights;
import org.setwise.hypergraph.Items;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.Numbers;
import org.setwise.table.NumericColumn;

/** Reads the weights of items: {@code item,weight} rows, or one weight a line by position. */
public final class WeightsReader {
  private WeightsReader() {}

  /** The weights of a file. Its first row is a heading unless it ends in a number. */
  public static ItemWeights read(Path file, CsvOptions options, Run run) {
    CsvCells cells =
        TextFiles.read(file, options.encoding(), text -> cells(file, text, options, run));
    int last = cells.names().size() - 1;
    if (last > 1) {
      throw new InputException(file + " must hold item,weight rows, or one weight a line");
    }
    ColumnTypes types =
        ColumnTypes.INFERRED
            .with(Field.Kind.TEXT, cells.names().subList(0, last))
            .with(Field.Kind.NUMERIC, cells.names().subList(last, last + 1));
    double[] weights =
        ((NumericColumn) CsvTableReader.typed(cells, options, types, run).column(last)).values();
    for (int row = 0; row < weights.length; row++) {
      if (!(weights[row] >= 0 && Double.isFinite(weights[row]))) {
        throw cells.error(row, last, "a weight must be a number, 0 or more");
      }
    }
    return ItemWeights.of(last == 0 ? Items.positional(weights.length) : items(cells), weights);
  }

  private static CsvCells cells(Path file, BufferedReader text, CsvOptions options, Run run)
      throws IOException {
    Grid grid = Grid.of(file, TextSample.of(text), options);
    if (grid.rows().isEmpty()) {
      throw new InputException(file + " holds no weights");
    }
    List<String> first = grid.rows().get(0);
    String weight = first.get(first.size() - 1).strip().replace(',', '.');
    return grid.read(file, text, options, Double.isNaN(Numbers.parse(weight, '.')), run);
  }

  private static Items items(CsvCells cells) {
    NominalColumn names = LabelCells.nominal(cells, 0, List.of());
    for (int row = 0; row < names.size(); row++) {
      if (names.code(row) != row) {
        String name = Objects.requireNonNullElse(names.text(row), "");
        throw cells.error(row, 0, "'" + name + "' is empty, or already has a weight");
      }
    }
    return Items.named(names.labels());
  }
}
