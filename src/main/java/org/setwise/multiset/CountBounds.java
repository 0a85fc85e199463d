package org.setwise.multiset;

import java.util.Arrays;

/**
 * One part of a query against every row of a segment: the sizes a, b and c of {@link Perturbation},
 * and from them a lower bound of each row's measure. The loops are short and plain so that the JIT
 * vectorises them.
 */
final class CountBounds implements PartBounds {
  /** More than the error of counts too small for a float. */
  private static final float UNDERFLOW = 1e-30f;

  /** Arrays with an element for each row of a segment, for one instance at a time. */
  static final class Scratch {
    final float[] common = new float[Segment.MAX_ROWS];
    final float[] leftOutOfQuery = new float[Segment.MAX_ROWS];
    private final float[] leftOutOfRow = new float[Segment.MAX_ROWS];
    private final float[] numerators = new float[Segment.MAX_ROWS];
    private final float[] denominators = new float[Segment.MAX_ROWS];
  }

  private final Entries query;
  private final Segment.PartIndex index;
  private final Scratch scratch;
  private final int size;
  private final boolean anyMissing;

  /** The rounding error of a numerator or denominator, as a share of both whole sizes. */
  private final float error;

  /** Walks the postings of the query's keys. */
  CountBounds(Entries query, Segment segment, int part, Scratch scratch) {
    this.query = query;
    this.index = segment.parts().get(part);
    this.scratch = scratch;
    size = segment.size();
    error = ERROR_PER_TERM * (float) (query.length() + segment.parts().size() + OTHER_TERMS);
    anyMissing = query.missing() > 0 || !index.missing.isEmpty();
    Arrays.fill(scratch.common, 0, size, 0);
    if (anyMissing) {
      Arrays.fill(scratch.leftOutOfQuery, 0, size, 0);
      Arrays.fill(scratch.leftOutOfRow, 0, size, 0);
    }
    for (int entry = 0; entry < query.length(); entry++) {
      float count = (float) query.count(entry);
      if (Float.isNaN(count)) {
        index.counts.addCapped(query.key(entry), Float.POSITIVE_INFINITY, scratch.leftOutOfRow);
      } else {
        index.counts.addCapped(query.key(entry), count, scratch.common);
        index.missing.addCapped(query.key(entry), count, scratch.leftOutOfQuery);
      }
    }
  }

  @Override
  public void addMeasures(
      Perturbation perturbation, PerturbationDirection direction, double share, float[] sums) {
    float forward = (float) direction.of(1, 0);
    float backward = (float) direction.of(0, 1);
    if (index.nominal) {
      float perColumn = (forward + backward) / 2;
      combine(perColumn, perColumn, -perColumn, -1, scratch.numerators);
      Arrays.fill(scratch.denominators, 0, size, (float) query.weight());
    } else {
      combine(forward, backward, -(forward + backward), -1, scratch.numerators);
      combine(1, 1, (float) (perturbation.commonTimes() - 2), 1, scratch.denominators);
    }
    for (int row : index.absent) {
      scratch.numerators[row] = 0;
    }
    addQuotients(scratch.numerators, scratch.denominators, size, (float) share, sums);
  }

  /** Sets each row's element to a sum of multiples of a, b, c and the largest rounding error. */
  private void combine(float ofA, float ofB, float ofC, float ofError, float[] out) {
    float constant = (ofA + ofError * error) * (float) query.size() + ofError * UNDERFLOW;
    setSums(constant, ofB + ofError * error, index.sizes, ofC, scratch.common, size, out);
    if (anyMissing) {
      subtract(ofA, scratch.leftOutOfQuery, size, out);
      subtract(ofB, scratch.leftOutOfRow, size, out);
    }
  }

  private static void setSums(
      float constant, float ofX, float[] x, float ofY, float[] y, int size, float[] out) {
    for (int row = 0; row < size; row++) {
      out[row] = constant + ofX * x[row] + ofY * y[row];
    }
  }

  static void subtract(float factor, float[] x, int size, float[] out) {
    for (int row = 0; row < size; row++) {
      out[row] -= factor * x[row];
    }
  }

  private static void addQuotients(float[] x, float[] y, int size, float factor, float[] sums) {
    for (int row = 0; row < size; row++) {
      sums[row] += factor * Math.max(x[row] / y[row], 0);
    }
  }
}
