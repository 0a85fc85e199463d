package org.setwise.rules.boost.grow;

import java.util.List;
import java.util.stream.IntStream;
import org.setwise.internal.TopK;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.data.Word;
import org.setwise.rules.boost.fit.CoordinateDescent;
import org.setwise.rules.boost.fit.ElasticNet;
import org.setwise.rules.boost.fit.SoftmaxLoss.Derivatives;
import org.setwise.run.Run;

/** Proposes the single words with the greatest gain. O(all words' rows) each time. */
record WordSearch(List<Word> words, TrainingSet training, Run run) implements RuleSearch {
  private static final int MAX_WORDS = 200;

  /**
   * Few words have a higher one-pass strength. Assuming it rules most words out, without counting
   * their rows by class.
   */
  private static final double HIGH_STRENGTH = 2;

  @Override
  public List<Word> propose(CoordinateDescent descent) {
    double[] gains = new double[words.size()];
    run.forEach("", gains.length, at -> gains[at] = gain(words.get(at), descent));
    TopK best = new TopK(MAX_WORDS, -descent.penalty().minWordGain());
    for (int at = 0; at < gains.length; at++) {
      best.offer(at, -gains[at]);
    }
    return IntStream.of(best.firstK().items()).mapToObj(words::get).toList();
  }

  private double gain(Word word, CoordinateDescent descent) {
    Derivatives sums = descent.loss().derivatives(word);
    double optimistic = ElasticNet.ofWord(sums.gradient(), sums.hessian(), HIGH_STRENGTH).gain();
    if (optimistic < descent.penalty().minWordGain() || descent.has(word)) {
      return 0;
    }
    double onePass = word.onePass(training, descent.label());
    return ElasticNet.ofWord(sums.gradient(), sums.hessian(), onePass).gain();
  }
}
