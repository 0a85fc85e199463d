package org.setwise.analysis;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonResult.Focus;
import org.setwise.hypergraph.Alignment;
import org.setwise.hypergraph.Chance;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.Hypergraph;
import org.setwise.hypergraph.Measure;
import org.setwise.run.Heap;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Numbers;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** The numbers for every pair that is compared: all pairs, or the reference with each other. */
final class PairScores<H extends Hypergraph<H>> {
  /** The most inputs whose every pair is compared. */
  static final int MAX_INPUTS = 20_000;

  /** With more pairs than this, a matching is not kept but found again when it is asked for. */
  private static final int KEPT_MATCHINGS = 32;

  private static final int NAME_COLUMNS = 2;

  private final ComparisonInputs<H> inputs;
  private final PairScorer<H> scorer;
  private final ComparisonOptions options;
  private final List<String> names;
  private final List<ResultColumn> columns;
  private final int[] firsts;
  private final int[] seconds;
  private final double[][] scores; // by column from the distance on, then by pair
  private final AtomicReferenceArray<@Nullable Focus<H>> kept =
      new AtomicReferenceArray<>(KEPT_MATCHINGS);
  private final Run inner;

  PairScores(ComparisonInputs<H> inputs, PairScorer<H> scorer, ComparisonOptions options, Run run) {
    this.inputs = inputs;
    this.scorer = scorer;
    this.options = options;
    names = inputs.names();
    columns = PairScorer.columns(scorer.companions, options);
    inner = run.inner();
    int count = inputs.reference() >= 0 ? names.size() - 1 : allPairs();
    firsts = new int[count];
    seconds = new int[count];
    scores = new double[columns.size() - NAME_COLUMNS][count];
    listPairs();
    scoreAll(run);
  }

  private int allPairs() {
    String advice = "compare each with one, by --reference";
    String what = "comparing every pair of " + Numbers.grouped(names.size());
    if (names.size() > MAX_INPUTS) {
      throw new InputException(
          what + " is past the limit of " + Numbers.grouped(MAX_INPUTS) + ": " + advice);
    }
    int count = names.size() * (names.size() - 1) / 2;
    Heap.require((double) count * Double.BYTES * columns.size(), what, advice);
    return count;
  }

  private void listPairs() {
    int pair = 0;
    for (int one = 0; one < names.size(); one++) {
      if (inputs.reference() < 0) {
        for (int other = one + 1; other < names.size(); other++) {
          firsts[pair] = one;
          seconds[pair++] = other;
        }
      } else if (one != inputs.reference()) {
        firsts[pair] = inputs.reference();
        seconds[pair++] = one;
      }
    }
  }

  /** The threads share the pairs, or else the shuffles where those are more. */
  private void scoreAll(Run run) {
    if (options.permutations() > count()) {
      for (int pair = 0; pair < count(); pair++) {
        score(pair, run, run);
      }
      return;
    }
    run.forEach("comparing", count(), pair -> score(pair, run, inner));
  }

  private void score(int pair, Run run, Run shuffling) {
    Alignment<H> aligned = inputs.align(firsts[pair], seconds[pair]);
    Measure measure = inputs.measure(aligned);
    double[] companions = new double[scorer.companions.size()];
    Comparison comparison =
        scorer.score(aligned.first(), aligned.second(), measure, companions, run);
    scores[0][pair] = comparison.distance();
    for (int column = 0; column < companions.length; column++) {
      scores[1 + column][pair] = companions[column];
    }
    if (options.permutations() > 0) {
      Chance chance =
          Chance.of(
              aligned.second(),
              comparison.distance(),
              shuffled -> scorer.compare(aligned.first(), shuffled, measure, inner).distance(),
              options.permutations(),
              options.seed(),
              shuffling);
      scores[1 + companions.length][pair] = chance.expected();
      scores[2 + companions.length][pair] = chance.pValue();
    }
    if (count() <= KEPT_MATCHINGS) {
      kept.set(pair, new Focus<>(firsts[pair], seconds[pair], aligned, comparison));
    }
  }

  int count() {
    return firsts.length;
  }

  double distance(int pair) {
    return scores[0][pair];
  }

  /** The pair of two different inputs, in either order, or -1 if they were not compared. */
  int pairOf(int one, int other) {
    int low = Math.min(one, other);
    int high = Math.max(one, other);
    if (inputs.reference() < 0) {
      return low * (2 * names.size() - low - 1) / 2 + high - low - 1;
    }
    if (low == inputs.reference()) {
      return high - 1;
    }
    return high == inputs.reference() ? low : -1;
  }

  Focus<H> focus(int pair) {
    Focus<H> known = count() <= KEPT_MATCHINGS ? kept.get(pair) : null;
    if (known != null) {
      return known;
    }
    Alignment<H> aligned = inputs.align(firsts[pair], seconds[pair]);
    Comparison comparison =
        scorer.compare(aligned.first(), aligned.second(), inputs.measure(aligned), inner);
    return new Focus<>(firsts[pair], seconds[pair], aligned, comparison);
  }

  ResultTable table() {
    return new ResultTable(
        columns,
        sink -> {
          for (int pair = 0; pair < count(); pair++) {
            sink.row(row(pair));
          }
        });
  }

  private Object[] row(int pair) {
    Object[] cells = new Object[columns.size()];
    cells[0] = names.get(firsts[pair]);
    cells[1] = names.get(seconds[pair]);
    for (int column = NAME_COLUMNS; column < cells.length; column++) {
      double value = scores[column - NAME_COLUMNS][pair];
      boolean whole = columns.get(column).type() == ResultColumn.Type.INTEGER;
      cells[column] = whole ? (Object) (int) value : (Object) value;
    }
    return cells;
  }
}
