package org.setwise.hypergraph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.IntLists;
import org.setwise.internal.Numbers;
import org.setwise.options.Option;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * The Omega index of Collins and Dent (1988): the share of item pairs that two covers join in the
 * same number of clusters, less its chance value, scaled so that equal covers get 1. For partitions
 * it is the adjusted Rand index.
 *
 * <p>Items that are in the very same clusters are one <i>atom</i>, and pairs are counted atom by
 * atom. So the work is the sum over the clusters of the squared number of their atoms.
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
  private final int[] atomSizes;
  private final Cover first;
  private final Cover second;

  private Omega(Clustering one, Clustering other) {
    items = one.items().size();
    int[] atoms = new int[items];
    int count = refine(atoms, refine(atoms, Math.min(1, items), one), other);
    atomSizes = new int[count];
    int[] representatives = new int[count];
    for (int item = 0; item < items; item++) {
      atomSizes[atoms[item]]++;
      representatives[atoms[item]] = item;
    }
    first = new Cover(one, atoms, representatives);
    second = new Cover(other, atoms, representatives);
  }

  /** Prepares the index for two clusterings of the same items, in linear time. */
  public static Omega of(Clustering first, Clustering second) {
    Alignment<Clustering> known = new KnownLabels(first, second).aligned();
    return new Omega(known.first(), known.second());
  }

  /** Splits the atoms by each cluster in turn, and returns how many atoms there now are. */
  private static int refine(int[] atoms, int atomCount, Clustering clustering) {
    IntLists members = clustering.membersByCluster();
    int[] splitOff = new int[atomCount + members.values().length];
    int next = atomCount;
    for (int cluster = 0; cluster < members.count(); cluster++) {
      int firstNew = next;
      for (int k = members.start()[cluster]; k < members.start()[cluster + 1]; k++) {
        int item = members.values()[k];
        if (splitOff[atoms[item]] < firstNew) {
          splitOff[atoms[item]] = next++;
        }
        atoms[item] = splitOff[atoms[item]];
      }
    }
    return IntArrays.renumber(atoms, next);
  }

  /** The work that {@link #index} needs. */
  public long steps() {
    return first.steps() + second.steps();
  }

  /** The index: 1 for equal covers, about 0 for unrelated ones. */
  public double index(Run run) {
    if (steps() > MAX_STEPS) {
      throw InputException.of(
          "Omega would take %s steps, and the limit is %s; leave out %s",
          Numbers.grouped(steps()), Numbers.grouped(MAX_STEPS), COVER_MEASURES);
    }
    Tally one = new Tally(first);
    Tally other = new Tally(second);
    long disagreeing = 0;
    for (int atom = 0; atom < atomSizes.length; atom++) {
      run.checkCancelled();
      one.meet(atom);
      other.meet(atom);
      disagreeing += one.count(atom, other.times, false) + other.count(atom, one.times, true);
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

  /** One cover, over atoms in place of items. */
  private static final class Cover {
    final IntLists atomsByCluster;
    final IntLists clustersByAtom;

    Cover(Clustering clustering, int[] atoms, int[] representatives) {
      IntLists members = clustering.membersByCluster();
      int[] start = new int[members.start().length];
      int[] values = new int[members.values().length];
      int end = 0;
      for (int cluster = 0; cluster < members.count(); cluster++) {
        for (int k = members.start()[cluster]; k < members.start()[cluster + 1]; k++) {
          if (representatives[atoms[members.values()[k]]] == members.values()[k]) {
            values[end++] = atoms[members.values()[k]];
          }
        }
        start[cluster + 1] = end;
      }
      clustersByAtom =
          new IntLists(start, Arrays.copyOf(values, end)).transpose(representatives.length);
      atomsByCluster = clustersByAtom.transpose(members.count()); // now in ascending order
    }

    long steps() {
      IntStream sizes = IntStream.range(0, atomsByCluster.count()).map(atomsByCluster::size);
      return sizes.mapToLong(size -> PartitionAgreement.pairs(size + 1L)).sum();
    }
  }

  /** How often one cover joins an atom with itself and with each earlier atom. */
  private final class Tally {
    final int[] times = new int[atomSizes.length];
    final long[] pairsByTimes;
    private final Cover cover;
    private final int[] met = new int[atomSizes.length + 1];
    private int metCount;

    Tally(Cover cover) {
      this.cover = cover;
      pairsByTimes = new long[cover.atomsByCluster.count() + 1];
    }

    void meet(int atom) {
      IntLists clusters = cover.clustersByAtom;
      IntLists atoms = cover.atomsByCluster;
      for (int c = clusters.start()[atom]; c < clusters.start()[atom + 1]; c++) {
        int other = -1;
        for (int k = atoms.start()[clusters.values()[c]]; other != atom; k++) {
          other = atoms.values()[k];
          met[metCount] = other;
          metCount += times[other]++ == 0 ? 1 : 0;
        }
      }
    }

    /** Tallies the pairs met, and returns those on which the covers differ, each counted once. */
    long count(int atom, int[] otherTimes, boolean onlyUnmet) {
      long size = atomSizes[atom];
      long differing = 0;
      for (int k = 0; k < metCount; k++) {
        int other = met[k];
        long pairs = other == atom ? PartitionAgreement.pairs(size) : size * atomSizes[other];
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
