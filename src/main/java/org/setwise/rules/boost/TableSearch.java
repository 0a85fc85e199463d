package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.setwise.run.Run;

/** Proposes conjunctions: the best single conditions of several columns, and probe trees' nodes. */
final class TableSearch implements Search {
  /** The most single conditions, and the most longer premises, that a turn proposes. */
  private static final int SINGLE = 6;

  private static final int LONGER = 8;

  /** If any column passes screening at the strict false discovery rate, the lenient one applies. */
  private static final double STRICT_RATE = 0.02;

  private static final double LENIENT_RATE = 0.2;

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
  private final boolean isPromising;
  private int turns;

  TableSearch(BinnedTable table, Examples examples, Run run) {
    this.table = table;
    this.run = examples.rows() > Blocks.SIZE ? run : run.inner();
    Screening screening = new Screening(table, examples, run);
    this.isPromising = !screening.passing(STRICT_RATE).isEmpty();
    this.hurdles = new Hurdles(table, examples, screening.passing(isPromising ? LENIENT_RATE : 0));
    this.starts = new Starts(table, hurdles, examples.classes());
    this.histogram = new long[table.slotCount()];
    this.trees = Stream.generate(() -> new ProbeTree(table, hurdles)).limit(Starts.MOST).toList();
  }

  /** Whether some column on its own says something about the class. */
  boolean isPromising() {
    return isPromising;
  }

  @Override
  public boolean isExploring() {
    return starts.isExploring();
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
        List<Split> side = List.of(best);
        contrasts.add(new Candidate(side, scan.gain()));
        if (shortfalls[column] == 0) {
          single.add(Candidate.of(side, scan.sum(), sample, table, penalty));
        }
      }
    }
    List<Split> roots = starts.next(turn, contrasts, terms);
    return shortlist(single, grow(roots, shortfalls, sample, penalty), terms, sample, penalty);
  }

  /** The best of each kind that the class does not have yet, simplified and best first. */
  private List<Conjunction> shortlist(
      List<Candidate> single,
      List<Candidate> longer,
      List<Term> terms,
      Sample sample,
      Penalty penalty) {
    Set<List<Split>> known = new HashSet<>();
    for (Term term : terms) {
      known.add(((Conjunction) term.premise).splits());
    }
    List<Candidate> chosen = best(single, SINGLE, known, penalty);
    Candidate[] simplest =
        best(longer, LONGER, new HashSet<>(known), penalty).toArray(Candidate[]::new);
    Simplifier simplifier = new Simplifier(table, sample, penalty);
    run.forEach(simplest.length, at -> simplest[at] = simplifier.simplify(simplest[at]));
    chosen.addAll(best(new ArrayList<>(List.of(simplest)), LONGER, known, penalty));
    Collections.sort(chosen);
    Conjunction[] proposed = new Conjunction[chosen.size()];
    run.forEach(
        proposed.length, at -> proposed[at] = new Conjunction(table, chosen.get(at).splits()));
    return List.of(proposed);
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

  /** The best candidates that may pay and are not known yet; they become known. */
  private List<Candidate> best(
      List<Candidate> candidates, int most, Set<List<Split>> known, Penalty penalty) {
    double least = BENEFIT_OF_DOUBT * penalty.leastGain();
    candidates.removeIf(candidate -> candidate.gain() < least || isLoneWord(candidate.splits()));
    Collections.sort(candidates);
    List<Candidate> best = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (best.size() < most && known.add(candidate.splits())) {
        best.add(candidate);
      }
    }
    return best;
  }

  /** A word on its own is the {@link WordSearch}'s to propose. */
  private boolean isLoneWord(List<Split> splits) {
    return splits.size() == 1 && table.column(splits.get(0).column()) instanceof WordBins;
  }
}
