package org.setwise.rough;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.rough.tolerance.IdenticalRows;
import org.setwise.rough.tolerance.ToleranceRelation;
import org.setwise.run.Run;

/**
 * The quality that granules keep when the classes are shuffled among the rows. Neither the order of
 * the rows nor that of the classes changes it.
 */
final class ChanceQuality {
  /** A chance below this is taken as 0, so that large granules need not be measured. */
  private static final double NEGLIGIBLE = 1e-10;

  /** Without a formula, about this many rows are tried, over all the shuffles. */
  private static final int TRIALS = 1000;

  private static final int MOST_SHUFFLES = 200;

  /** Where more rows than this would be counted in all, large granules are measured by a sample. */
  private static final long MOST_COUNTED = 20_000_000;

  private static final int LARGE = 128;

  private final Granulation granulation;
  private final IdenticalRows identical;
  private final int rows;

  /** The sizes of the classes that have rows, ascending. */
  private final int[] classSizes;

  ChanceQuality(Granulation granulation, ItemClasses classes) {
    this.granulation = granulation;
    identical = granulation.identical;
    rows = identical.rows().length;
    IntStream sizes = IntStream.range(0, classes.count()).map(c -> classes.rowsOf(c).cardinality());
    classSizes = sizes.filter(size -> size > 0).sorted().toArray();
  }

  /**
   * Sets a method's share of certain rows beside that of chance.
   *
   * @param sizes the rows in each item's granule; all 0 if they are whole SU granules
   */
  Quality compare(double share, Approximator method, int[] sizes, Run run) {
    double[] pure = chancesOfOneClass();
    if (sizes.length > 0 && sizes[0] == 0) {
      measure(sizes, pure.length - 1, run);
    }
    int[] rowsBySize = new int[pure.length];
    for (int item = 0; item < sizes.length; item++) {
      rowsBySize[Math.min(sizes[item], pure.length - 1)] += identical.rowCount(item);
    }
    boolean ownGranuleDecides =
        method.form() == Form.POINTWISE && method.kind().level() != Level.SC;
    double byChance =
        ownGranuleDecides || classSizes.length < 2
            ? IntStream.range(1, pure.length).mapToDouble(s -> rowsBySize[s] * pure[s]).sum() / rows
            : sampled(method, run);
    return new Quality(share, rowsBySize[1], byChance);
  }

  /**
   * At s, the chance that s given rows get one class: the sum over the classes of C(size, s) /
   * C(rows, s). The last entry stands for all larger granules too.
   */
  private double[] chancesOfOneClass() {
    if (classSizes.length < 2) {
      return new double[] {1, 1, 1};
    }
    double[] pure = new double[classSizes[classSizes.length - 1] + 2];
    pure[1] = 1;
    int end = 2;
    for (int size : classSizes) {
      double chance = (double) size / rows;
      for (int s = 2; s <= size && chance > NEGLIGIBLE; s++) {
        chance *= (size - s + 1.0) / (rows - s + 1);
        pure[s] += chance;
        end = Math.max(end, s + 1);
      }
    }
    return Arrays.copyOf(pure, end + 1);
  }

  /** Only a rare class in a large table needs the sample: other chances fade sooner. */
  private void measure(int[] sizes, int enough, Run run) {
    int counted = (long) sizes.length * enough <= MOST_COUNTED ? enough : Math.min(enough, LARGE);
    count(sizes, counted, run);
    if (counted < enough) {
      int[] large = IntArrays.where(sizes.length, item -> sizes[item] >= counted);
      int groups = (int) Math.min(large.length, MOST_COUNTED / enough + 1);
      run.forRanges(
          large.length,
          groups,
          (from, to) -> {
            int size = sizeUpTo(enough, large[(from + to) >>> 1]);
            IntStream.range(from, to).forEach(member -> sizes[large[member]] = size);
          });
    }
  }

  /**
   * Counts the rows of each SU granule, up to enough. Adjacent items are often alike, and one that
   * is tolerant of a whole block of enough items needs no count.
   */
  private void count(int[] sizes, int enough, Run run) {
    ToleranceRelation tolerance = granulation.tolerance;
    run.forEach(
        sizes.length / enough,
        at -> {
          int[] block = IntStream.range(at * enough, (at + 1) * enough).toArray();
          for (int item : tolerance.tolerantOfAll(block, block, run)) {
            sizes[item] = enough;
          }
        });
    run.forEach(
        "measuring granules",
        sizes.length,
        item -> sizes[item] = sizes[item] > 0 ? sizes[item] : sizeUpTo(enough, item));
  }

  private int sizeUpTo(int enough, int item) {
    return identical.rowCount(granulation.tolerance.someNeighbours(item, enough));
  }

  /** The mean over seeded shuffles, which assign the classes in the order of the items. */
  private double sampled(Approximator method, Run run) {
    int[] order = identical.rows();
    int[] shuffled =
        IntStream.range(0, classSizes.length)
            .flatMap(c -> IntStream.generate(() -> c).limit(classSizes[c]))
            .toArray();
    int tried = method.searchesEachRow() ? Math.min(rows, TRIALS) : rows;
    BitSet sample = new BitSet();
    IntStream.range(0, tried).forEach(at -> sample.set(order[(int) ((long) at * rows / tried)]));
    int shuffles = Math.min(MOST_SHUFFLES, (TRIALS + tried - 1) / tried);
    int[] classOfRow = new int[identical.rowCount()];
    long certain = 0;
    for (int shuffle = 0; shuffle < shuffles; shuffle++) {
      IntArrays.shuffle(shuffled, shuffle);
      for (int at = 0; at < rows; at++) {
        classOfRow[order[at]] = shuffled[at];
      }
      ItemClasses classes = new ItemClasses(identical, classOfRow, classSizes.length);
      certain += method.certainAmong(sample, granulation, classes, run);
    }
    return (double) certain / shuffles / tried;
  }
}
