package org.setwise.hypergraph;

import java.util.ArrayList;
import java.util.List;
import org.setwise.internal.Names;
import org.setwise.options.Message;
import org.setwise.run.InputException;

/** A weight for each item, found by its name or position. It may cover more items than are used. */
public final class ItemWeights {
  private final Items items;
  private final ItemMeasure measure;

  private ItemWeights(Items items, ItemMeasure measure) {
    this.items = items;
    this.measure = measure;
  }

  /** Item {@code i} has the weight {@code weights[i]}, which is 0 or more. */
  public static ItemWeights of(Items items, double... weights) {
    ItemMeasure measure = ItemMeasure.ofWeights(weights);
    measure.requireCovers(items);
    return new ItemWeights(items, measure);
  }

  /** The items that have weights. */
  public Items items() {
    return items;
  }

  /** The same weights for as many other items: this is how positional weights get names. */
  public ItemWeights withItems(Items others) {
    measure.requireCovers(others);
    return new ItemWeights(others, measure);
  }

  /** The measure on the given items, each of which must have a weight. */
  public ItemMeasure on(Items used) {
    if (used.equals(items)) {
      return measure;
    }
    if (!used.isNamed()) {
      measure.requireCovers(used);
    }
    int[] indices = used.indicesIn(items);
    double[] weights = new double[indices.length];
    List<String> lacking = new ArrayList<>();
    for (int item = 0; item < indices.length; item++) {
      if (indices[item] < 0) {
        lacking.add(used.name(item));
      } else {
        weights[item] = measure.weight(indices[item]);
      }
    }
    if (!lacking.isEmpty()) {
      throw new InputException(
          used.isNamed() == items.isNamed()
              ? "there is no weight for " + Names.some(lacking)
              : Message.of(
                  "weights and items must both have names, or both go by position; see %s",
                  Items.LABELS));
    }
    return ItemMeasure.ofWeights(weights);
  }
}
