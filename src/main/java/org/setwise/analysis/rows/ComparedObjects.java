package org.setwise.analysis.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ObjectOptions;
import org.setwise.internal.Names;
import org.setwise.multiset.Members;
import org.setwise.multiset.MultisetRows;
import org.setwise.multiset.Pool;
import org.setwise.multiset.Versions;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Table;

/**
 * The user's rows after grouping and pooling: one row for each object.
 *
 * @param rows the objects of {@code data}, as multisets
 * @param queries other objects, with the same columns
 */
public record ComparedObjects(Dataset data, MultisetRows rows, @Nullable Dataset queries) {
  public static ComparedObjects of(
      Dataset data, @Nullable Dataset queries, ObjectOptions options, Run run) {
    Dataset asked =
        queries == null
            ? null
            : with(queries, queries.features().alignTo(data.features().schema()));
    if (options.groupBy() == null && options.pools().isEmpty()) {
      return new ComparedObjects(
          data, MultisetRows.of(data.features(), options.multisets(), run), asked);
    }
    // Values that only the queries have need columns too.
    Dataset stored =
        asked == null ? data : with(data, data.features().alignTo(asked.features().schema()));
    Table features = withoutGroups(stored, options);
    List<Table> tables =
        asked == null ? List.of(features) : List.of(features, withoutGroups(asked, options));
    List<Pool> pools = new ArrayList<>();
    options.pools().forEach((name, columns) -> pools.add(Pool.of(name, columns, tables)));
    Versions versions = new Versions(features, pools, options.multisets(), run);
    Dataset joined = join(stored, versions, options, run);
    return new ComparedObjects(
        joined,
        MultisetRows.of(joined.features(), versions.joinedOptions(), run),
        asked == null ? null : join(asked, versions, options, run));
  }

  private static Dataset join(Dataset data, Versions versions, ObjectOptions options, Run run) {
    Table features = withoutGroups(data, options);
    if (options.groupBy() == null) {
      return with(data, versions.join(features, Members.eachRow(features), run));
    }
    Column groups = groups(data, options.groupBy());
    long without = IntStream.range(0, data.rows()).filter(groups::isMissing).count();
    if (without > 0) {
      run.note("rows left out because they have no '" + groups.name() + "': " + without);
    }
    Members members = Members.byId(features, groups);
    return new Dataset(versions.join(features, members, run), null, members.ids(groups));
  }

  private static Table withoutGroups(Dataset data, ObjectOptions options) {
    Table features = data.features();
    if (options.groupBy() == null) {
      return features;
    }
    String name = groups(data, options.groupBy()).name();
    return features.keep(column -> !features.column(column).name().equals(name));
  }

  private static Column groups(Dataset data, String name) {
    List<Column> columns = data.allColumns();
    return columns.get(Names.require(columns.stream().map(Column::name).toList(), name, "column"));
  }

  private static Dataset with(Dataset data, Table features) {
    return new Dataset(features, data.classes(), data.ids(), data.identifiers());
  }
}
