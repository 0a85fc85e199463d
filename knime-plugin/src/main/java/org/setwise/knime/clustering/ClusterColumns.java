package org.setwise.knime.clustering;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.collection.CollectionDataValue;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Items;
import org.setwise.io.LabelColumns;
import org.setwise.knime.Cells;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.ColumnReader;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;

/** The columns that can hold a clustering: a label in each cell, or a collection of labels. */
final class ClusterColumns extends ColumnChoice {
  @Override
  public boolean isIncluded(DataColumnSpec column) {
    return column.getType().isCollectionType() || new Usable().isIncluded(column);
  }

  /**
   * A reader of a column's clustering, in which a missing cell is unknown.
   *
   * @param kept whether the column is a clustering even if it holds counts or identifiers
   */
  static ColumnReader<Optional<Clustering>> reader(
      DataColumnSpec column, Items items, boolean kept) {
    String name = column.getName();
    if (!column.getType().isCollectionType()) {
      ColumnReader<Column> labels = ColumnReader.of(Cells.categories(name), items.size());
      return new ColumnReader<>(
          name,
          labels.sink(),
          () ->
              Optional.of(labels.result().get().asNominal())
                  .filter(read -> kept || LabelColumns.holdsClusters(read))
                  .map(read -> LabelColumns.clustering(read, items)));
    }
    BitSet inNone = new BitSet();
    IntStream.Builder rows = IntStream.builder();
    NominalColumn.Builder labels = new NominalColumn.Builder(name);
    return new ColumnReader<>(
        name,
        (row, value) -> {
          if (value != null) {
            inNone.set(row, ((CollectionDataValue) value).size() == 0);
            for (DataCell cell : (CollectionDataValue) value) {
              String label = cell.isMissing() ? null : Cells.text(cell);
              if (label != null) {
                rows.add(row);
                labels.add(label);
              }
            }
          }
        },
        () -> {
          NominalColumn entries = labels.build();
          return Optional.of(
              Clustering.ofMemberships(
                      items, rows.build().toArray(), entries.codes(), entries.labels())
                  .withUnknown(row -> !inNone.get(row)));
        });
  }
}
