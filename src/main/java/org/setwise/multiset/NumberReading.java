package org.setwise.multiset;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.setwise.multiset.NumberSurvey.Tally;
import org.setwise.run.Run;

/**
 * Decides from the stored rows which columns of a numeric group are counts.
 *
 * @param counts the slots of the counts; the rest are measurements
 */
record NumberReading(NumberGroup group, NumberSurvey survey, BitSet counts) {
  /** A column that is zero in no more than this share of the rows is a filled one. */
  private static final double FEW = 0.1;

  /** Columns with this share of the sum would, as counts, decide every distance. */
  private static final double DOMINANT = 0.75;

  /** The least share of zeros among counts that stand beside measurements. */
  private static final double ZEROS_IF_MIXED = 0.75;

  static NumberReading of(NumberGroup group, List<EncodedRow> rows, Run run) {
    return new NumberReading(group, new NumberSurvey(group.columns()), new BitSet())
        .refitted(List.of(), rows, rows.size(), run);
  }

  /** The reading of other rows: these without those gone, and so many new ones last. */
  NumberReading refitted(List<EncodedRow> gone, List<EncodedRow> rows, int added, Run run) {
    NumberSurvey next = new NumberSurvey(survey);
    for (int index = rows.size() - added; index < rows.size(); index++) {
      run.checkCancelled();
      int number = index + 1;
      boolean asCounts = group.use() == NumberUse.COUNTS;
      NumberPart.check(group.columns(), rows.get(index).cells, asCounts, () -> "row " + number);
      next.add(rows.get(index).cells);
    }
    gone.forEach(row -> next.remove(row.cells));
    BitSet nextCounts = countsBy(next);
    return next.knowsRanges() || nextCounts.equals(all())
        ? new NumberReading(group, next, nextCounts)
        : of(group, rows, run);
  }

  List<NumberPart> parts() {
    BitSet measurements = all();
    measurements.andNot(counts);
    List<NumberPart> parts = new ArrayList<>();
    if (!counts.isEmpty()) {
      parts.add(new CountPart(group, group.columns().select(counts)));
    }
    if (!measurements.isEmpty()) {
      parts.add(new MeasurementPart(group, survey, measurements));
    }
    return parts;
  }

  /** Whether no number is negative or a date, and all are whole or at least half are zero. */
  boolean resembleCounts(NumberSurvey numbers) {
    Tally tally = numbers.tally(all());
    return numbers.possibleCounts().equals(all())
        && (tally.fineness() < NumberSurvey.FRACTIONS || tally.zeros() >= 0.5);
  }

  /** See {@link NumberUse#AUTO}. */
  private BitSet countsBy(NumberSurvey numbers) {
    if (group.use() != NumberUse.AUTO) {
      return allIf(group.use() == NumberUse.COUNTS);
    }
    return switch (group.source()) {
      case JOINED -> allIf(numbers.possibleCounts().equals(all()));
      case CHOSEN -> allIf(resembleCounts(numbers));
      case REST -> plainCounts(numbers);
    };
  }

  /** Counts of words, species or purchases are mostly zeros, and on one scale. */
  private BitSet plainCounts(NumberSurvey numbers) {
    BitSet candidates = numbers.possibleCounts();
    BitSet filled = numbers.filled(FEW);
    filled.and(candidates);
    candidates.andNot(filled);
    Tally ofFilled = numbers.tally(filled);
    Tally tally = numbers.tally(candidates);
    boolean standApart =
        ofFilled.sum() >= DOMINANT * (ofFilled.sum() + tally.sum())
            || ofFilled.fineness() > tally.fineness();
    if (!filled.isEmpty() && !standApart) {
      candidates.or(filled);
      tally = numbers.tally(candidates);
    }
    // Beside measurements, columns of 0 and 1 are dummies for labels unless they are very sparse.
    double zerosNeeded =
        candidates.equals(all()) ? 0.5 : tally.mostlyBinary() ? 1 - FEW : ZEROS_IF_MIXED;
    boolean plain = tally.largestSum() < DOMINANT * tally.sum() && tally.zeros() >= zerosNeeded;
    return plain ? candidates : new BitSet();
  }

  private BitSet all() {
    return allIf(true);
  }

  private BitSet allIf(boolean condition) {
    BitSet slots = new BitSet();
    slots.set(0, group.columns().size(), condition);
    return slots;
  }
}
