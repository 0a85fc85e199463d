package org.setwise.search;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.setwise.internal.TopK;
import org.setwise.internal.TopK.Ranking;
import org.setwise.run.Run;

/**
 * Finds every row's nearest other rows by cosine, through an inverted index.
 *
 * <p>Reading all the postings of all a row's terms is exact, but takes quadratic time on text,
 * where a few words are in most rows. So each row has a budget of postings, and spends it first on
 * the terms with the most weight for each posting. The rows with the highest sums over those terms
 * then have their cosines computed in full. The answer is exact for a row whose postings fit the
 * budget; for another a neighbour may be missed, but no cosine is wrong.
 */
final class CosineIndex {
  private static final int CANDIDATES_PER_NEIGHBOUR = 10;
  private static final int ROWS_PER_REPORT = 64;

  private final SparseRows vectors;

  /** For each term the rows that hold it, heaviest first, and their weights. */
  private final SparseRows postings;

  CosineIndex(SparseRows vectors, Run run) {
    this.vectors = vectors;
    postings = vectors.transpose(run);
    run.forEach(
        postings.rows(), term -> sortHeaviestFirst(postings.columns(term), postings.values(term)));
  }

  /**
   * Each row's k nearest others among those that share a term with it; ties go to the earlier row.
   *
   * @param budget the most postings to read for one row
   */
  SparseRows linkAll(int k, int budget, Run run) {
    int rows = vectors.rows();
    int[][] nearest = new int[rows][];
    float[][] cosines = new float[rows][];
    AtomicLong done = new AtomicLong();
    run.forRanges(
        rows,
        (from, to) -> {
          Scan scan = new Scan();
          for (int row = from; row < to; row++) {
            Ranking found = scan.nearest(row, k, budget);
            nearest[row] = found.items();
            cosines[row] = new float[nearest[row].length];
            for (int rank = 0; rank < nearest[row].length; rank++) {

              cosines[row][rank] = (float) -found.keys()[rank];
            }
            if (row % ROWS_PER_REPORT == 0) {
              run.progress("finding neighbours", done.getAndAdd(ROWS_PER_REPORT), rows);
            }
          }
        });
    return new SparseRows(rows, nearest, cosines);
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
    private final float[] dense = new float[vectors.width()];
    private int touchedCount;

    Ranking nearest(int row, int k, int budget) {
      int[] terms = vectors.columns(row).clone();
      float[] worth = new float[terms.length];
      for (int at = 0; at < terms.length; at++) {
        dense[terms[at]] = vectors.values(row)[at];
        worth[at] = dense[terms[at]] / postings.columns(terms[at]).length;
      }
      sortHeaviestFirst(terms, worth);
      int left = budget;
      for (int term : terms) {
        int read = Math.min(left, postings.columns(term).length);
        accumulate(term, read);
        left -= read;
      }
      partial[row] = 0;
      int wanted = left > 0 ? k : k * CANDIDATES_PER_NEIGHBOUR;

      TopK nearest = new TopK(k);
      for (int candidate : candidates(wanted)) {
        nearest.offer(candidate, -cosine(candidate));
      }
      for (int term : terms) {
        dense[term] = 0;
      }
      return nearest.firstK();
    }

    private void accumulate(int term, int read) {
      int[] rows = postings.columns(term);
      float[] weights = postings.values(term);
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

    /** The rows with the highest partial sums. Clears the sums. */
    private int[] candidates(int wanted) {
      TopK best = new TopK(wanted);
      float least = Float.MIN_VALUE;
      for (int at = 0; at < touchedCount; at++) {
        int other = touched[at];
        if (partial[other] >= least) {
          best.offer(other, -partial[other]);
          least = Math.max(least, (float) -best.limit());
        }
        partial[other] = 0;
      }
      touchedCount = 0;
      return best.firstK().items();
    }

    private float cosine(int other) {
      int[] terms = vectors.columns(other);
      float[] weights = vectors.values(other);
      float sum = 0;
      for (int at = 0; at < terms.length; at++) {
        sum += dense[terms[at]] * weights[at];
      }
      return sum;
    }
  }
}
