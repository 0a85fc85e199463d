package org.setwise.rules.boost.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A condition on a binned column: its bin lies from {@code first} to {@code last} or, when negated,
 * does not.
 */
public record Split(int column, int first, int last, boolean negated) implements Comparable<Split> {
  /** 1 if the bin passes, otherwise 0; without a branch, as either is as likely. */
  public int passes(int bin) {
    return (((bin - first) | (last - bin)) >>> 31) ^ (negated ? 0 : 1);
  }

  /** These splits and this one, sorted, without those that this one implies. */
  public List<Split> addedTo(List<Split> others) {
    List<Split> all = new ArrayList<>(others);
    all.removeIf(this::implies);
    all.add(this);
    Collections.sort(all);
    return all;
  }

  private boolean implies(Split other) {
    if (column != other.column || negated) {
      return false;
    }
    return other.negated
        ? last < other.first || first > other.last
        : first >= other.first && last <= other.last;
  }

  @Override
  public int compareTo(Split other) {
    int order = Integer.compare(column, other.column);
    order = order != 0 ? order : Integer.compare(first, other.first);
    order = order != 0 ? order : Integer.compare(last, other.last);
    return order != 0 ? order : Boolean.compare(negated, other.negated);
  }
}
