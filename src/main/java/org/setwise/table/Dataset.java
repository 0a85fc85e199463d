package org.setwise.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.run.InputException;

/**
 * A table with its roles settled. {@link Roles} makes one from what the user said.
 *
 * @param features the columns to compute on, with the row weights; never the class or the ids
 * @param classes each row's class, if there is a class column
 * @param ids each row's label; without the column, rows are numbered from 1
 * @param identifiers the other columns that name rows, and so are not among the features
 */
public record Dataset(
    Table features,
    @Nullable NominalColumn classes,
    @Nullable Column ids,
    List<Column> identifiers) {
  public Dataset {
    Table.requireRows(classes, features.rows());
    Table.requireRows(ids, features.rows());
    identifiers = List.copyOf(identifiers);
  }

  public Dataset(Table features, @Nullable NominalColumn classes, @Nullable Column ids) {
    this(features, classes, ids, List.of());
  }

  public static Dataset of(Table features) {
    return new Dataset(features, null, null);
  }

  public static Dataset of(Table features, NominalColumn classes) {
    return new Dataset(features, classes, null);
  }

  public int rows() {
    return features.rows();
  }

  /** The row's label, or its number from 1 when it has none. */
  public String id(int row) {
    String id = ids == null ? null : ids.text(row);
    return Objects.requireNonNullElseGet(id, () -> Integer.toString(row + 1));
  }

  /** Every row's {@link #id}. */
  public List<String> idList() {
    return IntStream.range(0, rows()).mapToObj(this::id).toList();
  }

  /** The class column, for a task that cannot do without one. */
  public NominalColumn requireClasses() {
    if (classes == null) {
      throw InputException.of("this needs a class column: name one with %s", Roles.CLASS);
    }
    return classes;
  }

  /** These rows, in this order. */
  public Dataset select(int[] rows) {
    return new Dataset(
        features.select(rows),
        classes == null ? null : classes.select(rows),
        ids == null ? null : ids.select(rows),
        identifiers.stream().map(column -> column.select(rows)).toList());
  }

  /** The features, then the class if there is one. */
  public Table withClassLast() {
    return features.withColumns(
        Stream.concat(features.columns().stream(), Stream.ofNullable(classes)).toList());
  }

  /** Every column that the user can name: the features, the identifiers, the class and the ids. */
  public List<Column> allColumns() {
    Stream<Column> others = Stream.concat(identifiers.stream(), Stream.of(classes, ids));
    return Stream.concat(features.columns().stream(), others.filter(Objects::nonNull)).toList();
  }

  /** With the identifiers as the first features, for a task that they cannot mislead. */
  public Dataset withIdentifiers() {
    List<Column> columns = new ArrayList<>(identifiers);
    columns.addAll(features.columns());
    return new Dataset(features.withColumns(columns), classes, ids);
  }
}
