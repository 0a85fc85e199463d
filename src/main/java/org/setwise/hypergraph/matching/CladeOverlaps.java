package org.setwise.hypergraph.matching;

import java.util.Arrays;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.Tree;

/**
 * The assignment problem between two trees, as a matrix that is never stored. Rows are the
 * unmatched nodes of one tree and columns those of the other; an entry is the similarity 1 - sigma
 * of two clades. A row is recomputed from the trees when needed, in time linear in its non-zero
 * entries.
 *
 * <p>In unrooted trees the clades are the smaller sides of splits. Those that share nothing are
 * still a little alike, since each lies in the other's larger side; see {@link #reach}.
 */
final class CladeOverlaps {
  /** The node of each row. */
  final int[] rowNodes;

  /** The node of each column. */
  final int[] columnNodes;

  /** The columns that the last {@link #scan} found. */
  final int[] foundColumns;

  /** Their similarities to the row. */
  final double[] foundSimilarities;

  private final UnmatchedEdges rows;
  private final UnmatchedEdges columns;
  private final boolean splits;
  private final double total;
  private final int top; // a column above all others, never reported
  private final int[] above;
  private final double[] columnMeasures; // infinite for dummies, which are then like nothing
  private final int[] lowestColumn; // by leaf position in the rows' tree
  private final double[] leafWeights; // likewise
  private final boolean[] dense;
  private final double[] shared;
  private final int[] walk;
  private final int[] path;
  private final boolean[] walked;
  private int lastSteps;

  CladeOverlaps(UnmatchedEdges rows, UnmatchedEdges columns, ItemMeasure measure) {
    this.rows = rows;
    this.columns = columns;
    splits = !rows.tree.isRooted();
    total = rows.measures[rows.tree.root()];
    rowNodes = rows.nodes();
    columnNodes = columns.nodes();
    top = columnNodes.length;
    above = new int[top];
    columnMeasures = new double[top];
    int[] nearest = linkColumns();
    lowestColumn = new int[rows.tree.leafCount()];
    leafWeights = new double[lowestColumn.length];
    for (int position = 0; position < lowestColumn.length; position++) {
      lowestColumn[position] = nearest[rows.tree.leafAt(position)];
      leafWeights[position] = measure.weight(rows.tree.leafAt(position));
    }
    dense = new boolean[rowNodes.length];
    shared = new double[top + 1];
    walk = new int[top];
    path = new int[top];
    walked = new boolean[top + 1];
    walked[top] = true;
    foundColumns = new int[top];
    foundSimilarities = new double[top];
  }

  /** Links each column to the next above it, and returns each node's nearest column upwards. */
  private int[] linkColumns() {
    Tree tree = columns.tree;
    int[] nearest = new int[tree.nodeCount()];
    int column = top;
    for (int node = tree.root(); node >= 0; node--) {
      nearest[node] = node == tree.root() ? top : nearest[tree.parent(node)];
      if (columns.copies[node] > 0) {
        above[--column] = nearest[node];
        columnMeasures[column] =
            columns.isDummy(node) ? Double.POSITIVE_INFINITY : columns.measures[node];
        nearest[node] = column;
      }
    }
    return nearest;
  }

  int rowCount() {
    return rowNodes.length;
  }

  int columnCount() {
    return top;
  }

  /** How many partners a row needs. */
  int rowCopies(int row) {
    return rows.copies[rowNodes[row]];
  }

  /** How many partners a column takes. */
  int columnCopies(int column) {
    return columns.copies[columnNodes[column]];
  }

  /** The leaves and columns that the last {@link #scan} visited. */
  int lastSteps() {
    return lastSteps;
  }

  /** The most by which a row of an unrooted tree is like a column that it does not overlap. */
  double reach(int row) {
    double measure = rows.measures[rowNodes[row]];
    return splits && measure > 0 ? 2 * measure / total : Double.NEGATIVE_INFINITY;
  }

