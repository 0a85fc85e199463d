package org.setwise.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.comparing.ComparisonInputs;
import org.setwise.analysis.comparing.PairScorer;
import org.setwise.analysis.comparing.PairScores;
import org.setwise.clustering.DistanceMatrix;
import org.setwise.clustering.Linkage;
import org.setwise.hypergraph.Alignment;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.Hypergraph;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Matches;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Heap;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/**
 * How some clusterings, or some trees, compare.
 *
 * @param <H> the kind of hypergraph
 */
public final class ComparisonResult<H extends Hypergraph<H>> {
  /** The rows of {@link #worstMatches}. */
  public static final int WORST_MATCHES = 20;

  private static final Comparator<Match> MILDER =
      Comparator.comparingDouble(Match::distance).thenComparingInt(Match::size);

  private final ComparisonInputs<H> inputs;
  private final List<String> names;
  private final PairScorer<H> scorer;
  private final PairScores<H> scores;
  private final List<String> notes;
  private final Run inner;

  /**
   * One pair, seen closely.
   *
   * @param <H> the kind of hypergraph
   * @param first the index of its first input
   * @param second the index of its second input
   * @param aligned the two as they were compared, on the same items
   * @param comparison their distance and matching, in the edges of {@code aligned}
   */
  public record Focus<H extends Hypergraph<H>>(
      int first, int second, Alignment<H> aligned, Comparison comparison) {}

  private record Match(double distance, int size, @Nullable Object[] cells) {}

  /** Compares the inputs, which the message for too few calls by the plural {@code kind}. */
  ComparisonResult(
      List<Named<H>> given, String kind, PairScorer<H> scorer, ComparisonOptions options, Run run) {
    if (given.size() < 2) {
      String count = given.isEmpty() ? "none" : "one";
      throw new InputException("comparing needs two or more " + kind + ", and there is " + count);
    }
    this.scorer = scorer;
    inputs = new ComparisonInputs<>(given, scorer, options, run);
    names = inputs.names();
    scores = new PairScores<>(inputs, scorer, options, run);
    notes = List.copyOf(run.notes());
    inner = run.inner();
  }

  /** What was compared. Inputs that have the same items have them in the same order. */
  public List<Named<H>> inputs() {
    return inputs.all();
  }

  /** The index of the reference, or -1 when every pair was compared. */
  public int reference() {
    return inputs.reference();
  }

  /** What the user should know about the inputs and the result. */
  public List<String> notes() {
    return notes;
  }

  /** The distance between two inputs, or NaN if they were not compared or share too few items. */
  public double distance(int first, int second) {
    if (first == second) {
      return 0;
    }
    int pair = scores.pairOf(first, second);
    return pair < 0 ? Double.NaN : scores.distance(pair);
  }

  /** A row for each pair: the distance, its companions and the test against chance. */
  public ResultTable distances() {
    return scores.table();
  }

  /** The distances as a square table, whose first column holds the names. */
  public ResultTable matrix() {
    List<ResultColumn> columns = new ArrayList<>();
    columns.add(ResultColumn.text(names.contains("name") ? "" : "name"));
    names.forEach(name -> columns.add(ResultColumn.number(name)));
    return ResultTable.of(
        columns,
        names.size(),
        row -> {
          Object[] cells = new Object[columns.size()];
          Arrays.setAll(cells, at -> at == 0 ? names.get(row) : (Object) distance(row, at - 1));
          return cells;
        });
  }

  /**
   * The paper's second stage: the inputs themselves, clustered by average linkage on their
   * distances. It is null unless every pair of three or more has a distance.
   */
  public @Nullable Tree methods() {
    if (reference() >= 0 || names.size() < 3 || scores.measured().count() < scores.count()) {
      return null;
    }
    int size = names.size();
    Heap.require(2.0 * Double.BYTES * size * size, "the dendrogram of the inputs", "compare fewer");
    double[][] square = new double[size][size];
    IntStream.range(0, size).forEach(row -> Arrays.setAll(square[row], to -> distance(row, to)));
    return Linkage.AVERAGE.cluster(DistanceMatrix.of(square), inner).toTree(Items.named(names));
  }

  /** Whether any pair has a distance. */
  public boolean hasDistances() {
    return scores.measured().findAny().isPresent();
  }

  /** The only pair, or else the first of those farthest apart; some pair must have a distance. */
  public Focus<H> focus() {
    OptionalInt farthest =
        scores.measured().reduce((a, b) -> scores.distance(b) > scores.distance(a) ? b : a);
    return scores.focus(
        farthest.orElseThrow(
            () -> new InputException("no pair shares enough items to be compared")));
  }

  /**
   * For each pair, each cluster or clade with its match. Clusterings are listed both ways round,
   * and so are the splits that have no partner.
   */
  public ResultTable matches() {
    return new ResultTable(scorer.matchColumns, this::writeMatches);
  }

  private void writeMatches(ResultTable.Sink sink) {
    scores.measured().forEach(at -> forEachMatch(scores.focus(at), one -> sink.row(one.cells)));
  }

  /** The worst matches of the pair in {@link #focus}; among equals, the largest first. */
  public ResultTable worstMatches() {
    List<Match> worst = new ArrayList<>();
    forEachMatch(focus(), match -> keepIfAmongWorst(match, worst));
    return ResultTable.of(scorer.matchColumns, worst.size(), at -> worst.get(at).cells());
  }

  private static void keepIfAmongWorst(Match match, List<Match> worst) {
    int place = worst.size();
    while (place > 0 && MILDER.compare(match, worst.get(place - 1)) > 0) {
      place--;
    }
    if (match.distance() > 0) {
      worst.add(place, match);
    }
    if (worst.size() > WORST_MATCHES) {
      worst.remove(WORST_MATCHES);
    }
  }

  private void forEachMatch(Focus<H> pair, Consumer<Match> action) {
    Named<H> first = new Named<>(names.get(pair.first()), pair.aligned().first());
    Named<H> second = new Named<>(names.get(pair.second()), pair.aligned().second());
    forEachMatch(first, second, pair.comparison().forward(), true, action);
    forEachMatch(second, first, pair.comparison().backward(), !scorer.oneToOne, action);
  }

  private void forEachMatch(
      Named<H> from, Named<H> to, Matches matches, boolean partneredToo, Consumer<Match> action) {
    for (int match = 0; match < matches.count(); match++) {
      inner.checkCancelled();
      int partner = matches.partner(match);
      boolean alone = partner == Matches.NONE;
      if (alone || partneredToo) {
        int size = from.value().size(matches.edge(match));
        @Nullable Object[] cells = {
          from.name(),
          to.name(),
          scorer.describe(from.value(), matches.edge(match)),
          size,
          alone ? null : scorer.describe(to.value(), partner),
          alone ? null : to.value().size(partner),
          matches.distance(match)
        };
        action.accept(new Match(matches.distance(match), size, cells));
      }
    }
  }
}
