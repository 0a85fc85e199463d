package org.setwise.rules.boost;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.rules.Condition;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;

/**
 * A nominal column with a bin for each label that recurs, alphabetically, and then one for all
 * other labels. A column of ids is therefore constant.
 */
final class LabelBins extends BinnedColumn {
  /** A label with less than this share of the weight has no bin, so that bins fit in a char. */
  private static final double RAREST = 1.0 / 50_000;

  private final Field field;
  private final List<String> labels;

  private LabelBins(Field field, List<String> labels, char[] bins, int knownBins) {
    super(bins, knownBins);
    this.field = field;
    this.labels = labels;
  }

  static LabelBins of(NominalColumn column, Examples examples) {
    int[] codes = column.codes();
    double[] weights = new double[column.labels().size()];
    double[] counts = new double[weights.length];
    for (int row = 0; row < codes.length; row++) {
      if (codes[row] != NominalColumn.MISSING) {
        weights[codes[row]] += examples.weights()[row];
        counts[codes[row]] += examples.count(row);
      }
    }
    double least = RAREST * examples.totalWeight();
    List<Integer> named =
        IntStream.range(0, weights.length)
            .filter(code -> counts[code] >= Examples.RECURS && weights[code] >= least)
            .boxed()
            .sorted(Comparator.comparing(column.labels()::get))
            .toList();
    boolean hasOthers = Arrays.stream(counts).filter(count -> count > 0).count() > named.size();
    int known = named.size() + (hasOthers ? 1 : 0);
    char[] binOf = new char[weights.length];
    Arrays.fill(binOf, (char) named.size());
    for (int bin = 0; bin < named.size(); bin++) {
      binOf[named.get(bin)] = (char) bin;
    }
    char[] bins = new char[codes.length];
    for (int row = 0; row < bins.length; row++) {
      bins[row] = codes[row] == NominalColumn.MISSING ? (char) known : binOf[codes[row]];
    }
    List<String> labels = named.stream().map(column.labels()::get).toList();
    return new LabelBins(column.field(), labels, bins, known);
  }

  @Override
  boolean isOrdered() {
    return knownBins() == 2;
  }

  @Override
  int namedBins() {
    return labels.size();
  }

  @Override
  List<Condition> conditions(BitSet chosen) {
    return withMissing(field, chosen, known -> List.of(membership(known)));
  }

  /** Names the chosen labels or the others, whichever are fewer. */
  private Condition membership(BitSet known) {
    if (!known.get(labels.size()) && 2 * known.cardinality() <= knownBins()) {
      return Condition.oneOf(field, known.stream().mapToObj(labels::get).toList());
    }
    IntStream excluded = IntStream.range(0, labels.size()).filter(bin -> !known.get(bin));
    return Condition.noneOf(field, excluded.mapToObj(labels::get).toList());
  }
}
