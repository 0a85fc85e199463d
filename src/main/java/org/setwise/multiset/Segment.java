package org.setwise.multiset;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.run.Run;

/**
 * The inverted index of the stored rows {@code start..start+size-1}, which it numbers from 0.
 *
 * @param start negative once the segment's first rows have been dropped from the stored ones
 * @param parts one for each part of the space, in its order
 */
record Segment(int start, int size, List<PartIndex> parts) {
  /** Few enough rows that a query's sums for them stay in the processor's cache. */
  static final int MAX_ROWS = 8192;

  /** What the segment's rows hold in one part. */
  static final class PartIndex {
    final boolean nominal;
    final Postings counts;

    /** An infinite count for each missing cell, so that capping it gives the query's count. */
    final Postings missing;

    final float[] sizes;

    /** Of measurements, the weight of each row's missing cells; 0 if that is all of them. */
    final float[] missingWeights;

    /** The rows that are missing the whole part. */
    final int[] absent;

    private PartIndex(SpacePart part, MultisetRows rows, int start, int size, Run run) {
      Postings.Builder known = new Postings.Builder();
      Postings.Builder unknown = new Postings.Builder();
      IntStream.Builder absentRows = IntStream.builder();
      Entries entries = new Entries();
      nominal = part instanceof LabelPart;
      sizes = new float[size];
      missingWeights = new float[part instanceof MeasurementPart ? size : 0];
      for (int row = 0; row < size; row++) {
        run.checkCancelled();
        part.list(rows.row(start + row), entries);
        sizes[row] = (float) entries.size();
        if (part instanceof MeasurementPart measurements) {
          Perturbation perturbation = rows.space().measure().perturbation();
          sizes[row] = (float) MeasurementBounds.size(measurements, entries, perturbation);
          missingWeights[row] =
              entries.weight() == 0 ? 0 : (float) (measurements.totalWeight - entries.weight());
        }
        if (entries.weight() == 0) {
          absentRows.add(row);
          continue;
        }
        for (int entry = 0; entry < entries.length(); entry++) {
          if (Double.isNaN(entries.count(entry))) {
            unknown.add(entries.key(entry), row, Double.POSITIVE_INFINITY);
          } else {
            known.add(entries.key(entry), row, entries.count(entry));
          }
        }
      }
      counts = new Postings(known, size);
      missing = new Postings(unknown, size);
      absent = absentRows.build().toArray();
    }
  }

  /** As many rows from the start on as a segment holds. */
  static Segment of(MultisetRows rows, int start, Run run) {
    int size = Math.min(MAX_ROWS, rows.size() - start);
    Stream<SpacePart> parts = rows.space().parts.stream();
    return new Segment(
        start, size, parts.map(part -> new PartIndex(part, rows, start, size, run)).toList());
  }

  int end() {
    return start + size;
  }
}
