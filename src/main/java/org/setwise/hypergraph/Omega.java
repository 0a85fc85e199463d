package org.setwise.hypergraph;

import java.util.Arrays;
import org.setwise.internal.IntArrays;
import org.setwise.internal.IntLists;
import org.setwise.internal.Numbers;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * The Omega index of Collins and Dent (1988): the share of item pairs that two covers join in the
 * same number of clusters, less its chance value, scaled so that equal covers get 1. For partitions
 * it is the adjusted Rand index.
 *
 * <p>Items that are in the very same clusters are one kind, and pairs are counted kind by kind. So
 * the work is the sum over the clusters of the squared number of their kinds.
 */
public final class Omega {
  public static final Option<Boolean> COVER_MEASURES =
      Option.flag(
          "cover-measures",
          "Always give Omega and overlapping NMI",
          "Gives Omega and overlapping NMI even for partitions, and where they are slow.");

  /** The most {@link #steps} that are attempted. */
  public static final long MAX_STEPS = 100_000_000_000L;

  private final int items;
  private final int[] kindSizes;
  private final Side first;
  private final Side second;

  private Omega(Clustering one, Clustering other) {
    items = one.items().size();
    int[] kinds = new int[items];
    int count = refine(kinds, refine(kinds, Math.min(1, items), one), other);
    kindSizes = new int[count];
    int[] examples = new int[count];
    for (int item = 0; item < items; item++) {
      kindSizes[kinds[item]]++;
      examples[kinds[item]] = item;
    }
    first = new Side(one, kinds, examples);
    second = new Side(other, kinds, examples);
  }

  /** Prepares the index for two clusterings of the same items, in linear time. */
  public static Omega of(Clustering first, Clustering second) {
    Alignment<Clustering> known = new KnownLabels(first, second).aligned();
    return new Omega(known.first(), known.second());
  }

  /** Splits the kinds by each cluster in turn, and returns how many kinds there now are. */
  private static int refine(int[] kinds, int kindCount, Clustering clustering) {
    IntLists members = clustering.membersByCluster();
    int[] splitOff = new int[kindCount + members.values().length];
    int next = kindCount;
    for (int cluster = 0; cluster < members.count(); cluster++) {
      int firstNew = next;
      for (int k = members.start()[cluster]; k < members.start()[cluster + 1]; k++) {
        int item = members.values()[k];
        if (splitOff[kinds[item]] < firstNew) {
          splitOff[kinds[item]] = next++;
        }
        kinds[item] = splitOff[kinds[item]];
      }
    }
    return IntArrays.renumber(kinds, next);
  }

  /** The work that {@link #index} needs. */
  public long steps() {
    return first.steps() + second.steps();
  }

  /** The index: 1 for equal covers, about 0 for unrelated ones. */
  public double index(Run run) {
    if (steps() > MAX_STEPS) {
      throw new InputException(
          Message.of(
              "Omega would take %s steps, and the limit is %s; leave out %s",
              Numbers.grouped(steps()), Numbers.grouped(MAX_STEPS), COVER_MEASURES));
    }
    Tally one = new Tally(first);
    Tally other = new Tally(second);
    long disagreeing = 0;
    for (int kind = 0; kind < kindSizes.length; kind++) {
      run.checkCancelled();
      one.meet(kind);
      other.meet(kind);
      disagreeing += one.count(kind, other.times, false) + other.count(kind, one.times, true);
      one.clear();
      other.clear();
    }
    if (disagreeing == 0) {
      return 1;
    }
    long all = PartitionAgreement.pairs(items);
    one.pairsByTimes[0] = all - Arrays.stream(one.pairsByTimes).sum();
    other.pairsByTimes[0] = all - Arrays.stream(other.pairsByTimes).sum();
    double byChance = 0;
    for (int times = 0; times < one.pairsByTimes.length; times++) {
      long alike = times < other.pairsByTimes.length ? other.pairsByTimes[times] : 0;
      byChance += (double) one.pairsByTimes[times] * (double) (all - alike) / (double) all;
    }
    return 1 - (double) disagreeing / byChance;
  }

  /** One cover, over kinds in place of items. */
  private static final class Side {
    final IntLists kindsByCluster;
    final IntLists clustersByKind;

    Side(Clustering clustering, int[] kinds, int[] examples) {
      IntLists members = clustering.membersByCluster();
      int[] start = new int[members.start().length];
      int[] values = new int[members.values().length];
      int end = 0;
      for (int cluster = 0; cluster < members.count(); cluster++) {
        for (int k = members.start()[cluster]; k < members.start()[cluster + 1]; k++) {
          if (examples[kinds[members.values()[k]]] == members.values()[k]) {
            values[end++] = kinds[members.values()[k]];
          }
        }
        start[cluster + 1] = end;
      }
      clustersByKind = new IntLists(start, Arrays.copyOf(values, end)).transpose(examples.length);
      kindsByCluster = clustersByKind.transpose(members.count()); // now in ascending order
    }

    long steps() {
      long steps = 0;
      for (int cluster = 0; cluster < kindsByCluster.count(); cluster++) {
        steps += PartitionAgreement.pairs(kindsByCluster.size(cluster) + 1L);
      }
      return steps;
    }
  }

  /** How often one cover joins a kind with itself and with each earlier kind. */
  private final class Tally {
    final int[] times = new int[kindSizes.length];
    final long[] pairsByTimes;
    private final Side side;
    private final int[] met = new int[kindSizes.length + 1];
    private int metCount;

    Tally(Side side) {
      this.side = side;
      pairsByTimes = new long[side.kindsByCluster.count() + 1];
    }

    void meet(int kind) {
      IntLists clusters = side.clustersByKind;
      IntLists kinds = side.kindsByCluster;
      for (int c = clusters.start()[kind]; c < clusters.start()[kind + 1]; c++) {
        int other = -1;
        for (int k = kinds.start()[clusters.values()[c]]; other != kind; k++) {
          other = kinds.values()[k];
          met[metCount] = other;
          metCount += times[other]++ == 0 ? 1 : 0;
        }
      }
    }

    /** Tallies the pairs met, and returns those on which the covers differ, each counted once. */
    long count(int kind, int[] otherTimes, boolean onlyUnmet) {
      long size = kindSizes[kind];
      long differing = 0;
      for (int k = 0; k < metCount; k++) {
        int other = met[k];
        long pairs = other == kind ? PartitionAgreement.pairs(size) : size * kindSizes[other];
        pairsByTimes[times[other]] += pairs;
        if (onlyUnmet ? otherTimes[other] == 0 : otherTimes[other] != times[other]) {
          differing += pairs;
        }
      }
      return differing;
    }

    void clear() {
      while (metCount > 0) {
        times[met[--metCount]] = 0;
      }
    }
  }
}
