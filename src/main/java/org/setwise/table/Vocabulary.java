package org.setwise.table;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.setwise.run.Heap;

/**
 * Numbers words from 0 in order of first appearance, and finds them without making a string. Any
 * number of threads may look words up while none adds any.
 *
 * <p>Lucene's CharArrayMap does the same, but its hash collides on words such as product codes.
 */
public final class Vocabulary {
  /** The id of a word that was never added. */
  public static final int UNKNOWN = -1;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** Open addressing, at most half full: a word's hash in the high half, its id + 1 in the low. */
  private long[] slots = new long[16];

  /** Word i is {@code letters[starts[i]..starts[i+1]-1]}. */
  private char[] letters = new char[16];

  private int[] starts = new int[slots.length / 2 + 2];
  private int size;

  /** The id of the word from {@code from} up to {@code to}, which is new if the word is. */
  public int add(char[] buffer, int from, int to) {
    int hash = hash(buffer, from, to);
    int slot = slotOf(hash, buffer, from, to);
    if (slots[slot] != 0) {
      return (int) slots[slot] - 1;
    }
    return insert(slot, hash, buffer, from, to);
  }

  private int insert(int slot, int hash, char[] buffer, int from, int to) {
    int end = Math.addExact(starts[size], to - from);
    if (end > letters.length) {
      letters = Arrays.copyOf(letters, (int) Math.max(end, Math.min(end * 3L / 2, Heap.MAX_ARRAY)));
    }
    System.arraycopy(buffer, from, letters, starts[size], to - from);
    starts[size + 1] = end;
    slots[slot] = (long) hash << Integer.SIZE | ++size;
    if (size > slots.length / 2) {
      doubleSlots();
    }
    return size - 1;
  }

  public int add(String word) {
    return add(word.toCharArray(), 0, word.length());
  }

  /** The word's id, or {@link #UNKNOWN}. */
  public int find(char[] buffer, int from, int to) {
    return (int) slots[slotOf(hash(buffer, from, to), buffer, from, to)] - 1;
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
  private int slotOf(int hash, char[] buffer, int from, int to) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (long entry = slots[slot]; entry != 0; entry = slots[slot]) {
      if ((int) (entry >>> Integer.SIZE) == hash && spells((int) entry - 1, buffer, from, to)) {
        break;
      }
      slot = (slot + 1) & mask;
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
    int mask = more.length - 1;
    for (long entry : slots) {
      if (entry != 0) {
        int slot = (int) (entry >>> Integer.SIZE) & mask;
        while (more[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        more[slot] = entry;
      }
    }
    slots = more;
    starts = Arrays.copyOf(starts, more.length / 2 + 2);
  }

  private static int hash(char[] buffer, int from, int to) {
    long hash = (long) to - from;
    for (int i = from; i < to; i++) {
      hash = (hash + buffer[i]) * GOLDEN;
    }
    return (int) (((hash ^ hash >>> Integer.SIZE) * GOLDEN) >>> Integer.SIZE);
  }
}
