package org.setwise.search;

import java.util.Arrays;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.rough.NeighbourGraph;
import org.setwise.run.Run;

/**
 * The documents' SU granules, and a weighted mean over each. Two documents are tolerant when either
 * is among the other's nearest. A neighbour weighs its squared cosine, twice if each is among the
 * other's nearest. A document weighs as much as leaves its neighbours their {@link #share}.
 */
final class Granules {
  /** The neighbours' share of a mean, among long documents. */
  private static final double MOST_SHARE = 0.6;

  /** The mean length of documents, in words, at which their neighbours get half. */
  private static final double HALF_SHARE_LENGTH = 70;

  /** Neighbours that weigh only this much together get half their share. */
  private static final double FAINT = 0.02;

  private final int[][] members;

  /** What a document weighs in the granule of each of its members, and they in its. */
  private final float[][] weights;

  private final float[] ownWeights;
  private final float[] inverseTotals;

  Granules(SparseRows links, double meanLength, Run run) {
    int count = links.rows();
    int[][] nearest = links.columns();
    NeighbourGraph tolerance = NeighbourGraph.of(nearest);
    members = new int[count][];
    weights = new float[count][];
    ownWeights = new float[count];
    inverseTotals = new float[count];
    Arrays.setAll(members, tolerance::neighbours);
    Arrays.setAll(weights, doc -> new float[members[doc].length]);
    for (int doc = 0; doc < count; doc++) {
      run.checkCancelled();
      for (int rank = 0; rank < nearest[doc].length; rank++) {
        float cosine = links.values(doc)[rank];
        addWeight(doc, nearest[doc][rank], cosine * cosine);
        addWeight(nearest[doc][rank], doc, cosine * cosine);
      }
    }
    for (int doc = 0; doc < count; doc++) {
      double others = 0;
      for (float weight : weights[doc]) {
        others += weight;
      }
      double total = (others + FAINT) / share(meanLength);
      ownWeights[doc] = (float) (total - others);
      addWeight(doc, doc, ownWeights[doc]);
      inverseTotals[doc] = (float) (1 / total);
    }
  }

  /** The SU granule of a document, ascending. The array is shared: only read it. */
  int[] of(int doc) {
    return members[doc];
  }

  /** The mean of some values over a document's granule. */
  float mean(int doc, float[] values) {
    int[] granule = members[doc];
    float[] weight = weights[doc];
    float sum = 0;
    for (int at = 0; at < granule.length; at++) {
      sum += weight[at] * values[granule[at]];
    }
    return sum * inverseTotals[doc];
  }

  /** Scratch space for the means of values that are 0 in most documents. */
  SparseMeans sparseMeans() {
    return new SparseMeans();
  }

  /** Short documents are neighbours on little evidence, so their neighbours get a smaller share. */
  private static double share(double meanLength) {
    return Math.min(MOST_SHARE, meanLength / (meanLength + HALF_SHARE_LENGTH));
  }

  private void addWeight(int doc, int member, float weight) {
    weights[doc][Arrays.binarySearch(members[doc], member)] += weight;
  }

  /** Takes the values that are not 0, in time that grows with their granules alone. */
  final class SparseMeans {
    private final float[] sums = new float[members.length];
    private final FixedBitSet touched = new FixedBitSet(members.length);

    /** Counts a document's value in every granule that holds it. */
    void addToAll(int doc, float value) {
      int[] granule = members[doc];
      float[] weight = weights[doc];
      for (int at = 0; at < granule.length; at++) {
        add(granule[at], weight[at] * value);
      }
    }

    /** Counts a document's value in its own granule alone. */
    void addToOwn(int doc, float value) {
      add(doc, ownWeights[doc] * value);
    }

    private void add(int doc, float weighted) {
      sums[doc] += weighted;
      touched.set(doc);
    }

    /** Gives out the mean of each granule that holds a value, and forgets the values. */
    void drain(DocumentValues means) {
      for (int doc : BitSets.members(touched)) {
        means.accept(doc, sums[doc] * inverseTotals[doc]);
        sums[doc] = 0;
      }
      touched.clear();
    }
  }
}
