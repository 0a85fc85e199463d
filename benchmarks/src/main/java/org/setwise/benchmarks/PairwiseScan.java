package org.setwise.benchmarks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NumericColumn;

/**
 * The usual way to tolerance, at lambda 0.9: every pair of rows is compared once, column by column,
 * up to the first that differs.
 */
final class PairwiseScan {
  private final double[][] rows;
  private final double[] widths;

  PairwiseScan(Dataset data) {
    List<Column> columns = data.features().columns();
    rows = new double[data.rows()][columns.size()];
    widths = new double[columns.size()];
    for (int c = 0; c < widths.length; c++) {
      double[] cells = cells(columns.get(c));
      for (int row = 0; row < rows.length; row++) {
        rows[row][c] = cells[row];
      }
      if (columns.get(c) instanceof NumericColumn) {
        DoubleSummaryStatistics known =
            Arrays.stream(cells).filter(Double::isFinite).summaryStatistics();
        widths[c] = (known.getMax() - known.getMin()) / 10;
      }
    }
  }

  private static double[] cells(Column column) {
    return column instanceof NumericColumn numbers
        ? numbers.values()
        : Arrays.stream(column.asNominal().codes())
            .mapToDouble(c -> c < 0 ? Double.NaN : c)
            .toArray();
  }

  private boolean tolerant(double[] first, double[] second) {
    for (int c = 0; c < widths.length; c++) {
      // A missing value makes the difference NaN, which exceeds nothing.
      if (Math.abs(first[c] - second[c]) > widths[c]) {
        return false;
      }
    }
    return true;
  }

  /** Each class's upper approximation; a row is in a lower one when it is in no other upper. */
  List<BitSet> uppers(int[] classes, int classCount) {
    List<BitSet> uppers = Stream.generate(BitSet::new).limit(classCount).toList();
    for (int x = 0; x < rows.length; x++) {
      for (int y = x; y < rows.length; y++) {
        if (tolerant(rows[x], rows[y])) {
          uppers.get(classes[x]).set(y);
          uppers.get(classes[y]).set(x);
        }
      }
    }
    return uppers;
  }

  Graph<Integer, DefaultEdge> graph() {
    Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
    for (int x = 0; x < rows.length; x++) {
      graph.addVertex(x);
      for (int y = 0; y < x; y++) {
        if (tolerant(rows[x], rows[y])) {
          graph.addEdge(x, y);
        }
      }
    }
    return graph;
  }
}
