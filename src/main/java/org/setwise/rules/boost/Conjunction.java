package org.setwise.rules.boost;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.rules.Condition;

/** Conditions on the numeric and nominal columns, all of which must hold. */
final class Conjunction implements Premise {
  private final BinnedTable table;
  private final List<Split> splits;
  private final int[] rows;
  private final double cost;
  private final int hash;

  Conjunction(BinnedTable table, List<Split> splits) {
    this.table = table;
    this.splits = splits;
    this.rows = table.cover(splits);
    this.cost = table.cost(splits);
    this.hash = splits.hashCode();
  }

  List<Split> splits() {
    return splits;
  }

  @Override
  public int[] rows() {
    return rows;
  }

  @Override
  public double cost() {
    return cost;
  }

  @Override
  public List<Condition> conditions() {
    return table.conditions(splits);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Conjunction conjunction && splits.equals(conjunction.splits);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
