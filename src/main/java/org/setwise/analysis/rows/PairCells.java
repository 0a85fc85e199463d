package org.setwise.analysis.rows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.multiset.EncodedRow;
import org.setwise.multiset.Multiset;
import org.setwise.multiset.MultisetSpace;
import org.setwise.multiset.MutualPerturbation;
import org.setwise.table.ResultColumn;

/** The result cells that say how two objects differ: the distance, both directions, and why. */
public record PairCells(MultisetSpace space, boolean explain, List<String> names) {
  public PairCells(MultisetSpace space, boolean explain) {
    this(space, explain, space.names());
  }

  /** The given columns, then those of these cells. */
  public static List<ResultColumn> columns(boolean explain, ResultColumn... first) {
    List<ResultColumn> columns = new ArrayList<>(List.of(first));
    List.of("distance", "forward", "backward").forEach(n -> columns.add(ResultColumn.number(n)));
    if (explain) {
      columns.add(ResultColumn.list("forward_values"));
      columns.add(ResultColumn.list("backward_values"));
    }
    return columns;
  }

  /** Writes the cells of a pair into a row, from the given position on. */
  public void fill(EncodedRow first, EncodedRow second, @Nullable Object[] row, int from) {
    MutualPerturbation comparison = space.compare(first, second);
    row[from] = comparison.distance();
    row[from + 1] = comparison.forward();
    row[from + 2] = comparison.backward();
    if (explain) {
      row[from + 3] = values(space.perturbation(first, second).multisets());
      row[from + 4] = values(space.perturbation(second, first).multisets());
    }
  }

  /** Items such as {@code optional=4 (3)}; within a multiset, the largest counts come first. */
  private List<String> values(List<Multiset<String>> multisets) {
    List<String> items = new ArrayList<>();
    for (int at = 0; at < multisets.size(); at++) {
      Multiset<String> multiset = multisets.get(at);
      String group = names.size() == 1 ? "" : names.get(at) + "=";
      Comparator<String> largestFirst = Comparator.comparingDouble(value -> -multiset.count(value));
      for (String value : multiset.values().stream().sorted().sorted(largestFirst).toList()) {
        items.add(group + value + " (" + Numbers.brief(multiset.count(value)) + ")");
      }
    }
    return items;
  }
}
