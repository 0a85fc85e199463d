package org.setwise.neighbours;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.setwise.run.Run;

/**
 * Finds every row's nearest other rows by cosine, through an inverted index.
 *
 * <p>Reading all the postings of all a row's terms is exact, but takes quadratic time on text,
 * where a few words are in most rows. So each row has a budget of postings, and spends it first on
 * the terms with the most weight for each posting. The rows that lead on those terms then have
 * their cosines computed in full. The answer is exact for a row whose postings fit the budget; for
 * another a neighbour may be missed, but no cosine is wrong.
 */
public final class CosineIndex {
  private static final int CANDIDATES_PER_NEIGHBOUR = 10;
  private static final int ROWS_PER_REPORT = 64;

  private final UnitVectors vectors;

  /** For each term the rows that hold it, heaviest first, and their weights. */
  private final int[][] postings;

  private final float[][] postingWeights;

  public CosineIndex(UnitVectors vectors, Run run) {
    this.vectors = vectors;
    int[] free = new int[vectors.dimensions()];
    for (int row = 0; row < vectors.rows(); row++) {
      for (int term : vectors.terms(row)) {
        free[term]++;
      }
    }
    postings = new int[free.length][];
    postingWeights = new float[free.length][];
    Arrays.setAll(postings, term -> new int[free[term]]);
    Arrays.setAll(postingWeights, term -> new float[free[term]]);
    for (int row = 0; row < vectors.rows(); row++) {
      run.checkCancelled();
      int[] terms = vectors.terms(row);
      for (int at = 0; at < terms.length; at++) {
        int slot = --free[terms[at]];
        postings[terms[at]][slot] = row;
        postingWeights[terms[at]][slot] = vectors.weights(row)[at];
      }
    }
    run.forEach(free.length, term -> sortHeaviestFirst(postings[term], postingWeights[term]));
  }

  /**
   * Each row's k nearest others among those that share a term with it; ties go to the earlier row.
   *
   * @param budget the most postings to read for one row
   */
  public CosineLinks linkAll(int k, int budget, Run run) {
    int rows = vectors.rows();
    int[][] nearest = new int[rows][];
    float[][] cosines = new float[rows][];
    AtomicLong done = new AtomicLong();
    run.forRanges(
        rows,
        (from, to) -> {
          Scan scan = new Scan();
          for (int row = from; row < to; row++) {
            Neighbours found = scan.nearest(row, k, budget);
            nearest[row] = new int[found.size()];
            cosines[row] = new float[nearest[row].length];
            for (int rank = 0; rank < nearest[row].length; rank++) {
              nearest[row][rank] = found.row(rank);
              cosines[row][rank] = (float) -found.distance(rank);
            }
            if (row % ROWS_PER_REPORT == 0) {
              run.progress("finding neighbours", done.getAndAdd(ROWS_PER_REPORT), rows);
            }
          }
        });
    return new CosineLinks(nearest, cosines);
  }

  /** Sorts items by positive keys, largest first and then by item, and the keys with them. */
  private static void sortHeaviestFirst(int[] items, float[] keys) {
    long[] pairs = new long[items.length];
    Arrays.setAll(pairs, at -> (long) -Float.floatToRawIntBits(keys[at]) << 32 | items[at]);
    Arrays.sort(pairs);
    for (int at = 0; at < pairs.length; at++) {
      items[at] = (int) pairs[at];
      keys[at] = Float.intBitsToFloat((int) -(pairs[at] >> 32));
    }
  }

  /** One thread's scratch space, which is all zeros between rows. */
  private final class Scan {
    private final float[] partial = new float[vectors.rows()];
    private final int[] touched = new int[vectors.rows() + 1];
    private final float[] dense = new float[vectors.dimensions()];
    private int touchedCount;

    Neighbours nearest(int row, int k, int budget) {
      int[] terms = vectors.terms(row).clone();
      float[] worth = new float[terms.length];
      for (int at = 0; at < terms.length; at++) {
        dense[terms[at]] = vectors.weights(row)[at];
        worth[at] = dense[terms[at]] / postings[terms[at]].length;
      }
      sortHeaviestFirst(terms, worth);
      int left = budget;
      for (int term : terms) {
        int read = Math.min(left, postings[term].length);
        accumulate(term, read);
        left -= read;
      }
      partial[row] = 0;
      int wanted = left > 0 ? k : k * CANDIDATES_PER_NEIGHBOUR;
      Neighbours leaders = leaders(wanted);
      Nearest nearest = new Nearest(k);
      for (int rank = 0; rank < leaders.size(); rank++) {
        nearest.offer(leaders.row(rank), -cosine(leaders.row(rank)));
      }
      for (int term : terms) {
        dense[term] = 0;
      }
      return nearest.firstK();
    }

    private void accumulate(int term, int read) {
      int[] rows = postings[term];
      float[] weights = postingWeights[term];
      float weight = dense[term];
      int count = touchedCount;
      for (int at = 0; at < read; at++) {
        int other = rows[at];
        float sum = partial[other];
        // Counts a first touch without a branch, which would be mispredicted half of the time.
        touched[count] = other;
        count += (Float.floatToRawIntBits(sum) - 1) >>> 31;
        partial[other] = sum + weight * weights[at];
      }
      touchedCount = count;
    }

    private Neighbours leaders(int wanted) {
      Nearest leaders = new Nearest(wanted);
      float least = Float.MIN_VALUE;
      for (int at = 0; at < touchedCount; at++) {
        int other = touched[at];
        if (partial[other] >= least) {
          leaders.offer(other, -partial[other]);
          least = Math.max(least, (float) -leaders.limit());
        }
        partial[other] = 0;
      }
      touchedCount = 0;
      return leaders.firstK();
    }

    private float cosine(int other) {
      int[] terms = vectors.terms(other);
      float[] weights = vectors.weights(other);
      float sum = 0;
      for (int at = 0; at < terms.length; at++) {
        sum += dense[terms[at]] * weights[at];
      }
      return sum;
    }
  }
}
