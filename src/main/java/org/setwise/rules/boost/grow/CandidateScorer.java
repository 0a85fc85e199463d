package org.setwise.rules.boost.grow;

import java.util.List;
import org.setwise.internal.IntArrays;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.data.Split;
import org.setwise.rules.boost.fit.Candidate;
import org.setwise.rules.boost.fit.ElasticNet;

/** Estimates the gains of conjunctions, for one class in one round, from a sample of gradients. */
record CandidateScorer(BinnedTable table, GradientSample sample, ElasticNet penalty) {
  /** The candidate whose rows of the sample have this packed sum. */
  Candidate score(List<Split> splits, long sum) {
    double share = GradientSample.hessian(sum) / GradientSample.hessian(sample.total());
    double gradient = centredGradient(sum, sample.total(), share);
    double gain =
        penalty
            .ofConjunction(gradient, centredHessian(sum, share), table.logChoices(splits), 1)
            .gain();
    return new Candidate(
        splits.size() == 1 ? List.of(table.smallerSide(splits.get(0))) : splits, gain);
  }

  /**
   * Drops each condition whose excluded rows have much the same gradients as the rows that it
   * keeps. Otherwise the L2 penalty would favour many near copies of a good rule. O(sample) a
   * condition.
   */
  Candidate simplify(Candidate candidate) {
    List<Split> splits = candidate.splits();
    long[] sums = sumsByPattern(splits);
    int kept = sums.length - 1;
    while (Integer.bitCount(kept) > 1) {
      int weakest = 0;
      double least = penalty.minGain();
      for (int bit = 1; bit <= kept; bit <<= 1) {
        double gain = (kept & bit) == 0 ? least : splitGain(sum(sums, kept), sum(sums, kept ^ bit));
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
    int needed = kept;
    return score(
        IntArrays.listWhere(splits.size(), at -> (needed >> at & 1) == 1, splits::get),
        sum(sums, kept));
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

  /** The unpenalised gain of splitting a part off some rows. */
  private double splitGain(long part, long whole) {
    double share = GradientSample.hessian(part) / (GradientSample.hessian(whole) + 1);
    double gradient = centredGradient(part, whole, share);
    return gradient * gradient / (2 * (centredHessian(part, share) + sample.unit()));
  }

  /** The gradient of a part with this share of the whole's hessian, given the whole's intercept. */
  private double centredGradient(long part, long whole, double share) {
    return sample.unit() * (GradientSample.gradient(part) - share * GradientSample.gradient(whole));
  }

  private double centredHessian(long part, double share) {
    return sample.unit() * GradientSample.hessian(part) * (1 - share);
  }
}
