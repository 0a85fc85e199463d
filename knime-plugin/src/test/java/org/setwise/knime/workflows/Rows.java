package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.knime.core.data.BooleanValue;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.collection.CollectionDataValue;
import org.knime.core.node.BufferedDataTable;

/**
 * A table from a node or from the command line, in one form: cells are strings, doubles, Booleans,
 * lists or null.
 */
record Rows(List<String> keys, List<Map<String, Object>> cells) {
  static Rows of(BufferedDataTable table) {
    Rows rows = new Rows(new ArrayList<>(), new ArrayList<>());
    String[] names = table.getSpec().getColumnNames();
    for (DataRow row : table) {
      Map<String, Object> cells = new LinkedHashMap<>();
      for (int column = 0; column < names.length; column++) {
        cells.put(names[column], value(row.getCell(column)));
      }
      rows.keys().add(row.getKey().getString());
      rows.cells().add(cells);
    }
    return rows;
  }

  List<Object> column(String name) {
    assertThat(cells).allSatisfy(row -> assertThat(row).containsKey(name));
    return cells.stream().map(row -> row.get(name)).toList();
  }

  /** Expects every column of the other table, cell for cell. An "id" there may be the keys here. */
  void assertHolds(Rows expected) {
    assertThat(expected.cells()).isNotEmpty().hasSameSizeAs(cells);
    for (String name : expected.cells().get(0).keySet()) {
      List<?> own = name.equals("id") && !cells.get(0).containsKey(name) ? keys : column(name);
      assertThat(own).as(name).isEqualTo(expected.column(name));
    }
  }

  private static Object value(DataCell cell) {
    if (cell.isMissing()) {
      return null;
    }
    if (cell instanceof BooleanValue flag) {
      return flag.getBooleanValue();
    }
    if (cell instanceof CollectionDataValue items) {
      return items.stream().map(Rows::value).toList();
    }
    return cell instanceof DoubleValue number ? number.getDoubleValue() : cell.toString();
  }
}
