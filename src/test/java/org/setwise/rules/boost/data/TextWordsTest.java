package org.setwise.rules.boost.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.setwise.internal.Tokenizer;
import org.setwise.rules.boost.Synthetic;
import org.setwise.run.Run;
import org.setwise.table.TextColumn;

/** The index of words and pairs against lists made with a map. */
class TextWordsTest {
  private final Run run = Run.single();

  @Test
  void wordsAndPairsListTheirRows() {
    TextColumn body = new Synthetic(1, 300).texts("body", 30);
    Map<String, List<Integer>> expected = new HashMap<>();
    int[] distinct = new int[body.size()];
    for (int row = 0; row < body.size(); row++) {
      List<String> words = new Tokenizer().words(Objects.toString(body.text(row), ""));
      Set<String> phrases = new HashSet<>(words);
      distinct[row] = phrases.size();
      for (int at = 1; at < words.size(); at++) {
        phrases.add(words.get(at - 1) + " " + words.get(at));
      }
      for (String phrase : phrases) {
        expected.computeIfAbsent(phrase, key -> new ArrayList<>()).add(row);
      }
    }
    Map<String, List<Integer>> all = Map.copyOf(expected);
    expected.values().removeIf(rows -> rows.size() < 2);
    expected.keySet().removeIf(phrase -> repeatsAWord(phrase, all));
    int[] lengths = new int[body.size()];
    Map<String, List<Integer>> found = new HashMap<>();
    for (Word word : TextWords.of(body, lengths, run)) {
      found.put(word.condition(true).values().get(0), IntStream.of(word.rows()).boxed().toList());
    }
    assertThat(found).hasSizeGreaterThan(100).isEqualTo(expected);
    assertThat(lengths).isEqualTo(distinct);
  }

  private static boolean repeatsAWord(String phrase, Map<String, List<Integer>> rows) {
    return phrase.contains(" ")
        && Stream.of(phrase.split(" ")).map(rows::get).toList().contains(rows.get(phrase));
  }
}
