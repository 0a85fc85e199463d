package org.setwise.multiset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.BitSets;
import org.setwise.internal.Heap;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Row;
import org.setwise.table.Schema;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/**
 * Joins the rows of each object into one row of counts (Definitions 5 and 8). The values of pools
 * and nominal columns are counted, counts are added up, as are the highs and lows of each
 * measurement, and texts follow each other. Count columns are named {@code group=value}, which
 * keeps their groups.
 */
public final class Versions {
  private final List<Pool> pools;
  private final MultisetSpace numbers;
  private final int[] textColumns;
  private final MultisetOptions options;
  private final Map<String, Double> weights = new LinkedHashMap<>();

  /** Settles the joined columns, and the ranges of measurements, from a table. */
  public Versions(Table table, List<Pool> chosenPools, MultisetOptions options, Run run) {
    Schema schema = table.schema();
    BitSet pooled = pooledColumns(schema, chosenPools);
    this.pools = new ArrayList<>(chosenPools);
    for (int column : columns(schema, Field.Kind.NOMINAL, pooled)) {
      Field field = schema.field(column);
      pools.add(new Pool(field.name(), List.of(field.name()), field.labels()));
    }
    this.textColumns = columns(schema, Field.Kind.TEXT, pooled);
    // The weights of numeric multisets can decide how their columns are read.
    List<String> names = new ArrayList<>();
    pools.forEach(pool -> names.add(pool.name()));
    IntStream.of(textColumns).forEach(column -> names.add(schema.field(column).name()));
    Map<String, Double> ofNumbers = new LinkedHashMap<>();
    Map<String, Double> given = options.weights();
    given.forEach((name, w) -> (Names.indexOf(names, name) < 0 ? ofNumbers : weights).put(name, w));
    IntPredicate used = BitSets.of(columns(schema, Field.Kind.NUMERIC, pooled))::get;
    List<Row> rows = MultisetRows.rowsOf(table, run);
    this.numbers = MultisetRows.of(schema, used, rows, options.withWeights(ofNumbers), run).space();
    if (!ofNumbers.isEmpty()) {
      for (NumberPart part : numbers.numberParts()) {
        part.names().forEach(name -> weights.put(name, part.group.weights().applyAsDouble(name)));
      }
    }
    this.options = options;
    requireDistinctNames();
  }

  /** The options under which joined rows are the same multisets, with the same weights. */
  public MultisetOptions joinedOptions() {
    Map<String, Double> renamed = new LinkedHashMap<>();
    weights.forEach((name, weight) -> renamed.put(groupName(name), weight));
    return options.withNumbers(NumberUse.COUNTS).withGroups(Map.of()).withWeights(renamed);
  }

  /** The multisets of the numeric columns that are in no pool. */
  public MultisetSpace numbers() {
    return numbers;
  }

  /** One row for each object of a table that has the same columns as the first. */
  public Table join(Table table, Members members, Run run) {
    List<Column> joined = new ArrayList<>();
    pools.forEach(pool -> joined.addAll(count(pool, table, members, run)));
    for (NumberPart part : numbers.numberParts()) {
      IntStream.range(0, table.rows()).forEach(at -> part.check(table.row(at), "row " + (at + 1)));
      joined.addAll(
          part instanceof MeasurementPart measurements
              ? add(measurements, table, members, run)
              : add((CountPart) part, table, members, run));
    }
    for (int column : textColumns) {
      joined.add(concatenate(table.column(column), members, run));
    }
    return new Table(joined, members.size());
  }

  private static List<NumericColumn> count(Pool pool, Table table, Members members, Run run) {
    List<NominalColumn> cells = pool.columns().stream().map(at -> coded(table, at, pool)).toList();
    IntPredicate filled = row -> cells.stream().anyMatch(column -> !column.isMissing(row));
    IntPredicate knows = object -> IntStream.of(members.rows(object)).anyMatch(filled);
    BitSet known = BitSets.of(IntArrays.where(members.size(), knows));
    Heap.require(
        (double) (members.size() - known.cardinality()) * pool.values().size() * 3 * Double.BYTES,
        "counting the many values of '" + pool.name() + "', which many objects are missing,",
        "leave it out");
    ObjIntConsumer<CountColumns> adding =
        (counts, row) -> {
          for (NominalColumn column : cells) {
            counts.add(column.code(row), column.isMissing(row) ? 0 : members.weight(row));
          }
        };
    return CountColumns.of(pool.name(), pool.values(), members, known::get, adding, run);
  }

