package org.setwise.io.clusterings;

import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.setwise.internal.Names;
import org.setwise.io.ClusteringFormat;
import org.setwise.io.LabelColumns;
import org.setwise.io.csv.LabelCells;
import org.setwise.io.csv.TableCells;
import org.setwise.run.Run;
import org.setwise.table.Identifiers;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;

/** Finds the column that names the items in a table of clusterings. */
public record ItemColumn(TableCells cells, Roles roles, Run run) {
  /** The column that names the items, or -1. */
  public int among(List<Integer> columns, ClusteringFormat format, boolean header) {
    String given = roles.idColumn();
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
    if (index && (columns.size() == 2 || !countsRows(values(columns.get(0))))) {
      return columns.get(0);
    }
    List<Integer> named = columns.subList(index ? 1 : 0, columns.size());
    int found = named.contains(Names.indexOf(names, "id")) ? Names.indexOf(names, "id") : -1;
    if (found < 0) {
      List<Integer> open = named.stream().filter(column -> !isKept(column)).toList();
      found = identifier(open);
      if (found >= 0 && named.size() > 2) {
        run.note(
            "column '%s' names the items in %s (change it with %s)",
            names.get(found), cells.file(), Roles.ID);
      }
    }
    if (found < 0 && named.size() == 2 && format != ClusteringFormat.TABLE) {
      found = itemsOfPairs(named.get(0), named.get(1), format == ClusteringFormat.PAIRS);
    }
    return found < 0 && (index || format == ClusteringFormat.PAIRS) ? columns.get(0) : found;
  }

  /**
   * The first column if its values all differ, in however few rows; else an identifier whose values
   * do; else -1.
   */
  private int identifier(List<Integer> columns) {
    for (int column : columns) {
      NominalColumn values = values(column);
      boolean first = column == columns.get(0);
      boolean differ = values.labels().size() == cells.rows();
      // Names that repeat in the first of several columns are a mistake, which must not pass.
      boolean eligible = differ || (first && columns.size() > 2);
      if (eligible
          && !values.holdsMeasurements()
          && ((first && differ) || Identifiers.namesRows(LabelColumns.typed(values)))) {
        return column;
      }
    }
    return -1;
  }

  /**
   * Of two columns that both repeat values, the items of item,cluster pairs, or -1 for two
   * clusterings. Pairs never repeat a row, and clusterings do or else have every combination.
   */
  private int itemsOfPairs(int left, int right, boolean arePairs) {
    NominalColumn first = values(left);
    NominalColumn second = values(right);
    boolean firstNames = Identifiers.namesRows(first) && !first.holdsMeasurements();
    boolean secondNames = Identifiers.namesRows(second) && !second.holdsMeasurements();
    long combinations = (long) first.labels().size() * second.labels().size();
    boolean likeTable = combinations <= cells.rows() || hasRepeatedRow(first, second);
    if (!arePairs
        && (likeTable ? !firstNames : first.holdsMeasurements() || second.holdsMeasurements())) {
      return -1;
    }
    boolean itemsLeft = firstNames || ClusteringLayout.namesClusters(second.name());
    boolean itemsRight = secondNames || ClusteringLayout.namesClusters(first.name());
    if (arePairs || (!likeTable && itemsLeft != itemsRight)) {
      return itemsRight && !itemsLeft ? right : left;
    }
    throw ClusteringLayout.ambiguous(
        cells.file(),
        "its two columns may be item,cluster pairs or two clusterings",
        "pairs or table");
  }

  private static boolean hasRepeatedRow(NominalColumn first, NominalColumn second) {
    IntToLongFunction pair = row -> ((long) first.code(row) << Integer.SIZE) + second.code(row);
    long[] pairs = IntStream.range(0, first.size()).mapToLong(pair).sorted().toArray();
    return IntStream.range(1, pairs.length).anyMatch(row -> pairs[row] == pairs[row - 1]);
  }

  /** Whether the user said that a column is a clustering. */
  boolean isKept(int column) {
    return roles.kept().stream().anyMatch(name -> Names.indexOf(cells.names(), name) == column);
  }

  /** Whether these are the row numbers of pandas or R. */
  static boolean countsRows(NominalColumn ids) {
    int start = "0".equals(ids.text(0)) ? 0 : 1;
    return IntStream.range(0, ids.size())
        .allMatch(row -> Integer.toString(start + row).equals(ids.text(row)));
  }

  private NominalColumn values(int column) {
    run.checkCancelled();
    return LabelCells.nominal(cells, column, List.of());
  }
}
