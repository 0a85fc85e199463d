package org.setwise.rules;

import java.util.List;
import org.setwise.table.Field;

/**
 * One test of one cell, such as {@code age <= 30} or {@code body has "crude oil"}. A missing cell
 * fails a comparison unless {@link #orIsMissing} says otherwise; a missing text has no words.
 *
 * @param column the column's name
 * @param values what the cell is compared with, as the user would write it: labels, a word or two
 *     adjacent words, or the threshold as a number or date
 * @param threshold the number of {@link Test#AT_MOST} and {@link Test#ABOVE}; otherwise 0
 * @param orMissing whether a missing cell passes the comparison
 */
public record Condition(
    String column, Test test, List<String> values, double threshold, boolean orMissing)
    implements Comparable<Condition> {
  /** What is asked of the cell. */
  public enum Test {
    /** The text holds the word, or the two words next to each other. */
    HAS,
    /** The opposite of {@link #HAS}. */
    LACKS,
    /** The label is one of the values. */
    EQUALS,
    /** The label is none of the values; a label never seen in training passes. */
    DIFFERS,
    /** The number is above the threshold. A count is present when it is above 0. */
    ABOVE,
    /** The number is at most the threshold. */
    AT_MOST,
    /** The cell is missing. */
    MISSING,
    /** The cell is not missing. */
    KNOWN
  }

  public Condition {
    values = List.copyOf(values);
    // Adding zero turns -0 into 0, so that equal conditions are equal records.
    threshold += 0.0;
  }

  /** The text holds a word of the tokenizer, or two adjacent ones joined by a space. */
  public static Condition has(Field column, String words) {
    return new Condition(column.name(), Test.HAS, List.of(words), 0, false);
  }

  public static Condition lacks(Field column, String words) {
    return new Condition(column.name(), Test.LACKS, List.of(words), 0, false);
  }

  public static Condition oneOf(Field column, List<String> labels) {
    return new Condition(column.name(), Test.EQUALS, sorted(labels), 0, false);
  }

  public static Condition noneOf(Field column, List<String> labels) {
    return new Condition(column.name(), Test.DIFFERS, sorted(labels), 0, false);
  }

  public static Condition above(Field column, double threshold) {
    return new Condition(
        column.name(), Test.ABOVE, List.of(column.format(threshold)), threshold, false);
  }

  public static Condition atMost(Field column, double threshold) {
    return new Condition(
        column.name(), Test.AT_MOST, List.of(column.format(threshold)), threshold, false);
  }

  public static Condition missing(Field column) {
    return new Condition(column.name(), Test.MISSING, List.of(), 0, false);
  }

  public static Condition known(Field column) {
    return new Condition(column.name(), Test.KNOWN, List.of(), 0, false);
  }

  /** The same comparison of labels or numbers, which a missing cell passes too. */
  public Condition orIsMissing() {
    return new Condition(column, test, values, threshold, true);
  }

  /** Orders by column name first, and puts a lower bound just before its upper bound. */
  @Override
  public int compareTo(Condition other) {
    int order = column.compareTo(other.column);
    order = order != 0 ? order : test.compareTo(other.test);
    order = order != 0 ? order : Double.compare(threshold, other.threshold);
    order = order != 0 ? order : Integer.compare(values.size(), other.values.size());
    for (int i = 0; order == 0 && i < values.size(); i++) {
      order = values.get(i).compareTo(other.values.get(i));
    }
    return order != 0 ? order : Boolean.compare(orMissing, other.orMissing);
  }

  @Override
  public String toString() {
    return RuleText.of(List.of(this));
  }

  private static List<String> sorted(List<String> labels) {
    return labels.size() == 1 ? labels : labels.stream().distinct().sorted().toList();
  }
}
