package org.setwise.multiset;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.run.Run;
import org.setwise.table.Row;

/**
 * Reads rows as objects, and compares them. It is fitted to stored rows, through {@link
 * MultisetRows}, and never changed by a query. Immutable, and safe to share between threads.
 *
 * <p>A cell that either row is missing is left out of both, and a multiset with no cell left is
 * left out of the aggregation.
 */
public final class MultisetSpace {
  private static final WordBag[] NO_TEXTS = {};

  private final Measure measure;
  private final List<NumberReading> readings;
  private final NumberPart[] numbers;
  private final LabelPart[] labels;
  private final WordPart[] texts;
  final List<SpacePart> parts;

  MultisetSpace(
      Measure measure, List<NumberReading> readings, LabelPart[] labels, WordPart[] texts) {
    this.measure = measure;
    this.readings = readings;
    this.numbers =
        readings.stream().flatMap(each -> each.parts().stream()).toArray(NumberPart[]::new);
    this.labels = labels;
    this.texts = texts;
    this.parts = Stream.<SpacePart[]>of(numbers, labels, texts).flatMap(Stream::of).toList();
  }

  /** This space fitted to other rows: its own without those gone, and so many new ones last. */
  MultisetSpace refitted(List<EncodedRow> gone, List<EncodedRow> rows, int added, Run run) {
    List<NumberReading> refitted =
        readings.stream().map(each -> each.refitted(gone, rows, added, run)).toList();
    return new MultisetSpace(measure, refitted, labels, texts);
  }

  public Measure measure() {
    return measure;
  }

  List<NumberPart> numberParts() {
    return List.of(numbers);
  }

  /** The names of the numeric columns that are read as counts. */
  public List<String> counts() {
    return columnsOf(CountPart.class);
  }

  /** The names of the numeric columns that are read as measurements. */
  public List<String> measurements() {
    return columnsOf(MeasurementPart.class);
  }

  private List<String> columnsOf(Class<? extends NumberPart> kind) {
    return Stream.of(numbers)
        .filter(kind::isInstance)
        .flatMap(part -> part.columns.names().stream())
        .toList();
  }

  /** Whether in each group no number is negative or a date, and all are whole or half are zero. */
  public boolean numbersResembleCounts() {
    return readings.stream().allMatch(each -> each.resembleCounts(each.survey()));
  }

  /** The names of an object's multisets. */
  public List<String> names() {
    return parts.stream().flatMap(part -> part.names().stream()).toList();
  }

  /** Whether a space of the same multisets gives every cell the same count as this one. */
  boolean countsLike(MultisetSpace other) {
    return numbers.length == other.numbers.length
        && IntStream.range(0, numbers.length)
            .allMatch(at -> numbers[at].countsLike(other.numbers[at]));
  }

  /** Prepares a row of the fitted schema. Its numbers are not copied, and must not change. */
  public EncodedRow encode(Row row) {
    WordBag[] words = texts.length == 0 ? NO_TEXTS : new WordBag[texts.length];
    for (int text = 0; text < words.length; text++) {
      words[text] = texts[text].words(row);
    }
    return new EncodedRow(row, words);
  }

  /**
   * Throws an input error if the row holds a negative count or an infinite number.
   *
   * @param place what the message calls the row, such as "query 3"
   */
  public void check(Row row, String place) {
    for (NumberPart part : numbers) {
      part.check(row, place);
    }
  }

  /** Compares two rows in time linear in their stored cells. */
  public MutualPerturbation compare(EncodedRow first, EncodedRow second) {
    MutualPerturbation comparison = new MutualPerturbation(measure);
    for (NumberPart part : numbers) {
      part.compare(first.cells, second.cells, comparison);
    }
    for (LabelPart part : labels) {
      part.compare(first.cells, second.cells, comparison);
    }
    for (int text = 0; text < texts.length; text++) {
      texts[text].compare(first.words(text), second.words(text), comparison);
    }
    return comparison;
  }

  /** The distance in the measure's direction. */
  public double distance(EncodedRow first, EncodedRow second) {
    return compare(first, second).distance();
  }

  /** The first row's perturbation of the second: its multisets follow {@link #names}. */
  public Description<String> perturbation(EncodedRow first, EncodedRow second) {
    return describe(first, second).minus(describe(second, first));
  }

  private Description<String> describe(EncodedRow row, EncodedRow other) {
    return new Description<>(
        parts.stream().flatMap(part -> part.describe(row, other).stream()).toList());
  }
}
