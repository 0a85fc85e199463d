package org.setwise.rules.boost;

import java.util.List;

/** A conjunction with its gain as estimated on a sample. The best sorts first. */
record Candidate(List<Split> splits, double gain) implements Comparable<Candidate> {
  /** The candidate whose rows of the sample have this packed sum. */
  static Candidate of(
      List<Split> splits, long sum, Sample sample, BinnedTable table, Penalty penalty) {
    double share = Sample.weight(sum) / Sample.weight(sample.total());
    double pull = sample.unit() * (Sample.pull(sum) - share * Sample.pull(sample.total()));
    double curvature = sample.unit() * Sample.weight(sum) * (1 - share);
    List<Split> usual = splits.size() == 1 ? List.of(table.rarerSide(splits.get(0))) : splits;
    return new Candidate(
        usual, penalty.ofConjunction(pull, curvature, table.cost(splits), 1).gain());
  }

  @Override
  public int compareTo(Candidate other) {
    return Double.compare(other.gain, gain);
  }
}
