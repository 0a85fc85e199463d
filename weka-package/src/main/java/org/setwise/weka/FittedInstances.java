package org.setwise.weka;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import org.setwise.multiset.EncodedRow;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.run.Run;
import org.setwise.table.Row;
import org.setwise.table.Schema;
import weka.core.Instance;
import weka.core.Instances;

/**
 * Training instances as multisets, as they were at one moment: Weka's lazy learners add to their
 * {@link Instances} without telling the distance function. Immutable.
 */
public final class FittedInstances {
  private final MultisetRows rows;
  private final int attributes;
  private final int classIndex;
  private final LocalDates dates;
  private final Instance[] instances;

  /** With string attributes, the training rows: splitting text on every call would be slow. */
  private final IdentityHashMap<Instance, EncodedRow> encoded = new IdentityHashMap<>();

  private FittedInstances(Instances data, LocalDates dates, MultisetRows rows) {
    this.dates = dates;
    this.rows = rows;
    this.attributes = data.numAttributes();
    this.classIndex = data.classIndex();
    this.instances = data.toArray(new Instance[0]);
    if (!data.isEmpty() && data.checkForStringAttributes()) {
      for (int index = 0; index < rows.size(); index++) {
        encoded.put(data.instance(index), rows.row(index));
      }
    }
  }

  /** Fits to all of the data, using the attributes, by their indices, that pass the test. */
  public static FittedInstances of(Instances data, IntPredicate used, MultisetOptions options) {
    Schema schema = WekaTables.schema(data);
    LocalDates dates = LocalDates.of(schema, data.classIndex());
    return new FittedInstances(
        data,
        dates,
        MultisetRows.of(
            schema,
            column -> used.test(InstanceRow.attribute(column, data.classIndex())),
            rowsFrom(data, dates, 0),
            options,
            Run.single()));
  }

  private static List<InstanceRow> rowsFrom(Instances data, LocalDates dates, int first) {
    return data.subList(first, data.size()).stream()
        .map(instance -> new InstanceRow(dates.written(instance), data.classIndex()))
        .toList();
  }

  /** Whether the data is still what was fitted, as far as a glance can tell. */
  public boolean isCurrent(Instances data) {
    int size = instances.length;
    return data.numInstances() == size && (size == 0 || holds(data, size - 1, size - 1));
  }

  /**
   * If the data is the later fitted instances, at least one, with any others after them: how many
   * it has dropped from the front. Otherwise -1.
   */
  public int dropped(Instances data) {
    if (data.numAttributes() != attributes || data.classIndex() != classIndex) {
      return -1;
    }
    int dropped = 0;
    while (dropped < instances.length && !holds(data, 0, dropped)) {
      dropped++;
    }
    for (int index = dropped; index < instances.length; index++) {
      if (!holds(data, index - dropped, index)) {
        return -1;
      }
    }
    return dropped < instances.length ? dropped : -1;
  }

  @SuppressWarnings("ReferenceEquality") // Equal values would not make it the same row.
  private boolean holds(Instances data, int place, int fittedIndex) {
    return place < data.numInstances() && data.instance(place) == instances[fittedIndex];
  }

  /** Follows data that has {@link #dropped} so many instances, reading only those that changed. */
  public FittedInstances follow(Instances data, int dropped) {
    List<InstanceRow> added = rowsFrom(data, dates, instances.length - dropped);
    return new FittedInstances(data, dates, rows.slide(dropped, added, Run.single()));
  }

  public MultisetRows rows() {
    return rows;
  }

  /** An instance with the training data's attributes; it need not belong to a data set. */
  public Row row(Instance instance) {
    return InstanceRow.checked(dates.written(instance), attributes, classIndex);
  }

  public double distance(Instance first, Instance second) {
    return rows.space().distance(encode(first), encode(second));
  }

  private EncodedRow encode(Instance instance) {
    EncodedRow known = encoded.isEmpty() ? null : encoded.get(instance);
    return known == null ? rows.space().encode(row(instance)) : known;
  }
}
