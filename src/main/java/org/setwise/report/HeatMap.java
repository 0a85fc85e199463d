package org.setwise.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.setwise.internal.Numbers;
import org.setwise.internal.Svg;
import org.setwise.internal.Svg.Anchor;

/**
 * A matrix as coloured cells. It need not be square or symmetric, and NaN is left blank. A large
 * one is averaged into blocks, of which only some are labelled.
 */
final class HeatMap {
  private static final int MOST_BLOCKS = 100;
  private static final int MOST_COLUMNS_WITH_NUMBERS = 16;
  private static final int MOST_WIDE_COLUMNS = 8;
  private static final double LINE = 15;
  private static final double SIDE = 800;
  private static final double GAP = 6;
  private static final double KEY_HEIGHT = 62;

  /** A matrix that need not be held in memory. */
  @FunctionalInterface
  interface Values {
    double at(int row, int column);
  }

  /** The rows or the columns, in blocks of equal size but for the last. */
  private record Axis(List<String> names, int blockSize) {
    Axis(List<String> names) {
      this(names, Math.max(1, (names.size() + MOST_BLOCKS - 1) / MOST_BLOCKS));
    }

    int blocks() {
      return (names.size() + blockSize - 1) / blockSize;
    }

    /** The name of the first in a block. */
    String label(int block) {
      return names.get(block * blockSize);
    }

    /** As many blocks as can have a line of text each, at this size of cell. */
    IntStream labelled(double cell) {
      int step = (int) Math.ceil(LINE / cell);
      return IntStream.range(0, blocks()).filter(block -> block % step == 0);
    }

    double labelWidth(double cell) {
      return Labels.width(labelled(cell).mapToObj(this::label));
    }
  }

  private final Axis rows;
  private final Axis columns;
  private final Mean[][] means;
  private final double highest;
  private final boolean numbered;
  private final double cellWidth;
  private final double cellHeight;
  private final boolean upright;
  private final double left;
  private final double top;

  private HeatMap(Axis rows, Axis columns, Values values) {
    this.rows = rows;
    this.columns = columns;
    means = means(rows, columns, values);
    Stream<Mean> blocks = Arrays.stream(means).flatMap(Arrays::stream);
    highest = blocks.mapToDouble(Mean::getResult).filter(Double::isFinite).max().orElse(0);
    numbered = columns.blocks() <= MOST_COLUMNS_WITH_NUMBERS && rows.blockSize() == 1;
    cellWidth =
        numbered
            ? (columns.blocks() <= MOST_WIDE_COLUMNS ? 66 : 50)
            : Math.min(26, Math.floor(SIDE / Math.max(1, columns.blocks())));
    cellHeight =
        Math.max(numbered ? LINE : 1, Math.min(26, Math.floor(SIDE / Math.max(1, rows.blocks()))));
    upright = columns.labelWidth(cellWidth) <= cellWidth + 2;
    left = rows.labelWidth(cellHeight) + 2 * GAP;
    top = (upright ? LINE : columns.labelWidth(cellWidth)) + 2 * GAP;
  }

  /** Draws values from 0 up, asking for each once. */
  static Svg draw(List<String> rowNames, List<String> columnNames, Values values, String legend) {
    return new HeatMap(new Axis(rowNames), new Axis(columnNames), values).draw(legend);
  }

  /** The mean of the finite values in each block. */
  private static Mean[][] means(Axis rows, Axis columns, Values values) {
    Mean[][] means = new Mean[rows.blocks()][columns.blocks()];
    Arrays.stream(means).forEach(row -> Arrays.setAll(row, column -> new Mean()));
    for (int row = 0; row < rows.names().size(); row++) {
      for (int column = 0; column < columns.names().size(); column++) {
        double value = values.at(row, column);
        if (Double.isFinite(value)) {
          means[row / rows.blockSize()][column / columns.blockSize()].increment(value);
        }
      }
    }
    return means;
  }

  private Svg draw(String legend) {
    String title =
        rows.blockSize() * columns.blockSize() == 1
            ? legend
            : "%s (means of %s by %s)".formatted(legend, rows.blockSize(), columns.blockSize());
    double across = Math.max(columns.blocks() * cellWidth, ColourScale.KEY_WIDTH);
    double bottom = top + rows.blocks() * cellHeight;
    Svg svg = new Svg(left + Math.max(across, Svg.textWidth(title)) + GAP, bottom + KEY_HEIGHT);
    for (int row = 0; row < rows.blocks(); row++) {
      for (int column = 0; column < columns.blocks(); column++) {
        if (means[row][column].getN() > 0) {
          drawCell(svg, row, column);
        }
      }
    }
    for (int row : rows.labelled(cellHeight).toArray()) {
      Labels.draw(svg, left - GAP, top + (row + 0.5) * cellHeight, rows.label(row), Anchor.END);
    }
    columns.labelled(cellWidth).forEach(column -> drawColumnLabel(svg, column));
    svg.text(left, bottom + 18, title, Anchor.START);
    ColourScale.BLUES.drawKey(svg, left, bottom + 35, "0", Numbers.brief(highest));
    return svg;
  }

  private void drawCell(Svg svg, int row, int column) {
    double value = means[row][column].getResult();
    double share = highest > 0 ? value / highest : 0;
    double x = left + column * cellWidth;
    double y = top + row * cellHeight;
    boolean roomy = Math.min(cellWidth, cellHeight) >= LINE;
    double seam = roomy ? 1 : 0;
    Svg.Shape cell =
        svg.rectangle(x, y, cellWidth - seam, cellHeight - seam, ColourScale.BLUES.at(share));
    if (roomy) {
      cell.tooltip(rows.label(row) + " to " + columns.label(column) + ": " + Numbers.brief(value));
    } else {
      cell.set("shape-rendering", "crispEdges");
    }
    if (numbered) {
      String number = value > 0 && highest < 100 ? Numbers.fixed(value, 3) : Numbers.brief(value);
      svg.text(x + cellWidth / 2, y + cellHeight / 2, number, Anchor.MIDDLE)
          .set("fill", share > 0.6 ? "#fff" : Svg.INK)
          .set("pointer-events", "none");
    }
  }

  private void drawColumnLabel(Svg svg, int column) {
    double x = left + (column + 0.5) * cellWidth;
    if (upright) {
      Labels.draw(svg, x, top - GAP - LINE / 3, columns.label(column), Anchor.MIDDLE);
    } else {
      Labels.draw(svg, x, top - GAP, columns.label(column), Anchor.START).rotate(-90, x, top - GAP);
    }
  }
}
