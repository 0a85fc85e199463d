package org.setwise.hypergraph;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.internal.IntLists;

/**
 * An immutable clustering: a partition, or a cover whose clusters overlap. No cluster is empty and
 * every item is in at least one. An item that was given no cluster gets one of its own; these
 * singletons come last. Those among them whose label is unknown are left out of every comparison.
 */
public final class Clustering implements Hypergraph<Clustering> {
  private final Items items;
  private final List<String> labels;
  private final int[] sizes;
  private final int @Nullable [] clusterOfItem;
  private final BitSet unknown;

  // A partition sorts its items into clusters on first use. They never change, so a race is safe.
  private @Nullable IntLists members;

  private Clustering(
      Items items,
      List<String> labels,
      int[] sizes,
      int @Nullable [] clusterOfItem,
      @Nullable IntLists members,
      BitSet unknown) {
    this.unknown = unknown;
    this.items = items;
    this.labels = labels;
    this.sizes = sizes;
    this.clusterOfItem = clusterOfItem;
    this.members = members;
  }

  /** A partition of positional items by numbers from 0; a negative one means no cluster. */
  public static Clustering ofLabels(int... codes) {
    return viewOf(codes.clone());
  }

  /**
   * A partition from a label per item. Labels that no item has are left out.
   *
   * @param items the items
   * @param codes for each item an index into {@code labels}, or a negative number for no cluster
   * @param labels the names of the clusters; an empty one also means no cluster
   */
  public static Clustering ofLabels(Items items, int[] codes, List<String> labels) {
    requireSize(items, codes.length);
    int[] counts = count(codes, labels.size(), labels.size());
    if (counts == null) {
      throw new IllegalArgumentException("a code is past the " + labels.size() + " labels");
    }
    return ofCounted(items, codes.clone(), labels, counts);
  }

  /** As {@link #ofLabels(int...)} without the copy: the array must not change. */
  static Clustering viewOf(int[] codes) {
    int[] counts = count(codes, 0, codes.length + 1);
    if (counts == null) {
      return ofLargeLabels(codes);
    }
    return ofCounted(Items.positional(codes.length), codes, numbers(0, counts.length), counts);
  }

  /** Labels such as ids or hash codes are ranked first: a count for every number would not fit. */
  private static Clustering ofLargeLabels(int[] codes) {
    int[] used = IntArrays.distinct(IntArrays.filter(codes, code -> code >= 0));
    return ofLabels(
        Items.positional(codes.length),
        Arrays.stream(codes).map(code -> Arrays.binarySearch(used, code)).toArray(),
        Arrays.stream(used).mapToObj(Integer::toString).toList());
  }

  /** How often each code occurs, in at least the given length; null if one reaches the limit. */
  private static int @Nullable [] count(int[] codes, int length, int limit) {
    int[] counts = new int[length];
    for (int code : codes) {
      if (code >= counts.length) {
        if (code >= limit) {
          return null;
        }
        counts = Arrays.copyOf(counts, Math.max(code + 1, 2 * counts.length));
      }
      if (code >= 0) {
        counts[code]++;
      }
    }
    return counts;
  }

  private static Clustering ofCounted(Items items, int[] codes, List<String> labels, int[] counts) {
    List<String> used = new ArrayList<>();
    int[] clusterOfCode = new int[labels.size()];
    int unassigned = codes.length;
    for (int code = 0; code < labels.size(); code++) {
      clusterOfCode[code] = -1;
      if (counts[code] > 0 && !labels.get(code).isEmpty()) {
        clusterOfCode[code] = used.size();
        unassigned -= counts[code];
        counts[used.size()] = counts[code];
        used.add(labels.get(code));
      }
    }
    int[] sizes = Arrays.copyOf(counts, used.size() + unassigned);
    Arrays.fill(sizes, used.size(), sizes.length, 1);
    boolean unchanged =
        unassigned == 0 && (used.isEmpty() || clusterOfCode[used.size() - 1] == used.size() - 1);
    int[] clusterOfItem = unchanged ? codes : renumbered(codes, clusterOfCode, used.size());
    return new Clustering(items, used, sizes, clusterOfItem, null, new BitSet());
  }

  private static int[] renumbered(int[] codes, int[] clusterOfCode, int firstSingleton) {
    int[] clusters = new int[codes.length];
    int next = firstSingleton;
    for (int item = 0; item < codes.length; item++) {
      int cluster = codes[item] < 0 ? -1 : clusterOfCode[codes[item]];
      clusters[item] = cluster < 0 ? next++ : cluster;
    }
    return clusters;
  }

  /** A clustering from the items of each cluster, which are labelled 1, 2, 3 and so on. */
  public static Clustering ofClusters(Items items, List<int[]> clusters) {
    return ofClusters(items, clusters, numbers(1, clusters.size()));
  }

  /**
   * A clustering from the items and the label of each cluster. Clusters without items or with an
   * empty label are left out, and so are repeats: of a cluster, and of an item within a cluster.
   */
  public static Clustering ofClusters(Items items, List<int[]> clusters, List<String> labels) {
    List<int[]> distinct = new ArrayList<>();
    List<String> used = new ArrayList<>();
    Set<IntBuffer> seen = new HashSet<>();
    int[] lastCluster = new int[items.size()];
    Arrays.fill(lastCluster, -1);
    for (int given = 0; given < clusters.size(); given++) {
      int[] cluster = IntArrays.distinct(clusters.get(given));
      if (cluster.length > 0 && !labels.get(given).isEmpty() && seen.add(IntBuffer.wrap(cluster))) {
        for (int item : cluster) {
          lastCluster[item] = distinct.size();
        }
        distinct.add(cluster);
        used.add(labels.get(given));
      }
    }
    for (int item = 0; item < items.size(); item++) {
      if (lastCluster[item] < 0) {
        lastCluster[item] = distinct.size();
        distinct.add(new int[] {item});
      }
    }
    IntLists members = IntLists.of(distinct);
    int[] sizes = new int[members.count()];
    Arrays.setAll(sizes, members::size);
    boolean partition = members.values().length == items.size();
    return new Clustering(
        items, used, sizes, partition ? lastCluster : null, members, new BitSet());
  }

