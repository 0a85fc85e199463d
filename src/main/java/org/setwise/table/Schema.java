package org.setwise.table;

import java.util.List;
import org.setwise.internal.Names;

/** The columns of a table, without their cells. */
public record Schema(List<Field> fields) {
  public Schema {
    fields = List.copyOf(fields);
  }

  public int size() {
    return fields.size();
  }

  public Field field(int column) {
    return fields.get(column);
  }

  public List<String> names() {
    return fields.stream().map(Field::name).toList();
  }

  /** The position of a column that a user named, or an input error that offers the nearest. */
  public int require(String name) {
    return Names.require(names(), name, "column");
  }
}
