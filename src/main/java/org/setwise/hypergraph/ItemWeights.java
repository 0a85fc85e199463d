package org.setwise.hypergraph;

import java.util.List;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.options.Message;
import org.setwise.run.InputException;

/** A weight for each item, found by its name or position. It may cover more items than are used. */
public record ItemWeights(Items items, ItemMeasure measure) {
  public ItemWeights {
    measure.requireCovers(items);
  }

  /** Item {@code i} has the weight {@code weights[i]}, which is 0 or more. */
  public static ItemWeights of(Items items, double... weights) {
    return new ItemWeights(items, ItemMeasure.ofWeights(weights));
  }

  /** The same weights for as many other items: this is how positional weights get names. */
  public ItemWeights withItems(Items others) {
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
    List<String> lacking = IntArrays.listWhere(used.size(), at -> indices[at] < 0, used::name);
    if (!lacking.isEmpty()) {
      throw new InputException(
          used.isNamed() == items.isNamed()
              ? "there is no weight for " + Names.some(lacking)
              : Message.of(
                  "weights and items must both have names, or both go by position; see %s",
                  Items.LABELS));
    }
    return ItemMeasure.ofWeights(IntStream.of(indices).mapToDouble(measure::weight).toArray());
  }
}
