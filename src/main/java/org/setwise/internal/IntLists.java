package org.setwise.internal;

import java.util.Arrays;
import java.util.List;

/**
 * Lists of numbers packed into one array (compressed sparse rows): list {@code g} runs from {@code
 * start[g]} to the next start. Its transpose is an inverted index.
 */
public record IntLists(int[] start, int[] values) {
  public static IntLists of(List<int[]> lists) {
    int[] start = new int[lists.size() + 1];
    for (int list = 0; list < lists.size(); list++) {
      start[list + 1] = Math.addExact(start[list], lists.get(list).length);
    }
    int[] values = new int[start[lists.size()]];
    for (int list = 0; list < lists.size(); list++) {
      System.arraycopy(lists.get(list), 0, values, start[list], lists.get(list).length);
    }
    return new IntLists(start, values);
  }

  /** For each key, the indices that hold it, ascending. A counting sort. */
  public static IntLists indicesByKey(int[] keys, int keyCount) {
    int[] start = IntArrays.starts(keys, keyCount);
    int[] next = start.clone();
    int[] indices = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      indices[next[keys[i]]++] = i;
    }
    return new IntLists(start, indices);
  }

  /** For each value, the lists that hold it, ascending. */
  public IntLists transpose(int valueCount) {
    int[] transposedStart = IntArrays.starts(values, valueCount);
    int[] next = transposedStart.clone();
    int[] lists = new int[values.length];
    for (int list = 0; list < count(); list++) {
      for (int k = start[list]; k < start[list + 1]; k++) {
        lists[next[values[k]]++] = list;
      }
    }
    return new IntLists(transposedStart, lists);
  }

  public int count() {
    return start.length - 1;
  }

  public int size(int list) {
    return start[list + 1] - start[list];
  }

  public int[] copy(int list) {
    return Arrays.copyOfRange(values, start[list], start[list + 1]);
  }
}
