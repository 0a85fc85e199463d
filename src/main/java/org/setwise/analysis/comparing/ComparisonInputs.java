package org.setwise.analysis.comparing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.comparing.PairScorer.Pair;
import org.setwise.hypergraph.Alignment;
import org.setwise.hypergraph.Hypergraph;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.ItemPolicy;
import org.setwise.hypergraph.ItemWeights;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/** The inputs of a comparison, each with a name of its own, and with their items reconciled. */
public final class ComparisonInputs<H extends Hypergraph<H>> {
  private final List<Named<H>> inputs = new ArrayList<>();
  private final PairScorer<H> scorer;
  private final ItemPolicy policy;
  private final int reference;
  private final @Nullable ItemWeights weights;

  public ComparisonInputs(
      List<Named<H>> given, PairScorer<H> scorer, ComparisonOptions options, Run run) {
    this.scorer = scorer;
    policy = options.items();
    Set<String> taken = new HashSet<>();
    for (Named<H> input : given) {
      String name = input.name();
      for (int copy = 2; !taken.add(name); copy++) {
        name = input.name() + " (" + copy + ")";
      }
      inputs.add(
          new Named<>(name, scorer.settle(new Named<>(name, labelled(input, options.labels())))));
    }
    String wanted = options.reference();
    reference = wanted == null ? -1 : Names.require(names(), wanted, "reference");
    ItemWeights own = options.weights();
    Items labels = options.labels();
    weights = own == null || labels == null || own.items().isNamed() ? own : own.withItems(labels);
    if (labels != null && given.stream().allMatch(one -> one.value().items().isNamed())) {
      run.note("the labels name no input: each has names of its own");
    }
    putInOneOrder(run);
  }

  private H labelled(Named<H> input, @Nullable Items labels) {
    Items items = input.value().items();
    if (labels == null || items.isNamed()) {
      return input.value();
    }
    if (labels.size() != items.size()) {
      throw InputException.of(
          "%s has %s items, and there are %s labels; give one a line, without a heading",
          input.name(), items.size(), labels.size());
    }
    return input.value().withItems(labels);
  }

  /** Puts all items in the reference's order, or the first input's, once for all pairs. */
  private void putInOneOrder(Run run) {
    Named<H> anchor = inputs.get(Math.max(reference, 0));
    Items items = anchor.value().items();
    for (int index = 0; index < inputs.size(); index++) {
      run.checkCancelled();
      Named<H> input = inputs.get(index);
      Optional<H> ordered = Alignment.reorder(input.value(), items);
      if (ordered.isEmpty()) {
        noteOddItems(anchor, input, run);
        continue;
      }
      if (input.value().items().isNamed() != items.isNamed()) {
        run.note("items named by consecutive numbers were taken as positions, the lowest as first");
      }
      inputs.set(index, new Named<>(input.name(), ordered.get()));
    }
  }

  /** Under the default policy this is where odd items are refused, before any long work. */
  private void noteOddItems(Named<H> anchor, Named<H> input, Run run) {
    int used =
        Alignment.find(anchor, input, policy).map(pair -> pair.first().items().size()).orElse(0);
    String treatment =
        policy == ItemPolicy.COMMON ? "the items that both have" : "the items that either has";
    if (inputs.size() > 2) {
      run.note("the items differ, so each pair is compared on " + treatment);
    } else {
      String first = anchor.name() + " has " + Numbers.grouped(anchor.value().items().size());
      String second = input.name() + " has " + Numbers.grouped(input.value().items().size());
      run.note(
          "%s items and %s; they are compared on %s, %s",
          first, second, treatment, Numbers.grouped(used));
    }
  }

  public List<Named<H>> all() {
    return List.copyOf(inputs);
  }

  public List<String> names() {
    return inputs.stream().map(Named::name).toList();
  }

  /** The index of the reference, or -1. */
  public int reference() {
    return reference;
  }

  /** Two inputs as they are compared; empty if they have no item in common. */
  Optional<Pair<H>> pair(int first, int second) {
    return Alignment.find(inputs.get(first), inputs.get(second), policy)
        .map(pair -> scorer.prepare(pair.first(), pair.second(), measure(pair.first().items())));
  }

  /** Whether a pair has lost items, and is left with too few for the two to differ. */
  boolean sharesTooFew(int first, int second, int shared) {
    int most =
        Math.max(
            inputs.get(first).value().items().size(), inputs.get(second).value().items().size());
    return shared < Math.min(most, scorer.fewestItems());
  }

  private ItemMeasure measure(Items items) {
    return weights == null ? ItemMeasure.COUNT : weights.on(items);
  }
}
