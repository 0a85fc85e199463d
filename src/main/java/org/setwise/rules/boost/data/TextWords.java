package org.setwise.rules.boost.data;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.setwise.internal.IntArrays;
import org.setwise.internal.TokenisedText;
import org.setwise.internal.Vocabulary;
import org.setwise.rules.Condition;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.TextColumn;

/**
 * An inverted index of a text column: the rows of each word, and of each pair of adjacent words.
 * The occurrences are sorted by word, so pairs are counted in an array without hashing. O(tokens).
 */
final class TextWords {
  /** The fewest rows that a word or pair must be in; it grows slowly with the table. */
  private final int minRows;

  private final Field field;
  private final Vocabulary vocabulary;
  private final double logChoices;
  private final int[] rowCounts;
  private final int[] firstOccurrence;
  private final int[] rowAt;

  /** The word after each occurrence; at the end of a text, the size of the vocabulary. */
  private final int[] nextAt;

  private TextWords(Field field, TokenisedText text, int[] lengths) {
    this.field = field;
    this.vocabulary = text.vocabulary();
    this.minRows = 2 + text.rows() / 50_000;
    this.logChoices = Math.log(1 + vocabulary.size());
    int[] tokens = text.tokens();
    this.rowCounts = new int[vocabulary.size() + 1];
    this.firstOccurrence = IntArrays.starts(tokens, vocabulary.size());
    this.rowAt = new int[tokens.length];
    this.nextAt = new int[tokens.length];
    int[] free = firstOccurrence.clone();
    for (int row = 0; row < text.rows(); row++) {
      for (int token = text.starts()[row], end = text.starts()[row + 1]; token < end; token++) {
        int word = tokens[token];
        int at = free[word]++;
        rowAt[at] = row;
        nextAt[at] = token + 1 < end ? tokens[token + 1] : vocabulary.size();
        if (at == firstOccurrence[word] || rowAt[at - 1] != row) {
          rowCounts[word]++;
          lengths[row]++;
        }
      }
    }
  }

  /** The words and pairs that are in enough rows. Adds each row's distinct words to its length. */
  static List<Word> of(TextColumn column, int[] lengths, Run run) {
    TextWords index =
        new TextWords(column.field(), TokenisedText.of(column.size(), column::text, run), lengths);
    int shares = run.threads();
    Word[][] byWord = new Word[index.vocabulary.size()][];
    run.forEach(
        shares,
        share -> {
          BigramCounter counter = index.new BigramCounter();
          for (int word = share; word < byWord.length; word += shares) {
            run.checkCancelled();
            byWord[word] = counter.wordAndPairs(word);
          }
        });
    return Arrays.stream(byWord).flatMap(Arrays::stream).toList();
  }

  /** One thread's space for counting the words that follow a word. */
  private final class BigramCounter {
    private final int[] counts = new int[rowCounts.length];
    private final int[] lastRow = new int[rowCounts.length];
    private final int[][] rowsOf = new int[rowCounts.length][];

    Word[] wordAndPairs(int word) {
      if (rowCounts[word] < minRows) {
        return new Word[0];
      }
      int from = firstOccurrence[word];
      int to = firstOccurrence[word + 1];
      int[] rows = new int[rowCounts[word]];
      int count = 0;
      for (int at = from; at < to; at++) {
        int row = rowAt[at];
        int next = nextAt[at];
        if (count == 0 || rows[count - 1] != row) {
          rows[count++] = row;
        }
        if (counts[next] == 0 || lastRow[next] != row) {
          counts[next]++;
          lastRow[next] = row;
        } else {
          nextAt[at] = vocabulary.size();
        }
      }
      List<Word> found = new ArrayList<>();
      found.add(new Word(rows, logChoices, present -> condition(present, word)));
      for (int at = from; at < to; at++) {
        addToPair(word, at, found);
      }
      counts[vocabulary.size()] = 0;
      return found.toArray(Word[]::new);
    }

    /**
     * Adds an occurrence's row to its pair, counting down the rows still to come. A pair that is in
     * every row of one of its words is left out, as it would duplicate that word.
     */
    private void addToPair(int word, int at, List<Word> found) {
      int next = nextAt[at];
      int left = counts[next]--;
      if (rowsOf[next] == null) {
        if (left < minRows || left >= Math.min(rowCounts[word], rowCounts[next])) {
          counts[next] = 0;
          return;
        }
        rowsOf[next] = new int[left];
        found.add(
            new Word(rowsOf[next], logChoices + 1, present -> condition(present, word, next)));
      }
      rowsOf[next][rowsOf[next].length - left] = rowAt[at];
      if (left == 1) {
        rowsOf[next] = null;
      }
    }
  }

  private Condition condition(boolean present, int... words) {
    String phrase = Arrays.stream(words).mapToObj(vocabulary::word).collect(joining(" "));
    return present ? Condition.has(field, phrase) : Condition.lacks(field, phrase);
  }
}
