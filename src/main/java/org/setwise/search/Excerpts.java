package org.setwise.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.util.BytesRef;

/** Cuts from texts the passages that match one query. For one thread. */
final class Excerpts {
  private static final String CUT = "...";

  /** The longest excerpt, with the marks of its cuts. */
  private static final int LENGTH = 70;

  private static final int PASSAGE = LENGTH - 2 * CUT.length();

  /** One of the query's words, where a text has it. */
  private record Found(BytesRef word, int start, int end) {}

  private final Analyzer analyzer;
  private final Predicate<BytesRef> sought;
  private final ToDoubleFunction<BytesRef> weight;
  private final Map<BytesRef, Long> weights = new HashMap<>();

  Excerpts(Analyzer analyzer, Predicate<BytesRef> sought, ToDoubleFunction<BytesRef> weight) {
    this.analyzer = analyzer;
    this.sought = sought;
    this.weight = weight;
  }

  /** The best passage, on one line; the text's start if it has none of the words. */
  String of(String text) {
    List<Found> passage = best(text);
    if (passage.isEmpty() || end(passage) <= LENGTH - CUT.length()) {
      return line("", text, 0);
    }
    int first = passage.get(0).start();
    int from = Math.max(1, first - Math.max(0, PASSAGE - span(passage)) / 2);
    while (from < first && !Character.isWhitespace(text.charAt(from - 1))) {
      from++;
    }
    return first == 0 ? line("", text, 0) : line(CUT, text, from);
  }

  /** The run of found words whose different ones weigh most; of equals the shortest, then first. */
  private List<Found> best(String text) {
    List<Found> found = new ArrayList<>();
    Tokens.forEach(
        text,
        analyzer,
        (word, start, end) -> {
          if (sought.test(word)) {
            found.add(new Found(BytesRef.deepCopyOf(word), start, end));
          }
        });
    List<Found> best = List.of();
    long most = -1;
    for (int from = 0; from < found.size(); from++) {
      List<BytesRef> seen = new ArrayList<>();
      long sum = 0;
      for (int to = from; to < found.size(); to++) {
        List<Found> passage = found.subList(from, to + 1);
        if (to > from && span(passage) > PASSAGE) {
          break;
        }
        BytesRef word = found.get(to).word();
        sum += seen.contains(word) ? 0 : wholeWeight(word);
        seen.add(word);
        if (sum > most || (sum == most && to > from && span(passage) < span(best))) {
          best = passage;
          most = sum;
        }
      }
    }
    return best;
  }

  /** Whole numbers add up to the same in any order, so that equal passages tie. */
  private long wholeWeight(BytesRef word) {
    return weights.computeIfAbsent(word, key -> (long) Math.ceil(1000 * weight.applyAsDouble(key)));
  }

  private static int end(List<Found> passage) {
    return passage.get(passage.size() - 1).end();
  }

  private static int span(List<Found> passage) {
    return end(passage) - passage.get(0).start();
  }

  private static String line(String mark, String text, int from) {
    StringBuilder line = new StringBuilder(mark);
    int at = from;
    while (at < text.length() && line.length() < LENGTH - CUT.length()) {
      int character = text.codePointAt(at);
      at += Character.charCount(character);
      if (!Character.isWhitespace(character)) {
        line.appendCodePoint(character);
      } else if (line.length() > mark.length() && line.charAt(line.length() - 1) != ' ') {
        line.append(' ');
      }
    }
    return line.toString().stripTrailing() + (at < text.length() ? CUT : "");
  }
}
