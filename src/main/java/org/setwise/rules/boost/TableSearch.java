package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.setwise.run.Run;

/** Proposes conjunctions: the best single conditions of several columns, and two trees' nodes. */
final class TableSearch implements Search {
  /** The most single conditions, and the most longer premises, that a turn proposes. */
  private static final int SINGLE = 6;

  private static final int LONGER = 8;

  /** A sample's estimate of a gain may be this far short of the least gain. */
  private static final double BENEFIT_OF_DOUBT = 0.7;

  /** Its multiples spread evenly between 0 and 1. */
  private static final double GOLDEN = 0.6180339887498949;

  private final BinnedTable table;
  private final Run run;
  private final Hurdles hurdles;
  private final Starts starts;
  private final long[] histogram;
  private final List<ProbeTree> trees;
  private int turns;

  TableSearch(BinnedTable table, Examples examples, Run run) {
    this.table = table;
    this.run = examples.rows() > Blocks.SIZE ? run : run.inner();
    this.hurdles = new Hurdles(table, examples);
    this.starts = new Starts(table, examples.classes());
    this.histogram = new long[table.slotCount()];
    this.trees = List.of(new ProbeTree(table, hurdles), new ProbeTree(table, hurdles));
  }

  @Override
  public List<Conjunction> propose(Turn turn) {
    Penalty penalty = turn.penalty();
    List<Term> terms = turn.conjunctions();
    hurdles.update(terms, penalty.dispersion());
    Sample sample = Sample.of(turn.loss(), (++turns * GOLDEN) % 1);
    table.fill(histogram, sample.rows(), sample.packed(), 0, sample.rows().length);
    List<Candidate> contrasts = new ArrayList<>();
    List<Candidate> single = new ArrayList<>();
    double[] shortfalls = new double[table.width()];
    for (int column = 0; column < table.width(); column++) {
      SplitScan scan = new SplitScan(table, histogram, sample.total(), sample.unit(), penalty);
      scan.scan(column, 0);
      shortfalls[column] = Math.max(0, hurdles.of(column) - scan.gain());
      Split best = scan.best();
      if (best != null) {
        // Either side makes the same rule; the lighter one is the exception, and reads better.
        boolean isLighter = 2 * Sample.weight(scan.sum()) <= Sample.weight(sample.total());
        List<Split> side = List.of(isLighter ? best : table.opposite(best));
        contrasts.add(new Candidate(side, scan.gain()));
        if (shortfalls[column] == 0 && !isLoneWord(side)) {
          single.add(Candidate.of(side, scan.sum(), sample, table, penalty));
        }
      }
    }
    List<Split> roots = starts.next(turn.label(), contrasts, terms);
    List<Candidate> longer = grow(roots, shortfalls, sample, penalty);
    return cover(shortlist(single, longer, terms, penalty));
  }

  private List<Candidate> grow(
      List<Split> roots, double[] shortfalls, Sample sample, Penalty penalty) {
    List<List<Candidate>> byTree = new ArrayList<>(Collections.nCopies(roots.size(), List.of()));
    run.forEach(
        roots.size(),
        at -> {
          Split root = roots.get(at);
          double debt = shortfalls[root.column()];
          byTree.set(at, trees.get(at).grow(root, debt, sample, histogram, penalty));
        });
    List<Candidate> all = new ArrayList<>();
    byTree.forEach(all::addAll);
    return all;
  }

  /** The best of each kind that the class does not have yet, best first. */
  private List<Candidate> shortlist(
      List<Candidate> single, List<Candidate> longer, List<Term> terms, Penalty penalty) {
    Set<List<Split>> known = new HashSet<>();
    for (Term term : terms) {
      known.add(((Conjunction) term.premise).splits());
    }
    double least = BENEFIT_OF_DOUBT * penalty.leastGain();
    List<Candidate> chosen = new ArrayList<>();
    for (List<Candidate> kind : List.of(single, longer)) {
      kind.removeIf(candidate -> candidate.gain() < least || !known.add(candidate.splits()));
      Collections.sort(kind);
      chosen.addAll(kind.subList(0, Math.min(kind.size(), kind == single ? SINGLE : LONGER)));
    }
    Collections.sort(chosen);
    return chosen;
  }

  private List<Conjunction> cover(List<Candidate> chosen) {
    Conjunction[] covered = new Conjunction[chosen.size()];
    run.forEach(
        covered.length, at -> covered[at] = new Conjunction(table, chosen.get(at).splits()));
    List<Conjunction> proposed = new ArrayList<>(List.of(covered));
    proposed.removeIf(conjunction -> isLoneWord(conjunction.splits()));
    return proposed;
  }

  /** A word on its own is the {@link WordSearch}'s to propose. */
  private boolean isLoneWord(List<Split> splits) {
    return splits.size() == 1 && table.column(splits.get(0).column()) instanceof WordBins;
  }
}
