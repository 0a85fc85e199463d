package org.setwise.multiset;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.IntLists;
import org.setwise.run.InputException;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;
import org.setwise.table.Table;

/**
 * Which rows of a table make up each object: the versions of one thing, or the members of a group.
 * Objects are numbered in the order of their first rows.
 */
public final class Members {
  private final List<int[]> rows;
  private final double[] weights;

  private Members(List<int[]> rows, double[] weights) {
    this.rows = rows;
    this.weights = weights;
  }

  /** Rows that share an id are one object, and count by their weights. Those with none are left. */
  public static Members byId(Table table, Column ids) {
    NominalColumn labels = ids.asNominal();
    int[] known = IntArrays.where(ids.size(), row -> !labels.isMissing(row));
    int[] objects = labels.select(known).codes();
    IntLists places =
        IntLists.indicesByKey(objects, IntArrays.renumber(objects, labels.labels().size()));
    Arrays.setAll(places.values(), at -> known[places.values()[at]]);
    return new Members(
        IntStream.range(0, places.count()).mapToObj(places::copy).toList(),
        IntStream.range(0, table.rows()).mapToDouble(table::weight).toArray());
  }

  /** Each row is an object, whatever its weight. */
  public static Members eachRow(Table table) {
    double[] ones = new double[table.rows()];
    Arrays.fill(ones, 1);
    return new Members(
        IntStream.range(0, ones.length).mapToObj(row -> new int[] {row}).toList(), ones);
  }

  /** The number of objects. */
  public int size() {
    return rows.size();
  }

  int[] rows(int object) {
    return rows.get(object);
  }

  double weight(int row) {
    return weights[row];
  }

  /** Each object's id, from the column that made the objects. */
  public Column ids(Column ids) {
    return ids.select(rows.stream().mapToInt(members -> members[0]).toArray());
  }

  /**
   * Each object's class, which is missing if all its rows' are.
   *
   * @param majority whether rows that disagree give the class of most weight (of equals, the one
   *     met first), and not an error that names the id
   */
  public Column classes(Column classes, Column ids, boolean majority) {
    NominalColumn labels = classes.asNominal();
    return classes.select(
        rows.stream().mapToInt(members -> rowOfClass(members, labels, ids, majority)).toArray());
  }

  private int rowOfClass(int[] members, NominalColumn classes, Column ids, boolean majority) {
    int[] known = Arrays.stream(members).filter(row -> !classes.isMissing(row)).toArray();
    Map<Integer, Double> votes = new HashMap<>();
    for (int row : known) {
      votes.merge(classes.code(row), weights[row], Double::sum);
      if (votes.size() > 1 && !majority) {
        IntFunction<String> cell = at -> "'" + classes.text(at) + "' in row " + (at + 1);
        throw InputException.of(
            "the versions of '%s' disagree on the class '%s' (%s, %s): ask for the majority, or choose no class",
            String.valueOf(ids.text(row)), classes.name(), cell.apply(known[0]), cell.apply(row));
      }
    }
    IntToDoubleFunction against = row -> -votes.getOrDefault(classes.code(row), 0.0);
    return known.length == 0 ? members[0] : IntArrays.sortedBy(IntStream.of(known), against)[0];
  }
}
