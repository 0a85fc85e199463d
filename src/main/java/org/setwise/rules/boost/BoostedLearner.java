package org.setwise.rules.boost;

import org.setwise.internal.Heap;
import org.setwise.rules.RowWeights;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.data.BagOfWords;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.fit.Ensemble;
import org.setwise.rules.boost.fit.ModelBuilder;
import org.setwise.rules.boost.grow.Booster;
import org.setwise.rules.boost.grow.Pruner;
import org.setwise.run.Run;
import org.setwise.table.Dataset;

/**
 * Learns boosted perturbation rules from numbers, labels, text or any mixture of them.
 *
 * <p>The paper's rules set a class's multiset against the others' once (Krawczak and Szkatuła 2017,
 * section 4). Gradient boosting repeats that step, with each row weighted by its gradient. A rule's
 * strength is a Newton step on the softmax log loss under L1 and L2 penalties, and all strengths
 * are refitted by coordinate descent as rules are added and dropped.
 *
 * <p>The model depends only on the rows' content: not on their order, on sparse or dense storage,
 * or on the number of threads.
 */
public final class BoostedLearner {
  /** The default limit on the rules of a model with words: the larger of these two. */
  private static final int TEXT_RULES = 2000;

  private static final int TEXT_RULES_PER_CLASS = 100;

  /** Rounds of refitting alone, once the rules are chosen. */
  private static final int FINAL_REFITS = 3;

  private BoostedLearner() {}

  /** Rows without a class or without weight are left out. */
  public static RuleModel learn(Dataset rows, BoostOptions options, Run run) {
    Dataset data = RowWeights.forLearning(rows, options.weightsAreCounts(), run);
    TrainingSet training = TrainingSet.of(data, options.weightsAreCounts(), run);
    BagOfWords bag = BagOfWords.of(training, run);
    requireMemory(training, bag);
    Ensemble ensemble = new Ensemble(training, bag.lengthFactors(), run);
    if (training.classes() > 1) {
      Booster booster = new Booster(ensemble, training, bag, run);
      booster.grow();
      Pruner.prune(ensemble, maxRules(options, training, bag), booster);
      for (int round = 0; round < FINAL_REFITS; round++) {
        ensemble.refit();
      }
    }
    return new ModelBuilder(data, training, ensemble).build(bag.scoring(), run);
  }

  private static int maxRules(BoostOptions options, TrainingSet training, BagOfWords bag) {
    if (options.maxRules() > 0) {
      return options.maxRules();
    }
    return bag.words().isEmpty()
        ? Integer.MAX_VALUE
        : Math.max(TEXT_RULES, TEXT_RULES_PER_CLASS * training.classes());
  }

  /** A row takes 8 bytes for each class and, with its cells and bins, about 20 for each column. */
  private static void requireMemory(TrainingSet training, BagOfWords bag) {
    double perRow = 8.0 * training.classes() + 20.0 * bag.others().size();
    Heap.require(
        perRow * training.rows(),
        "boosting " + training.rows() + " rows of " + training.classes() + " classes",
        "use fewer rows, columns or classes");
  }
}
