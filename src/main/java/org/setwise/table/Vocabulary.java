package org.setwise.table;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.util.ArrayUtil;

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
  private char[] letters = new char[64];

  private int[] starts = new int[slots.length / 2 + 2];
  private int size;

  /** The word's id, which is new if the word is. */
  public int add(char[] buffer, int length) {
    int hash = hash(buffer, length);
    int slot = slotOf(hash, buffer, length);
    if (slots[slot] != 0) {
      return (int) slots[slot] - 1;
    }
    starts[size + 1] = Math.addExact(starts[size], length);
    letters = ArrayUtil.grow(letters, starts[size + 1]);
    System.arraycopy(buffer, 0, letters, starts[size], length);
    slots[slot] = (long) hash << Integer.SIZE | ++size;
    if (size > slots.length / 2) {
      doubleSlots();
    }
    return size - 1;
  }

  public int add(String word) {
    return add(word.toCharArray(), word.length());
  }

  /** The word's id, or {@link #UNKNOWN}. */
  public int find(char[] buffer, int length) {
    return (int) slots[slotOf(hash(buffer, length), buffer, length)] - 1;
  }

  public int find(String word) {
    return find(word.toCharArray(), word.length());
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
  private int slotOf(int hash, char[] buffer, int length) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (long entry = slots[slot]; entry != 0; entry = slots[slot]) {
      if ((int) (entry >>> Integer.SIZE) == hash && spells((int) entry - 1, buffer, length)) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /** On words this short, a plain loop is quicker than {@code Arrays.equals}. */
  private boolean spells(int id, char[] buffer, int length) {
    int start = starts[id];
    if (starts[id + 1] - start != length) {
      return false;
    }
    int differences = 0;
    for (int i = 0; i < length; i++) {
      differences |= letters[start + i] ^ buffer[i];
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

  private static int hash(char[] buffer, int length) {
    long hash = length;
    for (int i = 0; i < length; i++) {
      hash = (hash + buffer[i]) * GOLDEN;
    }
    return (int) (((hash ^ hash >>> Integer.SIZE) * GOLDEN) >>> Integer.SIZE);
  }
}
