package org.setwise.analysis.rough;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.setwise.table.Dataset;

/** The ids of a table's rows, spelled once, for results that name each row many times. */
public final class RowIds {
  private final String[] ids;

  public RowIds(Dataset data) {
    ids = new String[data.rows()];
    Arrays.setAll(ids, data::id);
  }

  public String of(int row) {
    return ids[row];
  }

  public List<String> all() {
    return Arrays.asList(ids);
  }

  public List<String> of(int[] rows) {
    return new View(rows);
  }

  private final class View extends AbstractList<String> implements RandomAccess {
    private final int[] rows;

    View(int[] rows) {
      this.rows = rows;
    }

    @Override
    public String get(int index) {
      return ids[rows[index]];
    }

    @Override
    public int size() {
      return rows.length;
    }
  }
}
