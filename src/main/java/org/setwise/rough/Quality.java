package org.setwise.rough;

/**
 * How far some granules settle the class, beside what they would settle by luck: a row that few
 * others are like is "certain" whatever its class. The shares are NaN without rows.
 *
 * @param share the share of the rows that is in a lower approximation
 * @param alone the rows whose granules hold no other row
 * @param byChance the mean share when the classes are shuffled among the rows
 */
public record Quality(double share, int alone, double byChance) {}
