package org.setwise.search;

import org.setwise.internal.TopK;

/** The documents at the head of a ranking, to which the costly steps of a search are kept. */
final class TopDocuments {
  /** How many there are, besides those that nearly tie with the last. */
  private static final int COUNT = 1000;

  /** Dropping these last bits of a float leaves it within 7%. */
  private static final int FINE_BITS = 19;

  private TopDocuments() {}

  /** The documents with the highest scores above 0. Their keys are the negated scores. */
  static TopK best(float[] scores, int count) {
    TopK best = new TopK(count);
    float least = Float.MIN_VALUE;
    for (int doc = 0; doc < scores.length; doc++) {
      if (scores[doc] >= least) {
        best.offer(doc, -scores[doc]);
        least = Math.max(least, (float) -best.limit());
      }
    }
    return best;
  }

  /**
   * The least score, above 0, of a top document. A histogram finds it: with {@link TopK}, a search
   * is more than a fifth slower.
   */
  static float threshold(float[] scores) {
    int[] counts = new int[(Integer.MAX_VALUE >> FINE_BITS) + 1];
    for (float score : scores) {
      if (score > 0) {
        counts[Float.floatToRawIntBits(score) >> FINE_BITS]++;
      }
    }
    int bin = counts.length - 1;
    for (int above = 0; bin > 1 && above + counts[bin] < COUNT; bin--) {
      above += counts[bin];
    }
    return Float.intBitsToFloat(bin << FINE_BITS);
  }
}
