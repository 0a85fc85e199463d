package org.setwise.io.results;

import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.NumberTextCache;
import org.setwise.io.Printable;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** A result as aligned columns. The first rows set the layout, so that the rest can stream. */
public final class AlignedText {
  private static final int MEASURED_ROWS = 1000;

  /** A longer cell is written whole, and pushes its own row out of line. */
  private static final int WIDEST = 70;

  private final List<ResultColumn> columns;
  private final Writer out;
  private final List<String[]> held = new ArrayList<>();
  private final int[] widths;

  /** The most characters from a decimal point on, in each column. */
  private final int[] decimals;

  private final NumberTextCache numbers = new NumberTextCache(ResultTable::display);
  private boolean measured;

  private AlignedText(List<ResultColumn> columns, Writer out) {
    this.columns = columns;
    this.out = out;
    this.widths = new int[columns.size()];
    this.decimals = new int[columns.size()];
  }

  public static void write(ResultTable result, Writer out) {
    AlignedText text = new AlignedText(result.columns(), out);
    result.source().writeTo(text::add);
    if (!text.measured) {
      text.release();
    }
  }

  private void add(@Nullable Object[] row) {
    String[] cells = new String[row.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] =
          row[i] instanceof Double number
              ? numbers.of(number)
              : Printable.line(ResultTable.display(row[i]));
    }
    if (measured) {
      line(onPoint(cells));
    } else {
      held.add(cells);
      if (held.size() == MEASURED_ROWS) {
        release();
      }
    }
  }

  private void release() {
    for (String[] cells : held) {
      for (int i = 0; i < cells.length; i++) {
        decimals[i] = Math.max(decimals[i], fraction(cells[i]));
      }
    }
    held.replaceAll(this::onPoint);
    held.add(
        0, columns.stream().map(column -> Printable.line(column.name())).toArray(String[]::new));
    for (String[] cells : held) {
      for (int i = 0; i < cells.length; i++) {
        widths[i] = Math.max(widths[i], Math.min(WIDEST, cells[i].length()));
      }
    }
    held.forEach(this::line);
    held.clear();
    measured = true;
  }

  /** Pads numbers on the right, so that their decimal points line up. */
  private String[] onPoint(String[] cells) {
    for (int i = 0; i < cells.length; i++) {
      if (columns.get(i).isNumeric()) {
        cells[i] += " ".repeat(Math.max(0, decimals[i] - fraction(cells[i])));
      }
    }
    return cells;
  }

  private static int fraction(String number) {
    int point = number.indexOf('.');
    return point < 0 ? 0 : number.length() - point;
  }

  private void line(String[] cells) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < cells.length; i++) {
      String padding = " ".repeat(Math.max(0, widths[i] - cells[i].length()));
      boolean right = columns.get(i).isNumeric();
      line.append(right ? padding : cells[i]).append(right ? cells[i] : padding).append("  ");
    }
    Uncheck.run(() -> out.append(line.toString().stripTrailing()).append('\n'));
  }
}
