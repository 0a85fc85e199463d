package org.setwise.multiset;

import java.util.Arrays;

/**
 * Lower bounds of the measures between a query's measurements and those of every row of a segment,
 * added up a column at a time.
 *
 * <p>A query that is zero in most columns starts from each row's measure from a row of zeros, which
 * the index holds as its size, and corrects that in the columns that the query has.
 */
final class MeasurementBounds implements PartBounds {
  /**
   * One column's weighted measure, {@code (slope d + offset) / (damping d + 1)} for a stored
   * position at the distance d from the centre.
   */
  record Curve(float centre, float slope, float offset, float damping) {
    float at(float position) {
      float difference = Math.abs(position - centre);
      return (slope * difference + offset) / (damping * difference + 1);
    }

    /** As {@link Postings#addCurve}, for a full column. */
    float addAll(float[] column, int size, float error, float[] sums) {
      if (damping == 0) {
        addLine(column, centre, slope, size, sums);
        return offset;
      }
      // As a constant less a hyperbola, the curve takes the fewest operations.
      float ceiling = slope / damping;
      subtractHyperbola(column, centre, (ceiling - offset) / damping, 1 / damping, size, sums);
      return ceiling - error * Math.abs(ceiling);
    }
  }

  private final MeasurementPart part;
  private final Entries query;
  private final Segment.PartIndex index;
  private final int size;
  private final float[] measures;
  private final float[] leftOut;
  private final boolean sparse;

  /** The columns to visit, and the query's position in each. */
  private final int[] keys;

  private final double[] positions;

  /** The rounding error of a sum, as a share of its largest value. */
  private final float error;

  MeasurementBounds(
      MeasurementPart part, Entries query, Segment segment, int at, CountBounds.Scratch scratch) {
    this.part = part;
    this.query = query;
    this.index = segment.parts().get(at);
    this.size = segment.size();
    this.measures = scratch.common;
    this.leftOut = scratch.leftOutOfQuery;
    sparse = 2 * query.length() < part.size();
    keys = new int[sparse ? query.length() : part.size()];
    positions = new double[keys.length];
    Arrays.setAll(keys, place -> sparse ? query.key(place) : place);
    for (int entry = 0; entry < query.length(); entry++) {
      positions[sparse ? entry : query.key(entry)] = query.count(entry);
    }
    error = ERROR_PER_TERM * (float) (2 * keys.length + segment.parts().size() + OTHER_TERMS);
  }

  /** A stored row's size: the weighted sum of its measures, one way, from the position 0. */
  static double size(MeasurementPart part, Entries row, Perturbation perturbation) {
    double sum = 0;
    for (int entry = 0; entry < row.length(); entry++) {
      if (!Double.isNaN(row.count(entry))) {
        sum += part.weight(row.key(entry)) * perturbation.ofDifference(Math.abs(row.count(entry)));
      }
    }
    return sum;
  }

  @Override
  public void addMeasures(
      Perturbation perturbation, PerturbationDirection direction, double share, float[] sums) {
    // No partial sum passes three times the row's size and the query's own.
    float ofSize = (float) direction.of(1, 1) * ((sparse ? 1 : 0) - 3 * error);
    setMultiples(ofSize, index.sizes, size, measures);
    if (!index.missing.isEmpty()) {
      Arrays.fill(leftOut, 0, size, 0);
    }
    float constant = 0;
    for (int place = 0; place < keys.length; place++) {
      int key = keys[place];
      if (sparse) {
        constant +=
            index.counts.addCurve(key, curve(key, 0, -1, perturbation, direction), error, measures);
      }
      if (!Double.isNaN(positions[place])) {
        Curve curve = curve(key, positions[place], 1, perturbation, direction);
        constant += index.counts.addCurve(key, curve, error, measures) - error * curve.at(0);
        // A missing cell has just been taken for the position 0.
        index.missing.addCapped(key, curve.at(0), leftOut);
      }
    }
    if (!index.missing.isEmpty()) {
      CountBounds.subtract(1, leftOut, size, measures);
    }
    for (int row : index.absent) {
      measures[row] = Float.NEGATIVE_INFINITY;
    }
    addPositive((float) (share / query.weight()), measures, constant, size, sums);
  }

  /** Adds to each row's sum at most this multiple of the weight that the row alone is missing. */
  void addMissingWeights(double factor, float[] sums) {
    Arrays.fill(leftOut, 0, size, 0);
    for (int entry = 0; entry < query.length(); entry++) {
      if (Double.isNaN(query.count(entry))) {
        index.missing.addCapped(query.key(entry), (float) part.weight(query.key(entry)), leftOut);
      }
    }
    CountBounds.subtract((float) factor * (error - 1), index.missingWeights, size, sums);
    CountBounds.subtract((float) factor, leftOut, size, sums);
  }

  /**
   * A query that lies e beyond the range has d + e of its own, a stored cell at d from that end of
   * the range has d, and they share 1 - d.
   */
  private Curve curve(
      int key,
      double position,
      int sign,
      Perturbation perturbation,
      PerturbationDirection direction) {
    double centre = part.clamp(key, position);
    double beyond = Math.abs(position - centre);
    double denominator = perturbation.commonTimes() + beyond;
    double weight = sign * part.weight(key) / denominator;
    return new Curve(
        (float) centre,
        (float) (weight * direction.of(1, 1)),
        (float) (weight * direction.of(beyond, 0)),
        (float) ((2 - perturbation.commonTimes()) / denominator));
  }

  private static void addLine(float[] x, float centre, float slope, int size, float[] sums) {
    for (int row = 0; row < size; row++) {
      sums[row] += slope * Math.abs(x[row] - centre);
    }
  }

  private static void subtractHyperbola(
      float[] x, float centre, float scale, float shift, int size, float[] sums) {
    for (int row = 0; row < size; row++) {
      sums[row] -= scale / (Math.abs(x[row] - centre) + shift);
    }
  }

  private static void setMultiples(float factor, float[] x, int size, float[] out) {
    for (int row = 0; row < size; row++) {
      out[row] = factor * x[row];
    }
  }

  private static void addPositive(float factor, float[] x, float constant, int size, float[] sums) {
    for (int row = 0; row < size; row++) {
      sums[row] += factor * Math.max(x[row] + constant, 0);
    }
  }
}
