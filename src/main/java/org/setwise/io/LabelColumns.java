package org.setwise.io;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.Identifiers;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/** Clusterings from the columns of a table. A missing label is unknown. */
public final class LabelColumns {
  private LabelColumns() {}

  /** The rows as items: named by a column, whose names must differ, or else known by position. */
  public static Items items(@Nullable Column ids, int rows) {
    return ids == null
        ? Items.positional(rows)
        : Items.named(IntStream.range(0, rows).mapToObj(complete(ids)::text).toList());
  }

  /** The partition in which rows with the same label are a cluster. */
  public static Clustering clustering(Column labels, Items items) {
    NominalColumn nominal = labels.asNominal();
    return Clustering.ofLabels(items, nominal.codes(), nominal.labels()).withUnknown(item -> true);
  }

  /**
   * Whether a column can be a clustering, as measurements, counts and {@link Identifiers} cannot.
   * Many different whole numbers are counts, unless they number clusters from 0 or 1 up.
   */
  public static boolean holdsClusters(NominalColumn column) {
    Column typed = typed(column);
    if (column.holdsMeasurements() || Identifiers.namesRows(typed)) {
      return false;
    }
    if (typed instanceof NominalColumn || !column.hasManyLabels()) {
      return true;
    }
    DoubleSummaryStatistics numbers =
        column.labels().stream().mapToDouble(NominalColumn::number).summaryStatistics();
    return numbers.getMin() <= 1
        && numbers.getMax() - numbers.getMin() < 2.0 * column.labels().size();
  }

  /** The note that names columns which fail {@link #holdsClusters}. */
  public static String leftOut(List<String> columns) {
    return "columns of measurements, counts or identifiers were left out: " + Names.some(columns);
  }

  /** The column as numbers if all its labels are. */
  public static Column typed(NominalColumn column) {
    if (column.labels().stream().anyMatch(label -> Double.isNaN(NominalColumn.number(label)))) {
      return column;
    }
    double[] numbers = column.labels().stream().mapToDouble(NominalColumn::number).toArray();
    return column.decoded(NumericColumn.dense(Field.numeric(column.name()), numbers));
  }

  /** A clustering for each nominal column of a file that has types. A note names the others. */
  public static List<Named<Clustering>> ofNominal(Dataset data, Path file, Run run) {
    Items items = items(data.ids(), data.rows());
    Table all = data.features();
    IntPredicate isNominal = at -> all.column(at) instanceof NominalColumn;
    List<Named<Clustering>> clusterings =
        all.keep(isNominal).columns().stream()
            .map(column -> new Named<>(column.name(), clustering(column, items)))
            .toList();
    List<String> others = all.keep(isNominal.negate()).schema().names();
    if (clusterings.isEmpty()) {
      throw new InputException(file + " has no nominal attribute to take as a clustering");
    }
    if (!others.isEmpty()) {
      run.note(file + ": attributes that are not nominal were left out: " + Names.some(others));
    }
    return clusterings;
  }

  /** The clustering in which each row puts an item in a cluster; clusters may overlap. */
  public static Clustering pairs(Column items, Column clusters) {
    NominalColumn item = complete(items).asNominal();
    NominalColumn cluster = clusters.asNominal();
    int[] rows = IntArrays.where(item.size(), row -> !cluster.isMissing(row));
    return Clustering.ofMemberships(
            Items.named(item.labels()),
            item.select(rows).codes(),
            cluster.select(rows).codes(),
            cluster.labels())
        .withUnknown(unlabelled -> true);
  }

  private static Column complete(Column ids) {
    int row = IntArrays.firstWhere(ids.size(), ids::isMissing);
    if (row >= 0) {
      throw new InputException("column '" + ids.name() + "' names no item in row " + (row + 1));
    }
    return ids;
  }
}