  /**
   * A clustering in which item {@code itemOfEntry[k]} has the label {@code codeOfEntry[k]}, an
   * index into {@code labels}. An item may have any number of entries. An empty label means no
   * cluster.
   */
  public static Clustering ofMemberships(
      Items items, int[] itemOfEntry, int[] codeOfEntry, List<String> labels) {
    IntLists entries = IntLists.indicesByKey(codeOfEntry, labels.size());
    List<int[]> clusters = new ArrayList<>(labels.size());
    for (int code = 0; code < labels.size(); code++) {
      int[] cluster = entries.copy(code);
      Arrays.setAll(cluster, k -> itemOfEntry[cluster[k]]);
      clusters.add(cluster);
    }
    return ofClusters(items, clusters, labels);
  }

  private static List<String> numbers(int first, int count) {
    return IntStream.range(first, first + count).mapToObj(Integer::toString).toList();
  }

  private static void requireSize(Items items, int size) {
    if (items.size() != size) {
      throw new IllegalArgumentException(items.size() + " items where " + size + " are needed");
    }
  }

  @Override
  public Items items() {
    return items;
  }

  /** The number of clusters, singletons included. */
  public int clusterCount() {
    return sizes.length;
  }

  /** The number of items that were given no cluster and so are singletons. */
  public int unassignedCount() {
    return sizes.length - labels.size();
  }

  /** The number of those whose label is unknown. */
  public int unknownCount() {
    return unknown.cardinality();
  }

  /** The same clustering, in which those items without a cluster that pass a test are unknown. */
  public Clustering withUnknown(IntPredicate test) {
    BitSet marked = new BitSet();
    for (int cluster = labels.size(); cluster < sizes.length; cluster++) {
      int item = members(cluster)[0];
      marked.set(item, test.test(item));
    }
    return new Clustering(items, labels, sizes, clusterOfItem, members, marked);
  }

  boolean isUnknown(int item) {
    return unknown.get(item);
  }

  /** Whether every item is in exactly one cluster. */
  public boolean isPartition() {
    return clusterOfItem != null;
  }

  /** The cluster of an item of a partition. */
  public int clusterOf(int item) {
    return clusterOfItems()[item];
  }

  @Override
  public int size(int cluster) {
    return sizes[cluster];
  }

  @Override
  public int[] members(int cluster) {
    return membersByCluster().copy(cluster);
  }

  @Override
  public String label(int cluster) {
    return cluster < labels.size() ? labels.get(cluster) : "";
  }

  /** The label; an item that was given no cluster lends its name to its own. */
  public String title(int cluster) {
    return label(cluster).isEmpty() ? "item " + items().name(members(cluster)[0]) : label(cluster);
  }

  /** Whether some cluster has this label. */
  public boolean hasCluster(String label) {
    return labels.contains(label);
  }

  /** This clustering without the clusters of a label such as "-1": their items have no cluster. */
  public Clustering withoutCluster(String label) {
    if (!hasCluster(label)) {
      return this;
    }
    int[] same = IntStream.range(0, items.size()).toArray();
    return rebuild(items, same, labels.stream().map(old -> old.equals(label) ? "" : old).toList());
  }

  @Override
  public Clustering withItems(Items others) {
    requireSize(others, items.size());
    return new Clustering(others, labels, sizes, clusterOfItem, members, unknown);
  }

  @Override
  public Clustering mapItems(Items others, int[] newIndex) {
    return rebuild(others, newIndex, labels);
  }

  private Clustering rebuild(Items others, int[] newIndex, List<String> kept) {
    BitSet moved = new BitSet();
    unknown.stream().map(item -> newIndex[item]).filter(item -> item >= 0).forEach(moved::set);
    Clustering rebuilt = moveClusters(others, newIndex, kept);
    return moved.isEmpty() ? rebuilt : rebuilt.withUnknown(moved::get);
  }

  private Clustering moveClusters(Items others, int[] newIndex, List<String> kept) {
    if (clusterOfItem != null) {
      int[] codes = new int[others.size()];
      Arrays.fill(codes, -1);
      for (int item = 0; item < newIndex.length; item++) {
        if (newIndex[item] >= 0 && clusterOfItem[item] < labels.size()) {
          codes[newIndex[item]] = clusterOfItem[item];
        }
      }
      return ofLabels(others, codes, kept);
    }
    List<int[]> clusters = new ArrayList<>(labels.size());
    for (int cluster = 0; cluster < labels.size(); cluster++) {
      int[] moved = members(cluster);
      Arrays.setAll(moved, at -> newIndex[moved[at]]);
      clusters.add(IntArrays.filter(moved, item -> item >= 0));
    }
    return ofClusters(others, clusters, kept);
  }

  /** The cluster of each item of a partition; not a copy. */
  int[] clusterOfItems() {
    if (clusterOfItem == null) {
      throw new IllegalStateException("The clusters overlap, so an item may be in several.");
    }
    return clusterOfItem;
  }

  IntLists membersByCluster() {
    IntLists known = members;
    if (known == null) {
      known = IntLists.indicesByKey(clusterOfItems(), clusterCount());
      members = known;
    }
    return known;
  }
}
