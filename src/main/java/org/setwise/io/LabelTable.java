package org.setwise.io;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.run.Heap;
import org.setwise.run.InputException;
import org.setwise.run.Names;
import org.setwise.run.Run;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;

/** Makes clusterings of a file's columns: one for each column of labels, or one of its pairs. */
final class LabelTable {
  /** In fewer rows, a column of labels may well have mostly different ones. */
  private static final int FEW_ROWS = 20;

  private static final int BYTES_PER_NAME = 200;
  private static final int BYTES_PER_CELL = 12;

  private final CsvCells cells;
  private final boolean header;
  private final CsvOptions options;
  private final Run run;

  LabelTable(CsvCells cells, boolean header, CsvOptions options, Run run) {
    this.cells = cells;
    this.header = header;
    this.options = options;
    this.run = run;
  }

  List<Named<Clustering>> clusterings(ClusteringFormat format, Roles roles) {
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
    int id = idColumn(columns, format, roles.idColumn());
    columns.remove((Integer) id);
    if (columns.size() > 1 && cells.names().get(columns.get(0)).equals(Roles.INDEX)) {
      columns.remove(0);
    }
    NominalColumn ids = id < 0 ? null : ids(id);
    if (format == ClusteringFormat.PAIRS && columns.size() != 1) {
      throw new InputException(
          cells.file() + ": pairs need two columns, item and cluster; drop others with --ignore");
    }
    boolean repeats = ids != null && ids.labels().size() < ids.size();
    if (ids != null && repeats && columns.size() == 1 && format != ClusteringFormat.TABLE) {
      return List.of(named(LabelColumns.pairs(ids, labels(columns.get(0)))));
    }
    return partitions(columns, items(id, ids));
  }

  private List<Named<Clustering>> partitions(List<Integer> columns, Items items) {
    List<Named<Clustering>> clusterings = new ArrayList<>();
    for (int column : columns) {
      NominalColumn labels = labels(column);
      if (labels.holdsMeasurements() && columns.size() > 1) {
        run.note("column '" + labels.name() + "' holds measurements, not labels, and was left out");
        continue;
      }
      Clustering clustering = LabelColumns.clustering(labels, items);
      String name = header ? labels.name() : cells.file().getFileName() + "#" + (column + 1);
      clusterings.add(columns.size() == 1 ? named(clustering) : new Named<>(name, clustering));
    }
    if (clusterings.isEmpty()) {
      throw new InputException(cells.file() + " has no column of cluster labels");
    }
    return clusterings;
  }

  private Named<Clustering> named(Clustering clustering) {
    return new Named<>(String.valueOf(cells.file().getFileName()), clustering);
  }

  /** The column that names the items, or -1. */
  private int idColumn(List<Integer> columns, ClusteringFormat format, @Nullable String given) {
    List<String> names = cells.names();
    if (given != null && Names.indexOf(names, given) >= 0) {
      return Names.indexOf(names, given);
    }
    if (columns.size() == 1 || Roles.NONE.equalsIgnoreCase(given)) {
      return -1;
    }
    if (given != null && header) {
      return Names.require(names, given, "column in " + cells.file() + " called");
    }
    // R and pandas may write their row numbers before a column of names.
    boolean index = names.get(columns.get(0)).equals(Roles.INDEX);
    List<Integer> named = columns.subList(index ? 1 : 0, columns.size());
    for (int column : named) {
      String name = names.get(column);
      boolean likelyPlace = column == named.get(0) || named.size() == 2;
      boolean usual =
          name.equalsIgnoreCase("id") || (likelyPlace && ClusteringLayout.namesItems(name));
      if (usual && named.size() > 1) {
        return column;
      }
    }
    boolean first = index || format == ClusteringFormat.PAIRS || firstNamesItems(columns, format);
    return first ? columns.get(0) : -1;
  }

  /** Items are mostly different, and clusters are mostly not. */
  private boolean firstNamesItems(List<Integer> columns, ClusteringFormat format) {
    NominalColumn first = LabelCells.nominal(cells, columns.get(0), List.of());
    int distinct = first.labels().size();
    if (distinct == cells.rows() && !first.holdsMeasurements()) {
      if (columns.size() > 2) {
        run.note("column '" + first.name() + "' names the items (change it with --id)");
      }
      return true;
    }
    if (columns.size() > 2 || format == ClusteringFormat.TABLE) {
      return false;
    }
    boolean mostlyDistinct = 2L * distinct > cells.rows();
    if (header && (!mostlyDistinct || cells.rows() < FEW_ROWS)) {
      return false;
    }
    if (header || mostlyDistinct == hasRepeatedRow(first, labels(columns.get(1)))) {
      throw new InputException(
          cells.file()
              + ": its two columns may be item,cluster pairs or two clusterings; say which with"
              + " --input-format pairs or table");
    }
    return mostlyDistinct;
  }

  private static boolean hasRepeatedRow(NominalColumn first, NominalColumn second) {
    long[] pairs =
        IntStream.range(0, first.size())
            .mapToLong(row -> ((long) first.code(row) << Integer.SIZE) + second.code(row))
            .sorted()
            .toArray();
    return IntStream.range(1, pairs.length).anyMatch(row -> pairs[row] == pairs[row - 1]);
  }

  /** An item may be called NA. */
  private NominalColumn ids(int column) {
    NominalColumn ids = LabelCells.nominal(cells, column, List.of());
    for (int row = 0; row < ids.size(); row++) {
      if (ids.isMissing(row)) {
        throw cells.error(row, column, "the item has no name");
      }
    }
    return ids;
  }

  /** The row numbers that pandas and R write say no more than the position does. */
  private Items items(int column, @Nullable NominalColumn ids) {
    if (ids == null || (ids.name().equals(Roles.INDEX) && countsRows(ids))) {
      return Items.positional(cells.rows());
    }
    for (int row = 0; row < ids.size(); row++) {
      if (ids.code(row) != row) {
        throw cells.error(
            row,
            column,
            "'" + ids.text(row) + "' is already on line " + cells.lines().of(ids.code(row)));
      }
    }
    return Items.named(ids.labels());
  }

  private static boolean countsRows(NominalColumn ids) {
    int start = "0".equals(ids.text(0)) ? 0 : 1;
    return IntStream.range(0, ids.size())
        .allMatch(row -> Integer.toString(start + row).equals(ids.text(row)));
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
