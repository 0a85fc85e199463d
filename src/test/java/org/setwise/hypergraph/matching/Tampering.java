package org.setwise.hypergraph.matching;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.setwise.run.Run;

/** Puts the solver into states that it would not reach by itself. */
public final class Tampering {
  private Tampering() {}

  /** Solves a problem by shortest paths alone, from random prices. */
  public static Assignment solvedFromRandomPrices(Assignment problem, Random random) {
    CladeOverlaps overlaps = problem.overlaps;
    Arrays.setAll(problem.prices.values, column -> random.nextInt(4) / 4.0);
    int[] rows =
        IntStream.range(0, overlaps.rowCount())
            .flatMap(row -> IntStream.generate(() -> row).limit(overlaps.rowCopies(row)))
            .toArray();
    CandidateLists lists = new CandidateLists(overlaps, problem.prices);
    new ShortestPaths(overlaps, lists, problem.slots, problem.prices).assignAll(rows, Run.single());
    return problem;
  }

  /** Lowers the similarity of the first matched pair. */
  public static void worsen(Assignment solved, double loss) {
    solved.slots.similarities[0] -= loss;
  }
}
