package org.setwise.rules.boost.grow;

import java.util.ArrayList;
import java.util.List;
import org.setwise.rules.boost.data.BinnedColumn;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.data.Split;
import org.setwise.rules.boost.fit.Candidate;

/** Picks the root splits of each round's trees, unlike those of earlier rounds. */
final class RootSplits {
  /** The most trees for a class in a round. */
  private static final int MAX_TREES = 5;

  /** Early stopping waits until this many columns have had their turn as a root. */
  private static final int MAX_EXPLORED = 64;

  /** Above this dispersion, the rules leave much of a class unexplained. */
  private static final double HIGH_DISPERSION = 0.6;

  private final BinnedTable table;
  private final MinSplitGains minGains;

  /** By class and histogram slot: how often that split, or its opposite, has been a root. */
  private final int[][] uses;

  private int visits;
  private boolean isUnexplained;

  RootSplits(BinnedTable table, MinSplitGains minGains, int classes) {
    this.table = table;
    this.minGains = minGains;
    this.uses = new int[classes][table.slotCount()];
  }

  /**
   * The first root is a split with a high gain. The second comes from the class's rules: their
   * splits have no gain left, but interactions with them may. While much is unexplained, unused
   * columns are roots in rotation too, as two columns may matter only together.
   *
   * @param stumps each column's best split
   */
  List<Split> next(int label, double dispersion, List<Candidate> stumps, List<Candidate> rules) {
    List<Split> roots = new ArrayList<>();
    addBest(stumps, uses[label], 1, roots);
    addBest(rules.isEmpty() ? stumps : rules, uses[label], 3, roots);
    isUnexplained = dispersion > HIGH_DISPERSION;
    if (isUnexplained) {
      addUnused(roots);
    }
    return roots;
  }

  /** Whether the last class is much unexplained, and some columns have yet to be a root. */
  boolean isExploring() {
    return isUnexplained && visits < Math.min(table.width(), MAX_EXPLORED);
  }

  private void addUnused(List<Split> roots) {
    for (int looked = 0; looked < table.width() && roots.size() < MAX_TREES; looked++) {
      int index = visits++ % table.width();
      BinnedColumn column = table.column(index);
      if (!minGains.isInUse(index) && column.namedBins() > 0) {
        int bin = column.middleBin();
        roots.add(new Split(index, column.isOrdered() ? 0 : bin, bin, false));
      }
    }
  }

  /** Adds the split, not yet a root, with the greatest {@code gain / (1 + uses)^decay}. */
  private void addBest(List<Candidate> from, int[] used, int decay, List<Split> roots) {
    int taken = roots.isEmpty() ? -1 : slot(roots.get(0));
    Split root = null;
    double best = 0;
    for (Candidate candidate : from) {
      for (Split split : candidate.splits()) {
        int slot = slot(split);
        double merit = candidate.gain() / Math.pow(1.0 + used[slot], decay);
        if (merit > best && slot != taken) {
          best = merit;
          root = split;
        }
      }
    }
    if (root != null) {
      used[slot(root)]++;
      roots.add(root);
    }
  }

  /** The slot of the label, or of the bin below the cut. */
  private int slot(Split split) {
    boolean isUpperEnd = split.first() > 0 && table.column(split.column()).isOrdered();
    return table.firstSlot(split.column()) + (isUpperEnd ? split.first() - 1 : split.last());
  }
}
