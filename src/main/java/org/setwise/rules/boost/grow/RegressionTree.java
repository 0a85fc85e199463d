package org.setwise.rules.boost.grow;

import java.util.ArrayList;
import java.util.List;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.data.Split;
import org.setwise.rules.boost.fit.Candidate;

/**
 * A shallow regression tree on the sampled gradients, grown from histograms below a given root
 * split. As in RuleFit, the tree is not kept: the path to each node becomes a candidate rule.
 */
final class RegressionTree {
  /** The most conditions in a rule. */
  private static final int MAX_DEPTH = 3;

  /** The sample's rows {@code from..to-1}, which meet the path's splits, and their packed sum. */
  private record Node(List<Split> path, long[] histogram, long total, int from, int to) {}

  private final CandidateScorer scorer;
  private final BinnedTable table;
  private final MinSplitGains minGains;
  private final int[] rows;
  private final long[] packed;
  private final List<Candidate> candidates = new ArrayList<>();

  RegressionTree(CandidateScorer scorer, MinSplitGains minGains) {
    this.scorer = scorer;
    this.table = scorer.table();
    this.minGains = minGains;
    this.rows = scorer.sample().rows().clone();
    this.packed = scorer.sample().packed().clone();
  }

  /**
   * The candidates of two and three conditions.
   *
   * @param shortfall by how much the root misses its least gain, which the next split must make up
   * @param histogram the whole sample's
   */
  List<Candidate> grow(Split root, double shortfall, long[] histogram) {
    Node all = new Node(List.of(), histogram, scorer.sample().total(), 0, rows.length);
    divide(all, root, 1, shortfall);
    return candidates;
  }

  /** Partitions the node's rows. The larger child's histogram is the node's less the smaller's. */
  private void divide(Node node, Split split, int depth, double shortfall) {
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
    int slots = table.slotCount();
    List<Split> otherPath = table.opposite(split).addedTo(node.path());
    Node inside = new Node(split.addedTo(node.path()), new long[slots], sum, node.from(), middle);
    Node outside = new Node(otherPath, new long[slots], node.total() - sum, middle, node.to());
    boolean insideIsSmaller = middle - node.from() < node.to() - middle;
    Node smaller = insideIsSmaller ? inside : outside;
    Node larger = insideIsSmaller ? outside : inside;
    table.fill(smaller.histogram(), rows, packed, smaller.from(), smaller.to());
    for (int slot = 0; slot < slots; slot++) {
      larger.histogram()[slot] = node.histogram()[slot] - smaller.histogram()[slot];
    }
    extend(inside, depth + 1, shortfall);
    extend(outside, depth + 1, shortfall);
  }

  /** Finds the node's best split, and takes both of its sides as candidates. */
  private void extend(Node node, int depth, double shortfall) {
    SplitFinder finder = new SplitFinder(scorer, node.histogram(), node.total());
    for (int column = 0; column < table.width(); column++) {
      finder.scan(column, minGains.of(column) + shortfall);
    }
    Split best = finder.best();
    if (best != null) {
      candidates.add(scorer.score(best.addedTo(node.path()), finder.sum()));
      candidates.add(
          scorer.score(table.opposite(best).addedTo(node.path()), node.total() - finder.sum()));
      if (depth < MAX_DEPTH) {
        divide(node, best, depth, 0);
      }
    }
  }
}
