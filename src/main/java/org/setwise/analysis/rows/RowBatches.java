package org.setwise.analysis.rows;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.setwise.run.Run;
import org.setwise.table.ResultTable;

/**
 * Result rows made on all threads, a batch of items at a time, and written in order. Only one batch
 * is in memory, and its size follows the number of rows that the items have been giving.
 *
 * @param rowsOf the result rows of one of the items {@code 0..items-1}
 */
public record RowBatches(
    String stage, int items, IntFunction<List<@Nullable Object[]>> rowsOf, Run run)
    implements ResultTable.Source {
  private static final int ROWS_PER_BATCH = 1 << 14;
  private static final int MAX_ITEMS_PER_THREAD = 256;

  @Override
  public void writeTo(ResultTable.Sink sink) {
    int perThread = 1;
    for (int done = 0; done < items; ) {
      int first = done;
      int count = Math.min(perThread * run.threads(), items - done);
      List<List<@Nullable Object[]>> batch = run.map(count, item -> rowsOf.apply(first + item));
      batch.forEach(rows -> rows.forEach(sink::row));
      done += count;
      run.progress(stage, done, items);
      boolean small = batch.stream().mapToLong(List::size).sum() < ROWS_PER_BATCH;
      perThread = small ? Math.min(2 * perThread, MAX_ITEMS_PER_THREAD) : (perThread + 1) / 2;
    }
  }
}