  /**
   * Finds the columns that are at all like a row and whose similarity less their price reaches a
   * threshold.
   *
   * @param disjointToo whether columns that do not overlap the row may reach the threshold
   * @return how many were found
   */
  int scan(int row, double[] prices, double threshold, boolean disjointToo) {
    int node = rowNodes[row];
    int from = rows.tree.firstPosition(node);
    int to = from + rows.tree.size(node);
    lastSteps = to - from;
    if (disjointToo || dense[row] || to - from > top / 4) {
      for (int position = from; position < to; position++) {
        shared[lowestColumn[position]] += leafWeights[position];
      }
      lastSteps += top;
      return splits
          ? sweepSplits(rows.measures[node], prices, threshold)
          : sweep(rows.measures[node], prices, threshold);
    }
    int first = walkUp(from, to);
    dense[row] = top - first > top / 2;
    return sumWalked(first, rows.measures[node], prices, threshold);
  }

  /**
   * Lists the columns above the given leaves at the end of {@code walk}, children first, and
   * returns where they start. Each leaf climbs until it meets an earlier path.
   */
  private int walkUp(int from, int to) {
    int first = top;
    for (int position = from; position < to; position++) {
      int column = lowestColumn[position];
      shared[column] += leafWeights[position];
      int length = 0;
      for (; !walked[column]; column = above[column]) {
        walked[column] = true;
        path[length++] = column;
      }
      while (length > 0) {
        walk[--first] = path[--length];
      }
    }
    lastSteps += top - first;
    return first;
  }

  private int sumWalked(int first, double measure, double[] prices, double threshold) {
    int found = 0;
    for (int k = first; k < top; k++) {
      int column = walk[k];
      double overlap = shared[column];
      shared[column] = 0;
      walked[column] = false;
      shared[above[column]] += overlap;
      double similarity =
          splits
              ? ofSplits(measure, columnMeasures[column], overlap)
              : overlap / (measure + columnMeasures[column] - overlap);
      foundColumns[found] = column;
      foundSimilarities[found] = similarity;
      found += overlap > 0 && similarity - prices[column] >= threshold ? 1 : 0;
    }
    shared[top] = 0;
    return found;
  }

  /** Visits every column. Along a chain the running overlap stays in a register. */
  private int sweep(double measure, double[] prices, double threshold) {
    double[] shared = this.shared;
    int found = 0;
    double overlap = 0;
    for (int column = 0; column < top; column++) {
      overlap += shared[column];
      shared[column] = 0;
      double similarity = overlap / (measure + columnMeasures[column] - overlap);
      if (similarity - prices[column] >= threshold && overlap > 0) {
        foundColumns[found] = column;
        foundSimilarities[found++] = similarity;
      }
      if (above[column] != column + 1) {
        shared[above[column]] += overlap;
        overlap = 0;
      }
    }
    shared[top] = 0;
    return found;
  }

  /** Visits every column in three loops without branches; the compiler vectorises the second. */
  private int sweepSplits(double measure, double[] prices, double threshold) {
    double[] shared = this.shared;
    for (int column = 0; column < top; column++) {
      shared[above[column]] += shared[column];
    }
    for (int column = 0; column < top; column++) {
      shared[column] = ofSplits(measure, columnMeasures[column], shared[column]);
    }
    int found = 0;
    for (int column = 0; column < top; column++) {
      foundColumns[found] = column;
      foundSimilarities[found] = shared[column];
      found += shared[column] - prices[column] >= threshold ? 1 : 0;
    }
    Arrays.fill(shared, 0);
    return found;
  }

  /**
   * Of two splits, the smaller sides differ by a greater share than the larger sides do. Paired
   * crosswise, the worse pair is the smallest side with the other split's larger side.
   */
  private double ofSplits(double row, double column, double overlap) {
    return Math.max(
        overlap / (row + column - overlap),
        (Math.min(row, column) - overlap) / (total - Math.max(row, column) + overlap));
  }
}
