package org.setwise.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.rows.ComparedObjects;
import org.setwise.analysis.rows.PairCells;
import org.setwise.analysis.rows.RowBatches;
import org.setwise.multiset.EncodedRow;
import org.setwise.multiset.MultisetRows;
import org.setwise.multiset.MultisetSpace;
import org.setwise.neighbours.NeighbourIndex;
import org.setwise.neighbours.Neighbours;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Row;

/** Which stored rows, or groups of rows, are nearest to each query? The answer is exact. */
public final class RowNeighbours {
  /** Which neighbours are wanted. */
  public record Options(int k, double radius, boolean listTies, ObjectOptions objects) {
    public static final Option<Boolean> LIST_TIES =
        Option.flag(
            "list-ties",
            "List ties",
            "Also lists the rows that tie with the last, which further_ties counts.");

    /** The five nearest rows by the Steinhaus distance, however far they are. */
    public static final Options DEFAULT = of(Settings.NONE);

    public Options {
      NeighbourIndex.K.check(k);
      NeighbourIndex.RADIUS.check(radius);
    }

    public static Options of(Settings settings) {
      boolean saysHowMany = settings.find(NeighbourIndex.K) != null;
      Double radius = settings.find(NeighbourIndex.RADIUS);
      return new Options(
          saysHowMany || radius == null ? settings.get(NeighbourIndex.K) : Integer.MAX_VALUE,
          Objects.requireNonNullElse(radius, Double.POSITIVE_INFINITY),
          settings.get(LIST_TIES),
          ObjectOptions.of(settings));
    }
  }

  private final Options options;
  private final Dataset data;
  private final NeighbourIndex index;
  private final PairCells pairs;
  private final List<ResultColumn> columns;

  private RowNeighbours(ComparedObjects objects, Options options, Run run) {
    this.options = options;
    this.data = objects.data();
    this.index = NeighbourIndex.of(objects.rows(), run);
    this.pairs = new PairCells(objects.rows().space(), options.objects().explain());
    this.columns = columns(options, data.classes() != null);
  }

  /**
   * The result's columns. {@code forward} is the query's perturbation of its neighbour, and {@code
   * further_ties} counts the rows that are just as near as that neighbour but not listed.
   *
   * @param withClass whether the stored rows have a class, and are not grouped
   */
  public static List<ResultColumn> columns(Options options, boolean withClass) {
    List<ResultColumn> columns =
        PairCells.columns(
            options.objects().explain(),
            ResultColumn.text("query"),
            ResultColumn.integer("rank"),
            ResultColumn.text("id"));
    if (withClass) {
      columns.add(ResultColumn.text("class"));
    }
    columns.add(ResultColumn.integer("further_ties"));
    return columns;
  }

  /**
   * Indexes the data. The queries are answered, in parallel, as the result is read.
   *
   * @param queries rows whose columns are matched by name; with null, each stored row is asked for
   *     its neighbours among the others
   */
  public static ResultTable run(Dataset data, @Nullable Dataset queries, Options options, Run run) {
    ComparedObjects objects = ComparedObjects.of(data, queries, options.objects(), run);
    RowNeighbours search = new RowNeighbours(objects, options, run);
    Dataset asked = objects.queries();
    return asked == null ? search.amongThemselves(run) : search.answer(asked, run);
  }

  private ResultTable amongThemselves(Run run) {
    return result(data.rows(), row -> neighbours(data.id(row), index.rows().row(row), row), run);
  }

  private ResultTable answer(Dataset queries, Run run) {
    List<Row> rows = MultisetRows.rowsOf(queries.features(), run);
    // A bad query is refused before any answer is written.
    MultisetSpace space = index.rows().space();
    IntStream.range(0, rows.size())
        .forEach(at -> space.check(rows.get(at), "query row " + (at + 1)));
    return result(
        rows.size(), at -> neighbours(queries.id(at), space.encode(rows.get(at)), -1), run);
  }

  private ResultTable result(int queries, IntFunction<List<@Nullable Object[]>> rowsOf, Run run) {
    return new ResultTable(columns, new RowBatches("finding neighbours", queries, rowsOf, run));
  }

  private List<@Nullable Object[]> neighbours(String name, EncodedRow query, int self) {
    Neighbours found = index.search(query, options.k(), options.radius(), row -> row == self);
    int listed = options.listTies() ? found.size() : Math.min(options.k(), found.size());
    List<@Nullable Object[]> rows = new ArrayList<>(listed);
    for (int place = 0; place < listed; place++) {
      int row = found.row(place);
      @Nullable Object[] cells = new Object[columns.size()];
      cells[0] = name;
      cells[1] = place + 1;
      cells[2] = data.id(row);
      pairs.fill(query, index.rows().row(row), cells, 3);
      if (data.classes() != null) {
        cells[cells.length - 2] = data.classes().text(row);
      }
      boolean tiesWithLast = found.distance(place) == found.distance(listed - 1);
      cells[cells.length - 1] = tiesWithLast ? found.size() - listed : 0;
      rows.add(cells);
    }
    return rows;
  }
}
