package org.setwise.analysis;

import java.util.Arrays;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.TextColumn;

/** A row without a class is evidence neither for nor against any class. */
public final class LabelledRows {
  private LabelledRows() {}

  /** The rows that have a class, under the ids that they had. A note counts the others. */
  public static Dataset of(Dataset data, Run run) {
    NominalColumn classes = data.requireClasses();
    int[] rows = IntArrays.where(data.rows(), row -> !classes.isMissing(row));
    if (rows.length == data.rows()) {
      return data;
    }
    run.note(leftOut(data.rows() - rows.length));
    String[] ids = Arrays.stream(rows).mapToObj(data::id).toArray(String[]::new);
    return new Dataset(
        data.features().select(rows), classes.select(rows), new TextColumn("id", ids));
  }

  /** That note, for work that skips such rows by itself. */
  public static String leftOut(long rows) {
    return Numbers.counted(rows, "row has no class and is", "rows have no class and are")
        + " left out";
  }
}
