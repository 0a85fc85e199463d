package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.List;

/** Picks the first conditions of probe trees. One that a class has tried gives way to others. */
final class Starts {
  private final BinnedTable table;

  /** How often each class has started from each slot's condition or its opposite. */
  private final int[][] tries;

  Starts(BinnedTable table, int classes) {
    this.table = table;
    this.tries = new int[classes][table.slotCount()];
  }

  /**
   * Up to two conditions. The first is where the residuals differ most. The second is one that the
   * class already relies on: those no longer show in the residuals, but their interactions may.
   *
   * @param contrasts each column's best condition, with its unpenalised gain
   */
  List<Split> next(int label, List<Candidate> contrasts, List<Term> conjunctions) {
    List<Candidate> reliance = new ArrayList<>();
    for (Term term : conjunctions) {
      reliance.add(new Candidate(((Conjunction) term.premise).splits(), term.gain));
    }
    List<Split> starts = new ArrayList<>();
    addFreshest(contrasts, tries[label], false, starts);
    addFreshest(reliance.isEmpty() ? contrasts : reliance, tries[label], true, starts);
    return starts;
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
