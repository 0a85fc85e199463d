package org.setwise.rules;

import java.util.List;

/**
 * How the rules that hold for a row become a score for each class.
 *
 * @param columns the columns whose values make up a row's length, for {@link Kind#SUM_BY_LENGTH}
 * @param typical the length at which scaled rules count exactly their strength
 * @param offset added to both lengths, so that very short rows are not magnified
 */
public record Scoring(Kind kind, List<String> columns, double typical, double offset) {
  /** Adding and removing this rounds a number below 2^11 to a multiple of 2^-40. */
  private static final double GRID = 0x1.8p12;

  /** The ways to score. Sums become probabilities by softmax. */
  public enum Kind {
    /** The class's base plus the strengths. */
    SUM,
    /**
     * As {@link #SUM}, with scaled rules multiplied by {@link Scoring#lengthFactor}. The length is
     * the number of distinct words in the text columns named, plus their other cells that are
     * neither zero nor missing.
     */
    SUM_BY_LENGTH,
    /**
     * As {@link #SUM_BY_LENGTH}, where the length is the number of rules that hold, and the factor
     * is at most 1.
     */
    SUM_BY_COUNT,
    /**
     * The matching degree: the greatest strength (Krawczak and Szkatuła 2017, equation 29). The
     * base is the class's share of the training rows, and only settles ties.
     */
    MAXIMUM
  }

  public Scoring {
    columns = columns.stream().sorted().toList();
  }

  public static Scoring sum() {
    return new Scoring(Kind.SUM, List.of(), 1, 0);
  }

  public static Scoring sumByLength(List<String> columns, double typical, double offset) {
    return new Scoring(Kind.SUM_BY_LENGTH, columns, typical, offset);
  }

  public static Scoring sumByCount(double typical) {
    return new Scoring(Kind.SUM_BY_COUNT, List.of(), typical, 0);
  }

  public static Scoring maximum() {
    return new Scoring(Kind.MAXIMUM, List.of(), 1, 0);
  }

  /** {@code sqrt((typical + offset) / (max(length, 1) + offset))}. */
  public double lengthFactor(int length) {
    return Math.sqrt((typical + offset) / (Math.max(length, 1) + offset));
  }

  /** What the strengths of a row's scaled rules are multiplied by. */
  public double factor(int length, int fired) {
    return switch (kind) {
      case SUM, MAXIMUM -> 1;
      case SUM_BY_LENGTH -> lengthFactor(length);
      case SUM_BY_COUNT -> Math.min(1, lengthFactor(fired));
    };
  }

  /**
   * A term of a score, rounded to a multiple of 2^-40. Such terms add up without rounding, so a
   * score is the same in whatever order its rules are found or an explanation lists them.
   */
  public static double contribution(double term) {
    return (term + GRID) - GRID;
  }
}
