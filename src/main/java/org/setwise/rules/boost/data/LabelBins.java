package org.setwise.rules.boost.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.rules.Condition;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;

/**
 * A nominal column with a bin for each label seen more than once, alphabetically, and then one that
 * pools all other labels. A column of ids is therefore constant.
 */
final class LabelBins extends BinnedColumn {
  /** A label with less than this share of the weight has no bin, so that bins fit in a char. */
  private static final double MIN_SHARE = 1.0 / 50_000;

  private final Field field;
  private final List<String> labels;

  private LabelBins(Field field, List<String> labels, char[] bins, int knownBins) {
    super(bins, knownBins);
    this.field = field;
    this.labels = labels;
  }

  static LabelBins of(NominalColumn column, TrainingSet training) {
    int[] codes = column.codes();
    double[] weights = new double[column.labels().size()];
    double[] counts = new double[weights.length];
    for (int row = 0; row < codes.length; row++) {
      if (codes[row] != NominalColumn.MISSING) {
        weights[codes[row]] += training.weights()[row];
        counts[codes[row]] += training.count(row);
      }
    }
    double least = MIN_SHARE * training.totalWeight();
    List<String> labels =
        column.sortedLabels(code -> counts[code] >= TrainingSet.SEVERAL && weights[code] >= least);
    boolean hasOthers = Arrays.stream(counts).filter(count -> count > 0).count() > labels.size();
    int known = labels.size() + (hasOthers ? 1 : 0);
    NominalColumn recoded = column.recoded(labels);
    char[] bins = new char[codes.length];
    for (int row = 0; row < bins.length; row++) {
      bins[row] =
          (char) (recoded.isMissing(row) ? known : Math.min(recoded.code(row), labels.size()));
    }
    return new LabelBins(column.field(), labels, bins, known);
  }

  @Override
  public boolean isOrdered() {
    return knownBins() == 2;
  }

  @Override
  public int namedBins() {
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
