package org.setwise.weka;

import org.jspecify.annotations.Nullable;
import org.setwise.run.InputException;
import org.setwise.table.Row;
import weka.core.Instance;

/** A Weka instance as the engine's row: its attributes without the class, and nothing copied. */
public final class InstanceRow implements Row {
  private final Instance instance;

  /** The class attribute's index, and its place among the stored values; past the end if none. */
  private final int classIndex;

  private final int classEntry;

  /** Takes the class index of the training data (-1 for none): a query may have no data set. */
  public InstanceRow(Instance instance, int classIndex) {
    this.instance = instance;
    this.classIndex = classIndex < 0 ? Integer.MAX_VALUE : classIndex;
    this.classEntry = entryOf(instance, this.classIndex);
  }

  /** As the constructor, for an instance that must have as many attributes as the training data. */
  static InstanceRow checked(Instance instance, int attributes, int classIndex) {
    if (instance.numAttributes() != attributes) {
      throw new InputException(
          "the instance has %s attributes, and the training data has %s"
              .formatted(instance.numAttributes(), attributes));
    }
    return new InstanceRow(instance, classIndex);
  }

  /** The attribute behind a column of the engine's, given the class index (-1 for none). */
  public static int attribute(int column, int classIndex) {
    return classIndex < 0 || column < classIndex ? column : column + 1;
  }

  private static int entryOf(Instance instance, int attribute) {
    int low = 0;
    int high = instance.numValues();
    if (high == instance.numAttributes()) {
      return attribute;
    }
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (instance.index(middle) < attribute) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < instance.numValues() && instance.index(low) == attribute ? low : Integer.MAX_VALUE;
  }

  @Override
  public double number(int column) {
    return instance.value(attribute(column, classIndex));
  }

  @Override
  public @Nullable String text(int column) {
    int attribute = attribute(column, classIndex);
    if (instance.isMissing(attribute)) {
      return null;
    }
    if (instance.dataset() == null) {
      throw new InputException(
          "the instance belongs to no data set, so its text is unknown: call setDataset first");
    }
    return instance.stringValue(attribute);
  }

  @Override
  public int stored() {
    return instance.numValues() - (classEntry == Integer.MAX_VALUE ? 0 : 1);
  }

  @Override
  public int columnAt(int entry) {
    int attribute = instance.index(entry < classEntry ? entry : entry + 1);
    return attribute < classIndex ? attribute : attribute - 1;
  }

  @Override
  public double numberAt(int entry) {
    return instance.valueSparse(entry < classEntry ? entry : entry + 1);
  }

  @Override
  public double weight() {
    return instance.weight();
  }
}
