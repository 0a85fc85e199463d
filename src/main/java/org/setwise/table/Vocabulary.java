package org.setwise.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.lucene.analysis.CharArrayMap;

/**
 * Numbers words from 0 in order of first appearance, and finds them without making a string. Any
 * number of threads may look words up while none adds any.
 */
public final class Vocabulary {
  /** The id of a word that was never added. */
  public static final int UNKNOWN = -1;

  private final CharArrayMap<Integer> ids = new CharArrayMap<>(16, false);
  private final List<String> words = new ArrayList<>();

  /** The word's id, which is new if the word is. */
  public int add(char[] buffer, int length) {
    int id = find(buffer, length);
    return id == UNKNOWN ? append(new String(buffer, 0, length)) : id;
  }

  public int add(String word) {
    int id = find(word);
    return id == UNKNOWN ? append(word) : id;
  }

  /** The word's id, or {@link #UNKNOWN}. */
  public int find(char[] buffer, int length) {
    Integer id = ids.get(buffer, 0, length);
    return id == null ? UNKNOWN : id;
  }

  public int find(String word) {
    Integer id = ids.get((CharSequence) word);
    return id == null ? UNKNOWN : id;
  }

  public String word(int id) {
    return words.get(id);
  }

  /** All words, in the order of their ids. */
  public List<String> words() {
    return Collections.unmodifiableList(words);
  }

  public int size() {
    return words.size();
  }

  private int append(String word) {
    ids.put(word, words.size());
    words.add(word);
    return words.size() - 1;
  }
}
