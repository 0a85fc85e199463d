package org.setwise.io.clusterings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.internal.Heap;
import org.setwise.internal.Names;
import org.setwise.io.ClusteringFormat;
import org.setwise.io.CsvOptions;
import org.setwise.io.LabelColumns;
import org.setwise.io.csv.Cells;
import org.setwise.io.csv.LabelCells;
import org.setwise.io.csv.TableCells;
import org.setwise.options.Message;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;

/** Makes clusterings of a file's columns: one for each column of labels, or one of its pairs. */
public record LabelTable(TableCells cells, boolean header, CsvOptions options, Run run) {
  /** Several numbers in one cell, as LFR writes the clusters of an item that has several. */
  private static final Pattern NUMBERS = Pattern.compile("[0-9]+[ ,;][0-9 ,;]*[0-9]");

  private static final int BYTES_PER_NAME = 200;
  private static final int BYTES_PER_CELL = 12;

  public List<Named<Clustering>> clusterings(ClusteringFormat format, Roles roles) {
    List<Integer> columns =
        new ArrayList<>(IntStream.range(0, cells.names().size()).boxed().toList());
    // One option serves several files, so a column that this file lacks is no mistake.
    roles.ignored().forEach(name -> columns.remove((Integer) Names.indexOf(cells.names(), name)));
    // The first column may name the items; any later index is no clustering.
    columns.removeIf(column -> column > 0 && Roles.isOldIndex(cells.names().get(column)));
    if (cells.rows() == 0 || columns.isEmpty()) {
      throw new InputException(cells.file() + " holds no clustering");
    }
    requireRoom(columns);
    ItemColumn itemColumn = new ItemColumn(cells, roles, run);
    int id = itemColumn.among(columns, format, header);
    columns.remove((Integer) id);
    if (columns.size() > 1 && cells.names().get(columns.get(0)).equals(Roles.INDEX)) {
      columns.remove(0);
    }
    NominalColumn ids = id < 0 ? null : ids(id);
    if (format == ClusteringFormat.PAIRS && columns.size() != 1) {
      throw InputException.of(
          "%s: pairs need two columns, item and cluster; drop others with %s",
          cells.file(), Roles.IGNORE);
    }
    if (ids != null && columns.size() == 1 && format != ClusteringFormat.TABLE) {
      NominalColumn labels = labels(columns.get(0));
      if (ids.labels().size() < ids.size()) {
        return List.of(named(LabelColumns.pairs(ids, labels)));
      }
      if (format == ClusteringFormat.AUTO
          && labels.labels().stream().anyMatch(NUMBERS.asMatchPredicate())) {
        throw ClusteringLayout.ambiguous(
            cells.file(),
            "a cell of several numbers may be one label, an item's clusters or a cluster's items",
            "table, memberships or circles");
      }
    }
    return partitions(columns, items(id, ids), itemColumn);
  }

  private List<Named<Clustering>> partitions(
      List<Integer> columns, Items items, ItemColumn itemColumn) {
    List<Named<Clustering>> clusterings = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    for (int column : columns) {
      NominalColumn labels = labels(column);
      if (!itemColumn.isKept(column) && columns.size() > 1 && !LabelColumns.holdsClusters(labels)) {
        leftOut.add(labels.name());
        continue;
      }
      Clustering clustering = LabelColumns.clustering(labels, items);
      String name = header ? labels.name() : cells.file().getFileName() + "#" + (column + 1);
      clusterings.add(columns.size() == 1 ? named(clustering) : new Named<>(name, clustering));
    }
    Message note =
        Message.of(
            "%s: %s (use one with %s)", cells.file(), LabelColumns.leftOut(leftOut), Roles.KEEP);
    if (clusterings.isEmpty()) {
      throw InputException.of("%s, and no column of cluster labels is left", note);
    }
    if (!leftOut.isEmpty()) {
      run.note(note);
    }
    return clusterings;
  }

  private Named<Clustering> named(Clustering clustering) {
    return new Named<>(String.valueOf(cells.file().getFileName()), clustering);
  }

  /** An item may be called NA. */
  private NominalColumn ids(int column) {
    NominalColumn ids = LabelCells.nominal(cells, column, List.of());
    int unnamed = ids.firstRow(NominalColumn.MISSING);
    if (unnamed >= 0) {
      throw cells.error(unnamed, column, "the item has no name");
    }
    return ids;
  }

  /** The row numbers that pandas and R write say no more than the position does. */
  private Items items(int column, @Nullable NominalColumn ids) {
    if (ids == null || (ids.name().equals(Roles.INDEX) && ItemColumn.countsRows(ids))) {
      return Items.positional(cells.rows());
    }
    for (int row = 0; row < ids.size(); row++) {
      if (ids.code(row) != row) {
        String twice = "'" + ids.text(row) + "' is already on line " + cells.line(ids.code(row));
        String format = "%s; name the column of items with %s, or say %s";
        throw cells.error(
            row, column, Message.of(format, twice, Roles.ID, Roles.ID.is(Roles.NONE)));
      }
    }
    return Items.named(ids.labels());
  }

  private NominalColumn labels(int column) {
    run.checkCancelled();
    return LabelCells.nominal(cells, column, options.missing());
  }

  /** A column whose first cells all differ is taken to need a name for every row. */
  private void requireRoom(List<Integer> columns) {
    double bytesPerRow = 0;
    int sampled = Math.min(cells.rows(), 10_000);
    for (int column : columns) {
      Cells written = cells.columns().get(column);
      Cells.Cursor cell = written.cursor();
      long distinct =
          IntStream.rangeClosed(0, written.entry(sampled - 1))
              .mapToObj(entry -> cell.next().text())
              .distinct()
              .count();
      bytesPerRow += BYTES_PER_CELL + (distinct == sampled ? BYTES_PER_NAME : 0);
    }
    Heap.require(bytesPerRow * cells.rows(), "reading " + cells.file(), "use fewer items");
  }
}
