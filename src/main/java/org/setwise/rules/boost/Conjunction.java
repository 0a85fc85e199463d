package org.setwise.rules.boost;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.rules.Condition;

/** Conditions on the numeric and nominal columns, all of which must hold. */
final class Conjunction extends Premise {
  private final BinnedTable table;
  private final List<Split> splits;
  private final int hash;

  Conjunction(BinnedTable table, List<Split> splits) {
    super(table.cover(splits), table.cost(splits));
    this.table = table;
    this.splits = splits;
    this.hash = splits.hashCode();
  }

  List<Split> splits() {
    return splits;
  }

  @Override
  List<Condition> conditions() {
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
