package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.List;
import org.setwise.internal.Heap;
import org.setwise.rules.RowWeights;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Dataset;

/**
 * Learns boosted perturbation rules from numbers, labels, text or any mixture of them.
 *
 * <p>The paper's rules set a class's multiset against the others' once (Krawczak and Szkatuła 2017,
 * section 4). Here each row counts by how wrong the model still is about it, and the step is
 * repeated: a rule's strength is a penalised Newton step on the softmax log loss, and all strengths
 * are refitted as rules come and go.
 *
 * <p>The model depends only on the rows' content: not on their order, on sparse or dense storage,
 * or on the number of threads.
 */
public final class BoostedLearner {
  /**
   * Unless the user says otherwise, a model of text keeps this many rules, or this many a class.
   */
  private static final int TEXT_RULES = 2000;

  private static final int TEXT_RULES_PER_CLASS = 100;

  /** Rounds of refitting alone, once the rules are chosen. */
  private static final int LAST_ROUNDS = 3;

  private BoostedLearner() {}

  /** Rows without a class or without weight are left out. */
  public static RuleModel learn(Dataset rows, BoostOptions options, Run run) {
    Dataset data = RowWeights.forLearning(rows, options.weightsAreCounts(), run);
    Examples examples = Examples.of(data, options.weightsAreCounts(), run);
    Bag bag = Bag.of(examples, run);
    requireMemory(examples, bag);
    Ensemble ensemble = new Ensemble(examples, bag.factors(), run);
    if (examples.classes() > 1) {
      Booster booster = new Booster(ensemble, searches(examples, bag, run), examples, run);
      booster.grow();
      Pruner.prune(ensemble, mostRules(options, examples, bag), booster);
      for (int round = 0; round < LAST_ROUNDS; round++) {
        ensemble.round(Turn::refit);
      }
    }
    return Wording.model(data, examples, ensemble, bag.scoring(), run);
  }

  private static List<Search> searches(Examples examples, Bag bag, Run run) {
    List<Search> searches = new ArrayList<>();
    if (!bag.words().isEmpty()) {
      searches.add(new WordSearch(bag.words(), examples, run));
    }
    BinnedTable table = BinnedTable.of(bag, examples, run);
    if (table.width() > 0) {
      searches.add(new TableSearch(table, examples, run));
    }
    return searches;
  }

  private static int mostRules(BoostOptions options, Examples examples, Bag bag) {
    if (options.maxRules() > 0) {
      return options.maxRules();
    }
    return bag.words().isEmpty()
        ? Integer.MAX_VALUE
        : Math.max(TEXT_RULES, TEXT_RULES_PER_CLASS * examples.classes());
  }

  /** A row takes 8 bytes for each class and, with its cells and bins, about 20 for each column. */
  private static void requireMemory(Examples examples, Bag bag) {
    double perRow = 8.0 * examples.classes() + 20.0 * bag.others().size();
    Heap.require(
        perRow * examples.rows(),
        "boosting " + examples.rows() + " rows of " + examples.classes() + " classes",
        "use fewer rows, columns or classes");
  }
}
