package org.setwise.hypergraph.matching;

/** A row or column in a priority queue, where the least key comes first. */
record HeapEntry(double key, int index) implements Comparable<HeapEntry> {
  @Override
  public int compareTo(HeapEntry other) {
    return Double.compare(key, other.key);
  }
}
