package org.setwise.cli;

import java.io.IOException;
import java.io.Writer;
import org.setwise.io.Printable;

/** Spells out the control characters of a result that people will read, not programs. */
final class PrintableWriter extends Writer {
  private final Writer out;

  PrintableWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    out.write(Printable.lines(new String(text, offset, length)));
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
