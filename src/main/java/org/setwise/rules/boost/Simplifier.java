package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.List;

/**
 * Drops the conditions that a candidate does not need: those whose excluded rows are fitted much
 * like the rows that stay. Otherwise the ridge would favour many near copies of a good rule.
 */
final class Simplifier {
  private final BinnedTable table;
  private final Sample sample;
  private final Penalty penalty;

  Simplifier(BinnedTable table, Sample sample, Penalty penalty) {
    this.table = table;
    this.sample = sample;
    this.penalty = penalty;
  }

  /** O(sample) for each condition. */
  Candidate simplify(Candidate candidate) {
    List<Split> splits = candidate.splits();
    long[] sums = sumsByPattern(splits);
    int kept = sums.length - 1;
    while (Integer.bitCount(kept) > 1) {
      int weakest = 0;
      double least = penalty.leastGain();
      for (int bit = 1; bit <= kept; bit <<= 1) {
        double gain = (kept & bit) == 0 ? least : contrast(sum(sums, kept), sum(sums, kept ^ bit));
        if (gain < least) {
          least = gain;
          weakest = bit;
        }
      }
      if (weakest == 0) {
        break;
      }
      kept ^= weakest;
    }
    List<Split> needed = new ArrayList<>();
    for (int at = 0; at < splits.size(); at++) {
      if ((kept >> at & 1) == 1) {
        needed.add(splits.get(at));
      }
    }
    return Candidate.of(needed, sum(sums, kept), sample, table, penalty);
  }

  /** The sample summed by which conditions a row meets, a bit for each. */
  private long[] sumsByPattern(List<Split> splits) {
    int[] rows = sample.rows();
    byte[] patterns = new byte[rows.length];
    for (int bit = 0; bit < splits.size(); bit++) {
      Split split = splits.get(bit);
      char[] bins = table.column(split.column()).bins();
      for (int at = 0; at < rows.length; at++) {
        patterns[at] |= (byte) (split.passes(bins[rows[at]]) << bit);
      }
    }
    long[] sums = new long[1 << splits.size()];
    for (int at = 0; at < rows.length; at++) {
      sums[patterns[at]] += sample.packed()[at];
    }
    return sums;
  }

  /** The sum of the rows that meet at least these conditions. */
  private static long sum(long[] sums, int conditions) {
    long sum = 0;
    for (int pattern = 0; pattern < sums.length; pattern++) {
      sum += (pattern & conditions) == conditions ? sums[pattern] : 0;
    }
    return sum;
  }

  /** The gain of giving a part of some rows a strength of its own. */
  private double contrast(long part, long whole) {
    double share = Sample.weight(part) / (Sample.weight(whole) + 1);
    double pull = sample.unit() * (Sample.pull(part) - share * Sample.pull(whole));
    double curvature = sample.unit() * Sample.weight(part) * (1 - share);
    return pull * pull / (2 * (curvature + sample.unit()));
  }
}
