package org.setwise.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers words from 0 in order of first appearance, and finds them without making a string. Any
 * number of threads may look words up while none adds any.
 *
 * <p>It is written by hand because with Lucene's CharArrayMap, or a HashMap, predicting from text
 * and reading a column of product codes are more than a fifth slower.
 */
public final class Vocabulary {
  /** The id of a word that was never added. */
  public static final int UNKNOWN = -1;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** A word of up to this many ASCII characters is its own key, and needs no other comparison. */
  private static final int SHORT = 8;

  private static final int ASCII_BITS = 7;

  /** Open addressing, at most half full: pairs of a word's key, which is never 0, and its id. */
  private long[] slots = new long[16];

  /** Word i is {@code letters[starts[i]..starts[i+1]-1]}. */
  private char[] letters = new char[16];

  private int[] starts = new int[slots.length / 4 + 2];
  private int size;

  /** The id of the word from {@code from} up to {@code to}, which is new if the word is. */
  public int add(char[] buffer, int from, int to) {
    long key = key(buffer, from, to);
    int slot = slotOf(key, buffer, from, to);
    return slots[slot] == 0 ? insert(slot, key, buffer, from, to) : (int) slots[slot + 1];
  }

  private int insert(int slot, long key, char[] buffer, int from, int to) {
    int end = Math.addExact(starts[size], to - from);
    if (end > letters.length) {
      letters = Arrays.copyOf(letters, (int) Math.max(end, Math.min(end * 3L / 2, Heap.MAX_ARRAY)));
    }
    System.arraycopy(buffer, from, letters, starts[size], to - from);
    starts[size + 1] = end;
    slots[slot] = key;
    slots[slot + 1] = size++;
    if (size > slots.length / 4) {
      doubleSlots();
    }
    return size - 1;
  }

  public int add(String word) {
    return add(word.toCharArray(), 0, word.length());
  }

  /** The word's id, or {@link #UNKNOWN}. */
  public int find(char[] buffer, int from, int to) {
    int slot = slotOf(key(buffer, from, to), buffer, from, to);
    return slots[slot] == 0 ? UNKNOWN : (int) slots[slot + 1];
  }

  public int find(String word) {
    return find(word.toCharArray(), 0, word.length());
  }

  public String word(int id) {
    return new String(letters, starts[id], starts[id + 1] - starts[id]);
  }

  /** A view of all words, in the order of their ids. */
  public List<String> words() {
    return new AbstractList<>() {
      @Override
      public String get(int id) {
        return word(id);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  public int size() {
    return size;
  }

  /** The word's slot, or the empty one where it would go. */
  private int slotOf(long key, char[] buffer, int from, int to) {
    int mask = slots.length - 2;
    int slot = spread(key) & mask;
    for (long held = slots[slot]; held != 0; held = slots[slot]) {
      if (held == key && (key > 0 || spells((int) slots[slot + 1], buffer, from, to))) {
        break;
      }
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  /** On words this short, a plain loop is quicker than {@code Arrays.equals}. */
  private boolean spells(int id, char[] buffer, int from, int to) {
    int start = starts[id];
    int length = to - from;
    if (starts[id + 1] - start != length) {
      return false;
    }
    int differences = 0;
    for (int i = 0; i < length; i++) {
      differences |= letters[start + i] ^ buffer[from + i];
    }
    return differences == 0;
  }

  private void doubleSlots() {
    long[] more = new long[Math.multiplyExact(2, slots.length)];
    int mask = more.length - 2;
    for (int old = 0; old < slots.length; old += 2) {
      if (slots[old] != 0) {
        int slot = spread(slots[old]) & mask;
        while (more[slot] != 0) {
          slot = (slot + 2) & mask;
        }
        more[slot] = slots[old];
        more[slot + 1] = slots[old + 1];
      }
    }
    slots = more;
    starts = Arrays.copyOf(starts, more.length / 4 + 2);
  }

  /** A short word's characters behind a 1, or a negative hash of any other word. */
  private static long key(char[] buffer, int from, int to) {
    if (to - from <= SHORT) {
      long packed = 1;
      int bits = 0;
      for (int i = from; i < to; i++) {
        packed = packed << ASCII_BITS | buffer[i];
        bits |= buffer[i];
      }
      if (bits >> ASCII_BITS == 0) {
        return packed;
      }
    }
    long hash = (long) to - from;
    for (int i = from; i < to; i++) {
      hash = (hash + buffer[i]) * GOLDEN;
    }
    return hash | Long.MIN_VALUE;
  }

  private static int spread(long key) {
    return (int) (((key ^ key >>> Integer.SIZE) * GOLDEN) >>> Integer.SIZE);
  }
}
