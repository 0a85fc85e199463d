package org.setwise.rules.boost.grow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.data.Blocks;
import org.setwise.rules.boost.data.Conjunction;
import org.setwise.rules.boost.data.Split;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.data.WordBins;
import org.setwise.rules.boost.fit.Candidate;
import org.setwise.rules.boost.fit.CoordinateDescent;
import org.setwise.run.Run;

/** Proposes conjunctions: the best splits of single columns, and the nodes of shallow trees. */
final class ConjunctionSearch implements RuleSearch {
  /** The most single splits, and the most nodes of trees, that are proposed at a time. */
  private static final int MAX_STUMPS = 6;

  private static final int MAX_NODES = 8;

  /** If any column passes screening at the strict false discovery rate, the lenient one applies. */
  private static final double STRICT_RATE = 0.02;

  private static final double LENIENT_RATE = 0.2;

  /** A gain on the sample needs only this share of the least gain to be fitted exactly. */
  private static final double SAMPLING_SLACK = 0.7;

  /** Its multiples spread evenly between 0 and 1, so that each sample takes other rows. */
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingDouble(Candidate::gain).reversed();

  private final BinnedTable table;
  private final Run run;
  private final MinSplitGains minGains;
  private final RootSplits rootSplits;
  final boolean hasSignificantColumn;
  private int samples;

  /** Screens the columns on the rows of {@link TrainingSet#forTests}. */
  ConjunctionSearch(BinnedTable table, TrainingSet tested, Run run) {
    this.table = table;
    this.run = tested.rows() > Blocks.SIZE ? run : run.inner();
    Screening screening = new Screening(table, tested, run);
    this.hasSignificantColumn = !screening.passing(STRICT_RATE).isEmpty();
    double rate = hasSignificantColumn ? LENIENT_RATE : 0;
    this.minGains = new MinSplitGains(table, tested.count(), screening.passing(rate));
    this.rootSplits = new RootSplits(table, minGains, tested.classes());
  }

  @Override
  public boolean isExploring() {
    return rootSplits.isExploring();
  }

  @Override
  public List<Conjunction> propose(CoordinateDescent descent) {
    double dispersion = descent.penalty().dispersion();
    List<Candidate> rules = descent.conjunctions();
    minGains.update(rules, dispersion);
    GradientSample sample = GradientSample.of(descent.loss(), (++samples * GOLDEN_RATIO) % 1);
    CandidateScorer scorer = new CandidateScorer(table, sample, descent.penalty());
    long[] histogram = new long[table.slotCount()];
    table.fill(histogram, sample.rows(), sample.packed(), 0, sample.rows().length);
    List<Candidate> stumps = new ArrayList<>();
    List<Candidate> passing = new ArrayList<>();
    double[] shortfalls = new double[table.width()];
    for (int column = 0; column < table.width(); column++) {
      SplitFinder finder = new SplitFinder(scorer, histogram, sample.total());
      finder.scan(column, 0);
      shortfalls[column] = Math.max(0, minGains.of(column) - finder.gain());
      Split best = finder.best();
      if (best != null) {
        stumps.add(new Candidate(List.of(best), finder.gain()));
        if (shortfalls[column] == 0) {
          passing.add(scorer.score(List.of(best), finder.sum()));
        }
      }
    }
    List<Candidate> nodes = new ArrayList<>();
    inParallel(
            rootSplits.next(descent.label(), dispersion, stumps, rules),
            root ->
                new RegressionTree(scorer, minGains)
                    .grow(root, shortfalls[root.column()], histogram))
        .forEach(nodes::addAll);
    return shortlist(passing, nodes, rules, scorer);
  }

  /** The best stumps and nodes that are not among the class's rules, simplified and best first. */
  private List<Conjunction> shortlist(
      List<Candidate> stumps,
      List<Candidate> nodes,
      List<Candidate> rules,
      CandidateScorer scorer) {
    Set<List<Split>> known = new HashSet<>();
    rules.forEach(rule -> known.add(rule.splits()));
    double minGain = SAMPLING_SLACK * scorer.penalty().minGain();
    List<Candidate> chosen = best(stumps, MAX_STUMPS, known, minGain);
    List<Candidate> bestNodes = best(nodes, MAX_NODES, new HashSet<>(known), minGain);
    chosen.addAll(best(inParallel(bestNodes, scorer::simplify), MAX_NODES, known, minGain));
    chosen.sort(BEST_FIRST);
    return inParallel(chosen, candidate -> new Conjunction(table, candidate.splits()));
  }

  /** The best candidates with enough gain that are not known yet; they become known. */
  private List<Candidate> best(
      List<Candidate> candidates, int most, Set<List<Split>> known, double minGain) {
    candidates.removeIf(candidate -> candidate.gain() < minGain || isLoneWord(candidate.splits()));
    candidates.sort(BEST_FIRST);
    List<Candidate> best = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (best.size() < most && known.add(candidate.splits())) {
        best.add(candidate);
      }
    }
    return best;
  }

  /** A lone word is left to {@link WordSearch}, whose rules are scaled to the row's length. */
  private boolean isLoneWord(List<Split> splits) {
    return splits.size() == 1 && table.column(splits.get(0).column()) instanceof WordBins;
  }

  private <T, R> List<R> inParallel(List<T> items, Function<T, R> work) {
    return run.map(items.size(), at -> work.apply(items.get(at)));
  }
}
