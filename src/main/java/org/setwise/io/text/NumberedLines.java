package org.setwise.io.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Heap;
import org.setwise.io.InputFile;
import org.setwise.io.TextFiles;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/** Reads numbered lines, and refuses a file once what is made of them would fill the heap. */
public final class NumberedLines {
  /** What a character takes while its line is cut into words. */
  private static final int WORKING_BYTES = 8;

  private static final int CHECK_EVERY = 1 << 20;

  private final Path file;
  private final BufferedReader lines;
  private int number;
  private long keptBytes;
  private long nextCheck;

  /** The characters fetched for the current line, which may never end. */
  private long fetched;

  public NumberedLines(InputFile input, Run run) {
    this.file = input.path();
    this.lines =
        new BufferedReader(
            new ProxyReader(input.text()) {
              @Override
              protected void afterRead(int characters) {
                run.checkCancelled();
                fetched += characters;
                requireRoom();
              }
            });
  }

  /** The next line without its LF, CRLF or CR; null after the last. */
  public @Nullable String next() throws IOException {
    number++;
    fetched = 0;
    String line = lines.readLine();
    if (line != null && line.indexOf(0) >= 0) {
      throw error(TextFiles.NOT_TEXT);
    }
    return line;
  }

  /** Many whole lines at once, each with its end; null after the last. */
  public @Nullable String nextBlock() throws IOException {
    char[] block = new char[1 << 14];
    int length = lines.read(block);
    for (int at = 0; at < length; at++) {
      number += block[at] == '\n' ? 1 : 0;
    }
    return length < 0 ? null : new String(block, 0, length) + Objects.toString(next(), "") + "\n";
  }

  /** The number of the line read last, from 1. */
  public int number() {
    return number;
  }

  /** An error at the line read last. */
  public InputException error(CharSequence problem) {
    return TextFiles.error(file, number, problem);
  }

  /** Counts memory that the caller now holds. */
  public void keep(long bytes) {
    keptBytes += bytes;
    if (keptBytes >= nextCheck) {
      requireRoom();
    }
  }

  private void requireRoom() {
    nextCheck = keptBytes + CHECK_EVERY;
    double needed = (double) keptBytes + (double) WORKING_BYTES * (double) fetched;
    Heap.require(needed, "reading " + file + " as far as line " + number, "use fewer items");
  }
}
