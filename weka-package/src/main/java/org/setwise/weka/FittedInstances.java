package org.setwise.weka;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.setwise.multiset.EncodedRow;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Row;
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
  private final @Nullable Instance last;

  /** With string attributes, the training rows: splitting text on every call would be slow. */
  private final IdentityHashMap<Instance, EncodedRow> encoded = new IdentityHashMap<>();

  private FittedInstances(Instances data, MultisetRows rows) {
    this.rows = rows;
    this.attributes = data.numAttributes();
    this.classIndex = data.classIndex();
    this.last = data.isEmpty() ? null : data.lastInstance();
    if (!data.isEmpty() && data.checkForStringAttributes()) {
      for (int index = 0; index < rows.size(); index++) {
        encoded.put(data.instance(index), rows.row(index));
      }
    }
  }

  /** Fits to all of the data, using the attributes, by their indices, that pass the test. */
  public static FittedInstances of(Instances data, IntPredicate used, MultisetOptions options) {
    int classIndex = data.classIndex() < 0 ? Integer.MAX_VALUE : data.classIndex();
    return new FittedInstances(
        data,
        MultisetRows.of(
            WekaTables.schema(data),
            column -> used.test(column < classIndex ? column : column + 1),
            rowsFrom(data, 0),
            options,
            Run.single()));
  }

  private static List<InstanceRow> rowsFrom(Instances data, int first) {
    return data.subList(first, data.size()).stream()
        .map(instance -> new InstanceRow(instance, data.classIndex()))
        .toList();
  }

  /** Whether the data is still what was fitted. */
  public boolean isCurrent(Instances data) {
    return data.numInstances() == rows.size() && (last == null || isStartOf(data));
  }

  /** Whether some instances were fitted, and the data starts with them. */
  @SuppressWarnings("ReferenceEquality") // Equal values would not make it the same row.
  public boolean isStartOf(Instances data) {
    return last != null
        && data.numInstances() >= rows.size()
        && data.instance(rows.size() - 1) == last;
  }

  /** Takes in the instances that were added to data that starts with the fitted ones. */
  public FittedInstances grownTo(Instances data) {
    return new FittedInstances(data, rows.plus(rowsFrom(data, rows.size()), Run.single()));
  }

  public MultisetRows rows() {
    return rows;
  }

  /** An instance with the training data's attributes; it need not belong to a data set. */
  public Row row(Instance instance) {
    if (instance.numAttributes() != attributes) {
      throw new InputException(
          "the instance has %s attributes, and the training data has %s"
              .formatted(instance.numAttributes(), attributes));
    }
    return new InstanceRow(instance, classIndex);
  }

  public double distance(Instance first, Instance second) {
    return rows.space().distance(encode(first), encode(second));
  }

  private EncodedRow encode(Instance instance) {
    EncodedRow known = encoded.isEmpty() ? null : encoded.get(instance);
    return known == null ? rows.space().encode(row(instance)) : known;
  }
}
