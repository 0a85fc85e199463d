package org.setwise.rules.boost.data;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.rules.Condition;

/** A premise made of splits of binned columns, all of which must hold. */
public final class Conjunction extends Premise {
  private final BinnedTable table;
  private final List<Split> splits;

  public Conjunction(BinnedTable table, List<Split> splits) {
    super(table.cover(splits), table.logChoices(splits));
    this.table = table;
    this.splits = splits;
  }

  public List<Split> splits() {
    return splits;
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
    return splits.hashCode();
  }
}
