package org.setwise.io;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import org.setwise.table.Table;

/** A file's batches of rows, of which there is at least one. None is read before it is wanted. */
public final class TableBatches implements Iterator<Table> {
  /** Some of a file's rows, and whether reading stopped short of its end. */
  public record Batch(Table rows, boolean more) {}

  private final Supplier<Batch> reader;
  private boolean more = true;

  public TableBatches(Supplier<Batch> reader) {
    this.reader = reader;
  }

  @Override
  public boolean hasNext() {
    return more;
  }

  @Override
  public Table next() {
    if (!more) {
      throw new NoSuchElementException();
    }
    Batch batch = reader.get();
    more = batch.more();
    return batch.rows();
  }
}
