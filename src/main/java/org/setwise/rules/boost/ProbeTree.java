package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.List;

/**
 * Grows a small regression tree on the residuals below a given first condition, and offers the path
 * to each node as a candidate rule. It reuses its histograms: keep it on one thread at a time.
 */
final class ProbeTree {
  /** The most conditions in a rule. */
  private static final int DEPTH = 3;

  private final BinnedTable table;
  private final Hurdles hurdles;

  /** The histograms of the two sides at each level. */
  private final long[][] histograms;

  ProbeTree(BinnedTable table, Hurdles hurdles) {
    this.hurdles = hurdles;
    this.table = table;
    this.histograms = new long[2 * (DEPTH - 1)][table.slotCount()];
  }

  /**
   * The candidates of two and three conditions.
   *
   * @param debt by how much the root misses its hurdle, which the next condition must make up
   * @param histogram the whole sample's
   */
  List<Candidate> grow(Split root, double debt, Sample sample, long[] histogram, Penalty penalty) {
    Growth growth = new Growth(sample, penalty, debt);
    growth.divide(new Node(List.of(), histogram, sample.total(), 0, sample.rows().length), root, 0);
    return growth.found;
  }

  /** The sample's rows {@code from..to-1}, which meet the path's conditions. */
  private record Node(List<Split> path, long[] histogram, long total, int from, int to) {}

  private final class Growth {
    private final Sample sample;
    private final Penalty penalty;
    private final double debt;
    private final int[] rows;
    private final long[] packed;
    private final List<Candidate> found = new ArrayList<>();

    Growth(Sample sample, Penalty penalty, double debt) {
      this.debt = debt;
      this.sample = sample;
      this.penalty = penalty;
      this.rows = sample.rows().clone();
      this.packed = sample.packed().clone();
    }

    /** Fills the smaller side's histogram; the other is what is left of the node's. */
    void divide(Node node, Split split, int level) {
      char[] bins = table.column(split.column()).bins();
      int middle = node.from();
      long sum = 0;
      for (int at = node.from(); at < node.to(); at++) {
        int row = rows[at];
        long value = packed[at];
        int passes = split.passes(bins[row]);
        rows[at] = rows[middle];
        packed[at] = packed[middle];
        rows[middle] = row;
        packed[middle] = value;
        middle += passes;
        sum += passes * value;
      }
      List<Split> otherPath = table.opposite(split).addedTo(node.path());
      Node inside =
          new Node(split.addedTo(node.path()), histograms[2 * level], sum, node.from(), middle);
      Node outside =
          new Node(otherPath, histograms[2 * level + 1], node.total() - sum, middle, node.to());
      boolean insideIsSmaller = middle - node.from() < node.to() - middle;
      Node smaller = insideIsSmaller ? inside : outside;
      table.fill(smaller.histogram(), rows, packed, smaller.from(), smaller.to());
      subtract(node, smaller, insideIsSmaller ? outside : inside);
      extend(inside, level + 1);
      extend(outside, level + 1);
    }

    private void extend(Node node, int level) {
      SplitScan scan = new SplitScan(table, node.histogram(), node.total(), sample.unit(), penalty);
      for (int column = 0; column < table.width(); column++) {
        scan.scan(column, hurdles.of(column) + (level == 1 ? debt : 0));
      }
      Split best = scan.best();
      if (best != null) {
        offer(best.addedTo(node.path()), scan.sum());
        offer(table.opposite(best).addedTo(node.path()), node.total() - scan.sum());
        if (level + 1 < DEPTH) {
          divide(node, best, level);
        }
      }
    }

    private void offer(List<Split> splits, long sum) {
      found.add(Candidate.of(splits, sum, sample, table, penalty));
    }
  }

  private static void subtract(Node whole, Node part, Node rest) {
    long[] all = whole.histogram();
    long[] taken = part.histogram();
    long[] left = rest.histogram();
    for (int slot = 0; slot < left.length; slot++) {
      left[slot] = all[slot] - taken[slot];
    }
  }
}
