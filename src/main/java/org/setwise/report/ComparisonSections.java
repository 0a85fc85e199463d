package org.setwise.report;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.ComparisonResult.Focus;
import org.setwise.hypergraph.Hypergraph;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.table.ResultRow;
import org.setwise.table.ResultTable;

/**
 * What the reports on clusterings and on trees have in common.
 *
 * @param <H> the kind of hypergraph
 * @param measure the name of the distance
 */
record ComparisonSections<H extends Hypergraph<H>>(
    Page page, ComparisonResult<H> result, Focus<H> focus, String measure) {
  private static final int SHOWN_PAIRS = 50;

  ComparisonSections(Page page, ComparisonResult<H> result, String measure) {
    this(page, result, result.focus(), measure);
  }

  /** The whole report where no pair has a distance. */
  static Page withoutDistances(Page page, ComparisonResult<?> result) {
    return page.paragraph("No pair shares enough items to be compared.")
        .notes(result.notes())
        .table(result.distances(), SHOWN_PAIRS);
  }

  Named<H> first() {
    return new Named<>(name(focus.first()), focus.aligned().first());
  }

  Named<H> second() {
    return new Named<>(name(focus.second()), focus.aligned().second());
  }

  /** The answer in a sentence or two. */
  void summary(String inputs, String items) {
    String pair = "%s and %s".formatted(first().name(), second().name());
    String distance = Numbers.brief(focus.comparison().distance());
    String size = Numbers.grouped(focus.aligned().first().items().size()) + " " + items;
    String against =
        result.reference() < 0 ? "" : ", each compared with " + name(result.reference());
    page.paragraph(
        size() == 2
            ? "%s are at distance %s over %s.".formatted(pair, distance, size)
            : "Of %s %s%s, the farthest apart are %s, at distance %s over %s."
                .formatted(Numbers.grouped(size()), inputs, against, pair, distance, size));
  }

  /** For three or more inputs: the heat map, and the dendrogram of the inputs themselves. */
  void overview(String inputs) {
    if (size() == 2) {
      return;
    }
    page.heading("Which " + inputs + " agree");
    if (result.reference() >= 0) {
      againstReference();
      return;
    }
    Tree methods = result.methods();
    int[] order =
        methods == null ? IntStream.range(0, size()).toArray() : methods.members(methods.root());
    List<String> names = IntStream.of(order).mapToObj(this::name).toList();
    page.figure(
        HeatMap.draw(
            names, names, (row, column) -> result.distance(order[row], order[column]), measure),
        methods == null
            ? "The distance of every pair. Darker is farther, and pairs that share too few items are blank."
            : "The distance of every pair, in the order of the dendrogram below. Darker is farther.");
    if (methods != null) {
      new DendrogramPicture(methods)
          .addTo(page, measure, "The " + inputs + " themselves, joined by average linkage.");
    }
  }

  void focusHeading() {
    page.heading(
        size() == 2
            ? "Where they differ"
            : "The farthest pair: " + first().name() + " and " + second().name());
  }

  /** The worst matches of the pair in focus, and the table of distances. */
  void tables(String parts) {
    if (focus.comparison().distance() > 0) {
      ResultTable worst = result.worstMatches();
      // The first two columns name the pair: once is enough, unless it is listed both ways round.
      boolean oneWay = worst.column("first").stream().allMatch(first().name()::equals);
      page.heading("The worst-matched " + parts + (oneWay ? " of " + first().name() : ""))
          .table(keep(worst, column -> !oneWay || column >= 2));
    }
    BitSet filled = new BitSet();
    ResultTable distances = result.distances();
    distances.forEach(
        row ->
            IntStream.range(0, row.cells().size())
                .filter(column -> !ResultTable.isMissing(row.cells().get(column)))
                .forEach(filled::set));
    page.heading("Distances").table(keep(distances, filled::get), SHOWN_PAIRS);
  }

  private static ResultTable keep(ResultTable table, IntPredicate wanted) {
    int[] kept = IntArrays.where(table.columns().size(), wanted);
    Function<ResultRow, Object[]> cut =
        row -> IntStream.of(kept).mapToObj(row.cells()::get).toArray();
    return new ResultTable(
        IntStream.of(kept).mapToObj(table.columns()::get).toList(),
        sink -> table.forEach(row -> sink.row(cut.apply(row))));
  }

  private void againstReference() {
    int reference = result.reference();
    int[] others =
        IntArrays.sortedBy(
            IntStream.range(0, size()).filter(input -> input != reference),
            input -> result.distance(reference, input));
    page.figure(
        HeatMap.draw(
            IntStream.of(others).mapToObj(this::name).toList(),
            List.of(measure),
            (row, column) -> result.distance(reference, others[row]),
            "distance from the reference"),
        "Nearest to " + name(reference) + " first. Darker is farther.");
  }

  private int size() {
    return result.inputs().size();
  }

  private String name(int input) {
    return result.inputs().get(input).name();
  }
}
