package org.setwise.analysis;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.multiset.MultisetOptions;

/**
 * What {@link RowDistances} and {@link RowNeighbours} compare, and how.
 *
 * @param groupBy the column (a feature, the class or the ids) whose equal values make rows one
 *     object; null makes each row an object
 * @param pools by name, columns on one scale whose values are counted in one multiset
 * @param explain whether to list the values that make up each perturbation
 */
public record ObjectOptions(
    MultisetOptions multisets,
    @Nullable String groupBy,
    Map<String, List<String>> pools,
    boolean explain) {
  /** Rows as they are, by the Steinhaus distance. */
  public static final ObjectOptions DEFAULT = of(MultisetOptions.DEFAULT);

  public ObjectOptions {
    pools = Collections.unmodifiableMap(new LinkedHashMap<>(pools));
  }

  /** Each row is an object, and nothing is explained. */
  public static ObjectOptions of(MultisetOptions multisets) {
    return new ObjectOptions(multisets, null, Map.of(), false);
  }
}
