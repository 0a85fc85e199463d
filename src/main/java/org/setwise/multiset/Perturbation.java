package org.setwise.multiset;

import org.setwise.options.Choices;

/**
 * The two measures of how much a multiset A perturbs a multiset B, each named after the distance
 * that its two directions add up to (Corollaries 3 and 4). Below, a and b are their sizes and c is
 * the size of their intersection. Two empty multisets are at 0.
 */
public enum Perturbation {
  /** Type 1 (equation 6): {@code (a-c)/(a+b)}. */
  BRAY_CURTIS(2),
  /** Type 2 (equation 8): {@code (a-c)/(a+b-c)}. The sum of both directions is a metric. */
  STEINHAUS(1);

  private final int commonTimes;

  Perturbation(int commonTimes) {
    this.commonTimes = commonTimes;
  }

  /** How many times the denominator counts the intersection. */
  int commonTimes() {
    return commonTimes;
  }

  /** The measure, from 0 to 1, of the perturbation of the second multiset by the first. */
  public <V> double of(Multiset<V> first, Multiset<V> second) {
    double common = first.intersection(second).size();
    return of(first.minus(second).size(), second.minus(first).size(), common);
  }

  /** The measure for multisets of a single value that has these two counts (section 2.4). */
  public double ofCounts(double first, double second) {
    double common = Math.min(first, second);
    return of(first - common, second - common, common);
  }

  /** Either direction's measure for two multisets of size 1 that each have so much of their own. */
  double ofDifference(double difference) {
    return this == STEINHAUS ? difference / (1 + difference) : difference / 2;
  }

  /** The measure from {@code a-c}, {@code b-c} and {@code c}. */
  private double of(double onlyFirst, double onlySecond, double common) {
    return onlyFirst / denominator(onlyFirst, onlySecond, common);
  }

  /** The denominator from {@code a-c}, {@code b-c} and {@code c}; 1 for two empty multisets. */
  double denominator(double onlyFirst, double onlySecond, double common) {
    double denominator = (onlyFirst + onlySecond) + commonTimes * common;
    return denominator == 0 ? 1 : denominator;
  }

  /** The word that users type, which Weka's options take from here. */
  @Override
  public String toString() {
    return Choices.word(this);
  }
}
