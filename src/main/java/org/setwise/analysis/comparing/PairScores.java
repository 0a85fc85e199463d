package org.setwise.analysis.comparing;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult.Focus;
import org.setwise.analysis.comparing.PairScorer.Pair;
import org.setwise.hypergraph.Alignment;
import org.setwise.hypergraph.Chance;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.Hypergraph;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.options.Message;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** The numbers for every pair that is compared: all pairs, or the reference with each other. */
public final class PairScores<H extends Hypergraph<H>> {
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

  public PairScores(
      ComparisonInputs<H> inputs, PairScorer<H> scorer, ComparisonOptions options, Run run) {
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
    long missing = count - measured().count();
    if (missing > 0) {
      String pairs = Numbers.counted(missing, "pair shares", "pairs share");
      run.note(
          "%s fewer than %s items, too few to differ: the distance is missing",
          pairs, scorer.fewestItems());
    }
  }

  private int allPairs() {
    Message advice = Message.of("compare each with one, by %s", ComparisonOptions.REFERENCE);
    String what = "comparing every pair of " + Numbers.grouped(names.size());
    if (names.size() > MAX_INPUTS) {
      throw InputException.of(
          "%s is past the limit of %s: %s", what, Numbers.grouped(MAX_INPUTS), advice);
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
    Optional<Pair<H>> found = inputs.pair(firsts[pair], seconds[pair]);
    int items = found.map(both -> both.first().items().size()).orElse(0);
    double[] companions = new double[scorer.companions.size()];
    Arrays.fill(companions, Double.NaN);
    Arrays.stream(scores).forEach(column -> column[pair] = Double.NaN);
    scorer.count(items, companions);
    if (found.isPresent() && !inputs.sharesTooFew(firsts[pair], seconds[pair], items)) {
      Pair<H> both = found.get();
      Comparison comparison =
          scorer.score(both.first(), both.second(), both.measure(), companions, run);
      scores[0][pair] = comparison.distance();
      if (options.permutations() > 0) {
        testAgainstChance(pair, both, shuffling);
      }
      if (count() <= KEPT_MATCHINGS) {
        kept.set(pair, focus(pair, both, comparison));
      }
    }
    for (int column = 0; column < companions.length; column++) {
      scores[1 + column][pair] = companions[column];
    }
  }

  private void testAgainstChance(int pair, Pair<H> both, Run run) {
    ToDoubleFunction<H> distance =
        shuffled -> scorer.compare(both.first(), shuffled, both.measure(), inner).distance();
    Chance chance =
        Chance.of(
            both.second(), distance(pair), distance, options.permutations(), options.seed(), run);
    scores[scores.length - 2][pair] = chance.expected();
    scores[scores.length - 1][pair] = chance.pValue();
  }

  public int count() {
    return firsts.length;
  }

  /** The pairs that have a distance. */
  public IntStream measured() {
    return IntStream.range(0, count()).filter(pair -> !Double.isNaN(distance(pair)));
  }

  public double distance(int pair) {
    return scores[0][pair];
  }

  /** The pair of two different inputs, in either order, or -1 if they were not compared. */
  public int pairOf(int one, int other) {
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

  /** A pair that has a distance, with its matching. */
  public Focus<H> focus(int pair) {
    Focus<H> known = count() <= KEPT_MATCHINGS ? kept.get(pair) : null;
    if (known != null) {
      return known;
    }
    Pair<H> both = inputs.pair(firsts[pair], seconds[pair]).orElseThrow();
    return focus(pair, both, scorer.compare(both.first(), both.second(), both.measure(), inner));
  }

  private Focus<H> focus(int pair, Pair<H> both, Comparison comparison) {
    return new Focus<>(
        firsts[pair], seconds[pair], new Alignment<>(both.first(), both.second()), comparison);
  }

  public ResultTable table() {
    return ResultTable.of(columns, count(), this::row);
  }

  private @Nullable Object[] row(int pair) {
    @Nullable Object[] cells = new Object[columns.size()];
    cells[0] = names.get(firsts[pair]);
    cells[1] = names.get(seconds[pair]);
    for (int column = NAME_COLUMNS; column < cells.length; column++) {
      double value = scores[column - NAME_COLUMNS][pair];
      cells[column] =
          switch (columns.get(column).type()) {
            case INTEGER -> Double.isNaN(value) ? null : Integer.valueOf((int) value);
            case FLAG -> value > 0;
            default -> value;
          };
    }
    return cells;
  }
}
