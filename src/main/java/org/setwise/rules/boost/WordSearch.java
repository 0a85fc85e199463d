package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.setwise.rules.boost.Loss.Slope;
import org.setwise.run.Run;

/** Proposes the words whose rows the model is most wrong about. O(all words' rows) a turn. */
final class WordSearch implements Search {
  private static final int PER_TURN = 200;

  /** A one-pass strength that few words pass: with it, most are ruled out without counting. */
  private static final double HIGH_STRENGTH = 2;

  private final List<Word> words;
  private final Examples examples;
  private final Run run;

  private record Promise(Word word, double gain) {}

  WordSearch(List<Word> words, Examples examples, Run run) {
    this.words = words;
    this.examples = examples;
    this.run = run;
  }

  List<Word> words() {
    return words;
  }

  @Override
  public List<Word> propose(Turn turn) {
    double[] gains = new double[words.size()];
    run.forRanges(
        gains.length,
        (from, to) -> {
          for (int at = from; at < to; at++) {
            gains[at] = gain(words.get(at), turn);
          }
        });
    List<Promise> paying = new ArrayList<>();
    for (int at = 0; at < gains.length; at++) {
      if (gains[at] >= turn.penalty().leastWordGain()) {
        paying.add(new Promise(words.get(at), gains[at]));
      }
    }
    paying.sort(Comparator.comparingDouble(Promise::gain).reversed());
    return paying.stream().limit(PER_TURN).map(Promise::word).toList();
  }

  private double gain(Word word, Turn turn) {
    Slope slope = turn.loss().slope(word);
    double hope = Penalty.ofWord(slope.pull(), slope.curvature(), HIGH_STRENGTH).gain();
    if (hope < turn.penalty().leastWordGain() || turn.has(word)) {
      return 0;
    }
    double onePass = word.onePass(examples, turn.label());
    return Penalty.ofWord(slope.pull(), slope.curvature(), onePass).gain();
  }
}
