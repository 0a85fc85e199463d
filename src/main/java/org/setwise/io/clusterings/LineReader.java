package org.setwise.io.clusterings;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Heap;
import org.setwise.io.TextFiles;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/** Reads numbered lines, and refuses a file once what is made of them would fill the heap. */
public final class LineReader {
  /** What a character takes while its line is cut into words. */
  private static final int WORKING_BYTES = 8;

  private static final int CHECK_EVERY = 1 << 20;

  private final Path file;
  private final Reader text;
  private final Run run;
  private final char[] buffer = new char[1 << 14];
  private final StringBuilder line = new StringBuilder();
  private int position;
  private int limit;
  private boolean afterReturn;
  private long number;
  private long keptBytes;
  private long nextCheck;

  public LineReader(Path file, Reader text, Run run) {
    this.file = file;
    this.text = text;
    this.run = run;
  }

  /** The next line without its LF, CRLF or CR; null after the last. */
  @Nullable String next() throws IOException {
    line.setLength(0);
    number++;
    while (position < limit || refill()) {
      if (afterReturn && buffer[position] == '\n') {
        position++;
      }
      afterReturn = false;
      int start = position;
      int end = lineEnd();
      position = Math.min(end + 1, limit);
      if (end < limit) {
        afterReturn = buffer[end] == '\r';
        return line.isEmpty()
            ? new String(buffer, start, end - start)
            : line.append(buffer, start, end - start).toString();
      }
      line.append(buffer, start, end - start);
    }
    return line.isEmpty() ? null : line.toString();
  }

  /** Where the line ends, or else the buffer. */
  private int lineEnd() {
    int end = position;
    for (; end < limit && buffer[end] != '\n' && buffer[end] != '\r'; end++) {
      if (buffer[end] == 0) {
        throw error(TextFiles.NOT_TEXT);
      }
    }
    return end;
  }

  long number() {
    return number;
  }

  /** An error at the line read last. */
  InputException error(CharSequence problem) {
    return TextFiles.error(file, number, problem);
  }

  /** Counts memory that the caller now holds. */
  void keep(long bytes) {
    keptBytes += bytes;
    if (keptBytes >= nextCheck) {
      requireRoom();
    }
  }

  private void requireRoom() {
    nextCheck = keptBytes + CHECK_EVERY;
    double needed = (double) keptBytes + (double) WORKING_BYTES * line.length();
    Heap.require(needed, "reading " + file + " as far as line " + number, "use fewer items");
  }

  private boolean refill() throws IOException {
    run.checkCancelled();
    requireRoom();
    position = 0;
    limit = Math.max(text.read(buffer), 0);
    return limit > 0;
  }
}
