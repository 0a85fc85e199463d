package org.setwise.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.rows.ComparedObjects;
import org.setwise.analysis.rows.PairCells;
import org.setwise.analysis.rows.RowBatches;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.multiset.MultisetRows;
import org.setwise.multiset.MutualPerturbation;
import org.setwise.multiset.PerturbationDirection;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** How much does each row, or group of rows, perturb each other one? */
public final class RowDistances {
  /** The most objects whose matrix is held whole, to be drawn. Lists of pairs have no limit. */
  public static final int MAX_MATRIX = 10_000;

  private final MultisetRows rows;
  private final List<String> names;
  private final ObjectOptions options;
  private final Run run;

  private RowDistances(ComparedObjects objects, ObjectOptions options, Run run) {
    this.rows = objects.rows();
    this.names = objects.data().idList();
    this.options = options;
    this.run = run;
  }

  /** Makes the objects. Their pairs are compared, in parallel, when they are asked for. */
  public static RowDistances run(Dataset data, ObjectOptions options, Run run) {
    return new RowDistances(ComparedObjects.of(data, null, options, run), options, run);
  }

  /** The columns of {@link #pairs}. {@code forward} is the first's perturbation of the second. */
  public static List<ResultColumn> columns(ObjectOptions options) {
    return PairCells.columns(
        options.explain(), ResultColumn.text("first"), ResultColumn.text("second"));
  }

  /** The objects' ids. */
  public List<String> names() {
    return names;
  }

  /** Whether the distance is the sum of both directions, rather than one of them. */
  public boolean isSymmetric() {
    return rows.space().measure().direction() == PerturbationDirection.BOTH;
  }

  /** Every pair once, or in both orders if the distance is one direction. It is streamed. */
  public ResultTable pairs() {
    List<ResultColumn> columns = columns(options);
    PairCells cells = new PairCells(rows.space(), options.explain());
    return new ResultTable(
        columns,
        new RowBatches("comparing", rows.size(), row -> pairsOf(row, cells, columns.size()), run));
  }

  private List<@Nullable Object[]> pairsOf(int first, PairCells pairs, int width) {
    List<@Nullable Object[]> result = new ArrayList<>();
    for (int second = isSymmetric() ? first : 0; second < rows.size(); second++) {
      if (second != first) {
        run.checkCancelled();
        @Nullable Object[] cells = new Object[width];
        cells[0] = names.get(first);
        cells[1] = names.get(second);
        pairs.fill(rows.row(first), rows.row(second), cells, 2);
        result.add(cells);
      }
    }
    return result;
  }

  /** At {@code [i][j]}, how much object i perturbs object j. */
  public double[][] perturbations() {
    int size = rows.size();
    String what = "a matrix of " + Numbers.grouped(size) + " objects";
    if (size > MAX_MATRIX) {
      throw new InputException(
          what + " is past the limit of " + Numbers.grouped(MAX_MATRIX) + ": group the rows");
    }
    Heap.require((double) size * size * Double.BYTES, what, "group the rows");
    double[][] matrix = new double[size][size];
    run.forEach(
        size,
        first -> {
          for (int second = first; second < size; second++) {
            MutualPerturbation comparison = rows.space().compare(rows.row(first), rows.row(second));
            matrix[first][second] = comparison.forward();
            matrix[second][first] = comparison.backward();
          }
        });
    return matrix;
  }
}
