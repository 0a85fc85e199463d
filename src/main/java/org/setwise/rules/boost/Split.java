package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A condition on a binned column: its bin lies from {@code first} to {@code last} or, when negated,
 * does not.
 */
record Split(int column, int first, int last, boolean negated) implements Comparable<Split> {
  /** 1 if the bin passes, otherwise 0; without a branch, as either is as likely. */
  int passes(int bin) {
    return (((bin - first) | (last - bin)) >>> 31) ^ (negated ? 0 : 1);
  }

  /** These conditions and this one, sorted, without those that this one makes needless. */
  List<Split> addedTo(List<Split> others) {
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

  // Written out because searches hash many splits before the JIT has compiled a record's own.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Split split && compareTo(split) == 0;
  }

  @Override
  public int hashCode() {
    return ((column * 131 + first) * 131 + last) * 2 + (negated ? 1 : 0);
  }

  @Override
  public int compareTo(Split other) {
    int order = Integer.compare(column, other.column);
    order = order != 0 ? order : Integer.compare(first, other.first);
    order = order != 0 ? order : Integer.compare(last, other.last);
    return order != 0 ? order : Boolean.compare(negated, other.negated);
  }
}
