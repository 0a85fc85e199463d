package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import org.setwise.io.ColumnTypes;
import org.setwise.io.CsvOptions;
import org.setwise.io.CsvTableReader;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Roles;
import org.setwise.table.Table;

/** The UCI Adult table, and incomplete tables of any size drawn from it. */
final class AdultSample {
  private static final int BINS = 5;
  private static final double MISSING_SHARE = 0.08;

  private AdultSample() {}

  static Dataset raw(Path data) {
    Run run = Run.single();
    Path file = data.resolve("incomplete/adult.csv");
    Table table = CsvTableReader.read(file, CsvOptions.DEFAULT, ColumnTypes.INFERRED, run);
    return new Roles("income", null, List.of()).apply(table, true, run);
  }

  /**
   * Rows drawn with replacement, without the sampling weight: 13 columns, numbers cut into five
   * equal intervals, and each cell then blanked with probability 8%.
   */
  static Dataset draw(Dataset adult, int rows) {
    Random random = new Random(rows);
    int[] drawn = random.ints(rows, 0, adult.rows()).toArray();
    List<Column> columns = new ArrayList<>();
    for (Column column : adult.features().columns()) {
      if (!column.name().equals("fnlwgt")) {
        NominalColumn cells = categories(column).select(drawn);
        int[] codes = new int[rows];
        Arrays.setAll(
            codes,
            r -> random.nextDouble() < MISSING_SHARE ? NominalColumn.MISSING : cells.code(r));
        columns.add(new NominalColumn(cells.name(), cells.labels(), codes));
      }
    }
    return Dataset.of(new Table(columns, rows), adult.requireClasses().select(drawn));
  }

  private static NominalColumn categories(Column column) {
    if (!(column instanceof NumericColumn numbers)) {
      return column.asNominal();
    }
    DoubleSummaryStatistics all = Arrays.stream(numbers.values()).summaryStatistics();
    double width = (all.getMax() - all.getMin()) / BINS;
    return new NominalColumn(
        column.name(),
        List.of("lowest", "low", "middle", "high", "highest"),
        Arrays.stream(numbers.values())
            .mapToInt(value -> Math.min(BINS - 1, (int) ((value - all.getMin()) / width)))
            .toArray());
  }
}
