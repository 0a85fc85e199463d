package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.List;

/** Picks the first conditions of probe trees. One that a class has tried gives way to others. */
final class Starts {
  /** The most starts in a turn. */
  static final int MOST = 5;

  private static final int MOST_EXPLORED = 64;

  /** Above this dispersion much about a class is unexplained. */
  private static final double UNEXPLAINED = 0.6;

  private final BinnedTable table;
  private final Hurdles hurdles;

  /** How often each class has started from each slot's condition or its opposite. */
  private final int[][] tries;

  private int visits;
  private boolean isUnexplained;

  Starts(BinnedTable table, Hurdles hurdles, int classes) {
    this.hurdles = hurdles;
    this.table = table;
    this.tries = new int[classes][table.slotCount()];
  }

  /**
   * The first start is where the residuals differ most. The second is one that the class already
   * relies on: those no longer show in the residuals, but their interactions may. While much is
   * unexplained, unused columns take turns too, as two may matter only together.
   *
   * @param contrasts each column's best condition, with its unpenalised gain
   */
  List<Split> next(Turn turn, List<Candidate> contrasts, List<Term> conjunctions) {
    List<Candidate> reliance = new ArrayList<>();
    for (Term term : conjunctions) {
      reliance.add(new Candidate(((Conjunction) term.premise).splits(), term.gain));
    }
    List<Split> starts = new ArrayList<>();
    int label = turn.label();
    addFreshest(contrasts, tries[label], false, starts);
    addFreshest(reliance.isEmpty() ? contrasts : reliance, tries[label], true, starts);
    isUnexplained = turn.penalty().dispersion() > UNEXPLAINED;
    if (isUnexplained) {
      addUnused(starts);
    }
    return starts;
  }

  /**
   * Whether the last turn's class is unexplained, and unused columns still wait for a first try.
   */
  boolean isExploring() {
    return isUnexplained && visits < Math.min(table.width(), MOST_EXPLORED);
  }

  private void addUnused(List<Split> starts) {
    for (int looked = 0; looked < table.width() && starts.size() < MOST; looked++) {
      int index = visits++ % table.width();
      BinnedColumn column = table.column(index);
      if (!hurdles.isInUse(index) && column.namedBins() > 0) {
        int bin = column.middleBin();
        starts.add(new Split(index, column.isOrdered() ? 0 : bin, bin, false));
      }
    }
  }

  /** Divides a gain by one more than the tries, or by its cube to move on sooner. */
  private void addFreshest(
      List<Candidate> from, int[] tried, boolean restless, List<Split> starts) {
    int taken = starts.isEmpty() ? -1 : slot(starts.get(0));
    Split freshest = null;
    double best = 0;
    for (Candidate candidate : from) {
      for (Split split : candidate.splits()) {
        int slot = slot(split);
        double wear = 1.0 + tried[slot];
        double merit = candidate.gain() / (restless ? wear * wear * wear : wear);
        if (merit > best && slot != taken) {
          best = merit;
          freshest = split;
        }
      }
    }
    if (freshest != null) {
      tried[slot(freshest)]++;
      starts.add(freshest);
    }
  }

  /** The slot of the label, or of the bin below the cut. */
  private int slot(Split split) {
    boolean isUpperEnd = split.first() > 0 && table.column(split.column()).isOrdered();
    return table.firstSlot(split.column()) + (isUpperEnd ? split.first() - 1 : split.last());
  }
}