  /** A pooled column with the pool's values as its labels. */
  private static NominalColumn coded(Table table, String name, Pool pool) {
    NominalColumn column = table.column(name).asNominal().recoded(pool.values());
    for (int row = 0; row < column.size(); row++) {
      if (column.code(row) >= pool.values().size()) {
        throw InputException.of(
            "column '%s', row %s: '%s' is not among the values that '%s' was first given",
            column.name(), row + 1, column.labels().get(column.code(row)), pool.name());
      }
    }
    return column;
  }

  private List<NumericColumn> add(CountPart part, Table table, Members members, Run run) {
    Entries entries = new Entries();
    ObjIntConsumer<CountColumns> adding =
        (counts, row) -> {
          part.list(numbers.encode(table.row(row)), entries);
          for (int entry = 0; entry < entries.length(); entry++) {
            counts.add(entries.key(entry), members.weight(row) * entries.count(entry));
          }
        };
    return CountColumns.of(part.group.name(), part.values(), members, any -> true, adding, run);
  }

  private static List<NumericColumn> add(
      MeasurementPart part, Table table, Members members, Run run) {

    Heap.require(
        2.0 * members.size() * part.size() * Double.BYTES,
        "joining " + part.size() + " measurements",
        "use the numbers as counts");
    List<NumericColumn> joined = new ArrayList<>();
    for (int slot : IntStream.range(0, part.size()).toArray()) {
      String name = part.columns.field(slot).name();
      double[] cells = ((NumericColumn) table.column(part.columns.column(slot))).values();
      ObjIntConsumer<CountColumns> adding =
          (counts, row) -> {
            counts.add(0, members.weight(row) * part.high(slot, cells[row]));
            counts.add(1, members.weight(row) * part.low(slot, cells[row]));
          };
      joined.addAll(
          CountColumns.of(name, MeasurementPart.VALUES, members, at -> true, adding, run));
    }
    return joined;
  }

  private static TextColumn concatenate(Column column, Members members, Run run) {
    @Nullable String[] texts = new String[members.size()];
    for (int object = 0; object < texts.length; object++) {
      int[] known =
          Arrays.stream(members.rows(object)).filter(row -> !column.isMissing(row)).toArray();
      if (Arrays.stream(known).anyMatch(row -> members.weight(row) != 1)) {
        run.note("row weights do not apply to the words of '" + column.name() + "'");
      }
      if (known.length > 0) {
        texts[object] =
            Arrays.stream(known).mapToObj(column::text).collect(Collectors.joining(" "));
      }
    }
    return new TextColumn(groupName(column.name()), texts);
  }

  private static BitSet pooledColumns(Schema schema, List<Pool> pools) {
    BitSet pooled = new BitSet();
    for (Pool pool : pools) {
      for (String name : pool.columns()) {
        int column = schema.require(name);
        if (pooled.get(column)) {
          throw new InputException("column '" + name + "' is pooled twice");
        }
        pooled.set(column);
      }
    }
    return pooled;
  }

  private static int[] columns(Schema schema, Field.Kind kind, BitSet pooled) {
    return IntArrays.where(
        schema.size(), column -> schema.field(column).kind() == kind && !pooled.get(column));
  }

  private void requireDistinctNames() {
    Stream<String> names = Stream.concat(numbers.names().stream(), pools.stream().map(Pool::name));
    Optional<String> twice = Names.repeated(names.map(Versions::groupName).toList());
    if (twice.isPresent()) {
      throw new InputException("two multisets would be called '" + twice.get() + "': rename one");
    }
  }

  /** What the columns of a multiset of this name start with, before the {@code =}. */
  public static String groupName(String name) {
    return name.replace(Grouping.SEPARATOR, ':');
  }
}
