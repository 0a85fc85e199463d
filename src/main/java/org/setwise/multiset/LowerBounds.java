package org.setwise.multiset;

import java.util.Arrays;
import java.util.List;

/**
 * For one query, a number for each row of a segment that its distance cannot be below.
 *
 * <p>It is the distance itself, worked out for all rows at once in single precision, with every
 * rounding error allowed for. Multisets that a stored row is missing altogether loosen it, as they
 * count as 0, and so do measurements under an aggregation that is no plain mean.
 */
final class LowerBounds {
  /** Far more than the rounding of a power mean. */
  private static final double POWER_MARGIN = 1 - 1e-5;

  /** More than a distance loses when it is rounded. */
  private static final float ROUNDING = (float) (2 / MutualPerturbation.RESOLUTION);

  private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

  /** What a thread needs for each row of a segment. */
  private static final class Scratch {
    final CountBounds.Scratch arrays = new CountBounds.Scratch();
    final float[] bounds = new float[Segment.MAX_ROWS];
    final float[] leftOut = new float[Segment.MAX_ROWS];
    final double[] forward = new double[Segment.MAX_ROWS];
    final double[] backward = new double[Segment.MAX_ROWS];
  }

  private final Measure measure;
  private final List<SpacePart> parts;
  private final Entries[] query;
  private final double totalWeight;
  private final Scratch scratch = SCRATCH.get();

  LowerBounds(MultisetSpace space, EncodedRow row) {
    measure = space.measure();
    parts = space.parts;
    query = new Entries[parts.size()];
    double total = 0;
    for (int part = 0; part < query.length; part++) {
      query[part] = new Entries();
      parts.get(part).list(row, query[part]);
      total += query[part].weight();
    }
    totalWeight = total;
  }

  /**
   * The bounds, in an array that the thread's next call overwrites. Counts past the range of a
   * float give NaN, which rules nothing out.
   */
  float[] of(Segment segment) {
    boolean oneMultiset =
        parts.size() == 1
            && (parts.get(0) instanceof CountPart || parts.get(0) instanceof WordPart);
    if (measure.aggregator().isLinear() || oneMultiset || totalWeight == 0) {
      average(segment);
    } else {
      aggregate(segment);
    }
    return scratch.bounds;
  }

  private PartBounds bounds(Segment segment, int part) {
    return parts.get(part) instanceof MeasurementPart measurements
        ? new MeasurementBounds(measurements, query[part], segment, part, scratch.arrays)
        : new CountBounds(query[part], segment, part, scratch.arrays);
  }

  private void average(Segment segment) {
    int size = segment.size();
    Arrays.fill(scratch.bounds, 0, size, -ROUNDING);
    boolean anyLeftOut = false;
    for (int part = 0; part < query.length; part++) {
      if (query[part].weight() > 0) {
        PartBounds bounds = bounds(segment, part);
        double share = query[part].weight() / totalWeight;
        bounds.addMeasures(measure.perturbation(), measure.direction(), share, scratch.bounds);
        if (bounds instanceof MeasurementBounds measurements
            && !segment.parts().get(part).missing.isEmpty()) {
          Arrays.fill(scratch.leftOut, 0, anyLeftOut ? 0 : size, 0);
          measurements.addMissingWeights(1 / totalWeight, scratch.leftOut);
          anyLeftOut = true;
        }
      }
    }
    if (anyLeftOut) {
      divideByRest(scratch.bounds, scratch.leftOut, size);
    }
  }

  /** Makes each mean one over the weight that its row is not missing. */
  private static void divideByRest(float[] means, float[] leftOut, int size) {
    for (int row = 0; row < size; row++) {
      means[row] /= 1 - leftOut[row];
    }
  }

  private void aggregate(Segment segment) {
    Aggregator aggregator = measure.aggregator();
    int size = segment.size();
    Arrays.fill(scratch.forward, 0, size, aggregator.start());
    Arrays.fill(scratch.backward, 0, size, aggregator.start());
    for (int part = 0; part < query.length; part++) {
      if (query[part].weight() > 0) {
        PartBounds bounds = bounds(segment, part);
        fold(part, size, bounds, PerturbationDirection.FORWARD, scratch.forward);
        fold(part, size, bounds, PerturbationDirection.BACKWARD, scratch.backward);
      }
    }
    for (int row = 0; row < size; row++) {
      double forward = aggregator.finish(scratch.forward[row], totalWeight);
      double backward = aggregator.finish(scratch.backward[row], totalWeight);
      scratch.bounds[row] =
          (float) (POWER_MARGIN * measure.direction().of(forward, backward)) - ROUNDING;
    }
  }

  /** Adds one part's measures in one direction to each row's aggregation. */
  private void fold(
      int part, int size, PartBounds bounds, PerturbationDirection direction, double[] states) {
    float[] measures = scratch.bounds;
    Arrays.fill(measures, 0, size, 0);
    Aggregator aggregator = measure.aggregator();
    if (!(bounds instanceof MeasurementBounds) || aggregator.isAtLeastMean()) {
      bounds.addMeasures(measure.perturbation(), direction, 1, measures);
    }
    double weight = query[part].weight();
    boolean nominal = parts.get(part) instanceof LabelPart;
    for (int row = 0; row < size; row++) {
      if (nominal) {
        // The mean of measures that are each 1/2 or 0 tells how many there are of either.
        double different = 2 * measures[row] * weight;
        states[row] = aggregator.addSingleValues(states[row], different, weight - different);
      } else {
        states[row] = aggregator.add(states[row], weight, measures[row]);
      }
    }
  }
}
