package org.setwise.analysis;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.Pool;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;

/** What {@link RowDistances} and {@link RowNeighbours} compare, and how. */
public record ObjectOptions(
    MultisetOptions multisets,
    @Nullable String groupBy,
    Map<String, List<String>> pools,
    boolean explain) {
  public static final Option<String> GROUP_BY =
      Option.of("group-by", ValueType.COLUMN, "Group by")
          .means("Joins the rows that share this column's value into one object.")
          .optional();
  public static final Option<Boolean> EXPLAIN =
      Option.flag("explain", "Explain", "Lists the values that make up each perturbation.");

  /** Rows as they are, by the Steinhaus distance. */
  public static final ObjectOptions DEFAULT = of(Settings.NONE);

  public ObjectOptions {
    pools = Collections.unmodifiableMap(new LinkedHashMap<>(pools));
  }

  public static ObjectOptions of(Settings settings) {
    return new ObjectOptions(
        MultisetOptions.of(settings),
        settings.find(GROUP_BY),
        settings.get(Pool.POOLS),
        settings.get(EXPLAIN));
  }
}
