package org.setwise.hypergraph.matching;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * Bertsekas's auction with epsilon scaling, which finds nearly the right prices in a few bids a
 * row. An unassigned row takes the cheapest slot of its most valuable column and raises its price,
 * by part of that column's lead over the next and by epsilon. Each round starts anew with a smaller
 * epsilon.
 *
 * <p>Only the prices are kept. {@link ShortestPaths} is exact from any prices, so the constants
 * here decide the time taken and never the distance.
 */
final class Auction {
  private static final double FIRST_EPSILON = 0.02;
  private static final double SHRINK = 5;

  /** Below 1, a winner still prefers what it won, and can later be assigned without a search. */
  private static final double SHARE_OF_LEAD = 0.4;

  /** A list is renewed once a column off it may be better by this many epsilons. */
  private static final double TOLERANCE = 3;

  /** A round ends with this many rows unassigned: the last few take the most bids. */
  private static final int MAX_UNASSIGNED = 2;

  /** What a bid gives when the row must first have its list renewed. */
  private static final int STALE = -2;

  private final CandidateLists lists;
  private final PartialAssignment slots;
  private final Prices prices;
  private final int[] holders;
  private final double[] slotPrices; // a heap within each column, whose price is the least
  private double epsilon;

  Auction(CandidateLists lists, PartialAssignment slots, Prices prices) {
    this.lists = lists;
    this.slots = slots;
    this.prices = prices;
    holders = new int[slots.count()];
    slotPrices = new double[slots.count()];
  }

  /** Runs rounds down to the gaps between n * n similarities. A row bids once for each copy. */
  void raisePrices(int[] bidders, Run run) {
    double lastEpsilon = 1.0 / bidders.length / bidders.length;
    for (epsilon = FIRST_EPSILON; epsilon > lastEpsilon; epsilon /= SHRINK) {
      Arrays.fill(holders, -1);
      for (int slot = 0; slot < slotPrices.length; slot++) {
        slotPrices[slot] = prices.values[slots.columns[slot]];
      }
      int[] waiting = bidders.clone();
      for (int count = waiting.length; count > MAX_UNASSIGNED; ) {
        count = bidInTurn(waiting, count, run);
      }
    }
  }

  /** Lets each waiting row bid, puts those they evict in their place, and returns how many. */
  private int bidInTurn(int[] waiting, int count, Run run) {
    int evicted = 0;
    for (int k = 0; k < count; k++) {
      run.checkCancelled();
      int displaced;
      while ((displaced = bid(waiting[k])) == STALE) {
        lists.renew(waiting[k]);
      }
      waiting[evicted] = displaced;
      evicted += displaced >= 0 ? 1 : 0;
    }
    return evicted;
  }

  /** Assigns a row, and returns the row that it displaces, or -1, or {@link #STALE}. */
  private int bid(int row) {
    lists.rank(row);
    double best = lists.value(row, 0);
    double second = lists.value(row, 1);
    double bound = lists.bounds[row];
    double disjoint = -prices.floor() > second ? -prices.least() : second;
    if (bound > Math.max(best, disjoint) + TOLERANCE * epsilon) {
      return STALE;
    }
    if (best >= disjoint) {
      return take(row, lists.columns[row][0], best - Math.max(second, Math.max(bound, disjoint)));
    }
    int cheapest = prices.setCheapestAside();
    double rival = Math.max(-prices.least(), Math.max(best, bound));
    int evicted = take(row, cheapest, Math.min(1, disjoint - rival));
    prices.putBack(cheapest);
    return evicted;
  }

  /** Gives a row the cheapest slot of a column at a higher price, and returns who held it. */
  private int take(int row, int column, double lead) {
    int first = slots.start[column];
    int end = slots.start[column + 1];
    int evicted = holders[first];
    double price = slotPrices[first] + SHARE_OF_LEAD * Math.max(lead, 0) + epsilon;
    int slot = first;
    for (int child = first + 1; child < end; child = 2 * slot - first + 1) {
      child += child + 1 < end && slotPrices[child + 1] < slotPrices[child] ? 1 : 0;
      if (slotPrices[child] >= price) {
        break;
      }
      slotPrices[slot] = slotPrices[child];
      holders[slot] = holders[child];
      slot = child;
    }
    slotPrices[slot] = price;
    holders[slot] = row;
    prices.values[column] = slotPrices[first];
    return evicted;
  }
}
