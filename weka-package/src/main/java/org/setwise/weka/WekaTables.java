package org.setwise.weka;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.run.InputException;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Row;
import org.setwise.table.Schema;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.SparseInstance;

/** Converts between Weka's instances and the engine's table, in time linear in the stored cells. */
public final class WekaTables {
  private WekaTables() {}

  /** The attributes other than the class, numbered as {@link InstanceRow} numbers them. */
  public static Schema schema(Instances header) {
    return new Schema(
        IntStream.range(0, header.numAttributes())
            .filter(index -> index != header.classIndex())
            .mapToObj(index -> field(header.attribute(index)))
            .toList());
  }

  /** The features as in {@link #schema}, and the class (as categories) if one is set. */
  public static Dataset dataset(Instances data) {
    Table all = table(data);
    int classIndex = data.classIndex();
    return classIndex < 0
        ? Dataset.of(all)
        : Dataset.of(all.keep(index -> index != classIndex), all.column(classIndex).asNominal());
  }

  /** Every attribute, the class included, with the instances' weights. */
  public static Table table(Instances data) {
    return table(data, ZoneId.systemDefault());
  }

  /** The same, of dates that were read in this zone. */
  static Table table(Instances data, ZoneId zone) {
    int rows = data.numInstances();
    AttributeCells[] cells = new AttributeCells[data.numAttributes()];
    Arrays.setAll(cells, index -> new AttributeCells(data.attribute(index), rows));
    double[] weights = new double[rows];
    for (int row = 0; row < rows; row++) {
      Instance instance = data.instance(row);
      weights[row] = instance.weight();
      for (int entry = 0, stored = instance.numValues(); entry < stored; entry++) {
        cells[instance.index(entry)].set(row, instance.valueSparse(entry));
      }
    }
    return new Table(Stream.of(cells).map(each -> each.column(zone)).toList(), rows)
        .withWeights(weights);
  }

  /**
   * Rows for any scheme to learn from: the features, then the class if there is one, which is set
   * as the class attribute. Dates are plain numbers, which every scheme takes and no zone moves.
   */
  public static Instances instances(Dataset data, String relation) {
    Table table = data.withClassLast();
    List<Column> columns = new ArrayList<>(table.columns());
    columns.replaceAll(
        column ->
            column.field().datePattern() == null
                ? column
                : NumericColumn.from(column, Field.numeric(column.name())));
    Instances instances = instances(table.withColumns(columns), relation);
    instances.setClassIndex(data.classes() == null ? -1 : instances.numAttributes() - 1);
    return instances;
  }

  /** Every column as an attribute. Rows are sparse where the table stores few of their cells. */
  public static Instances instances(Table written, String relation) {
    DoubleUnaryOperator local = time -> LocalDates.instant(time, ZoneId.systemDefault());
    Table table =
        written.withColumns(
            written.columns().stream().map(column -> moved(column, local)).toList());
    ArrayList<Attribute> attributes = new ArrayList<>();
    table.schema().fields().forEach(field -> attributes.add(attribute(field)));
    Instances instances = new Instances(relation, attributes, table.rows());
    boolean sparse = isSparse(table);
    for (int index = 0; index < table.rows(); index++) {
      Row row = table.row(index);
      int[] indices = new int[row.stored()];
      double[] values = new double[sparse ? indices.length : table.width()];
      for (int entry = 0; entry < indices.length; entry++) {
        indices[entry] = row.columnAt(entry);
        Attribute attribute = attributes.get(indices[entry]);
        String text = attribute.isString() ? row.text(indices[entry]) : null;
        values[sparse ? entry : indices[entry]] =
            text == null ? row.numberAt(entry) : attribute.addStringValue(text);
      }
      instances.add(
          sparse
              ? new SparseInstance(row.weight(), values, indices, table.width())
              : new DenseInstance(row.weight(), values));
    }
    return instances;
  }

  private static Column moved(Column column, DoubleUnaryOperator move) {
    return column instanceof NumericColumn dates && LocalDates.isLocal(dates.field())
        ? NumericColumn.dense(dates.field(), Arrays.stream(dates.values()).map(move).toArray())
        : column;
  }

  static boolean isSparse(Table table) {
    long stored = IntStream.range(0, table.rows()).mapToLong(row -> table.row(row).stored()).sum();
    return 4 * stored < (long) table.rows() * table.width();
  }

  private static Field field(Attribute attribute) {
    return switch (attribute.type()) {
      case Attribute.NUMERIC -> Field.numeric(attribute.name());
      case Attribute.DATE -> Field.date(attribute.name(), attribute.getDateFormat());
      case Attribute.STRING -> Field.text(attribute.name());
      case Attribute.NOMINAL ->
          Field.nominal(
              attribute.name(),
              IntStream.range(0, attribute.numValues()).mapToObj(attribute::value).toList());
      default ->
          throw new InputException(
              "attribute '" + attribute.name() + "' is relational, which Setwise cannot use");
    };
  }

  private static Attribute attribute(Field field) {
    return switch (field.kind()) {
      case NUMERIC ->
          field.datePattern() == null
              ? new Attribute(field.name())
              : new Attribute(field.name(), field.datePattern());
      case NOMINAL -> new Attribute(field.name(), field.labels());
      case TEXT -> new Attribute(field.name(), true);
    };
  }

  /** One attribute's cells. Weka keeps each as a number: a label's or a string's is its index. */
  private static final class AttributeCells {
    private final Attribute attribute;
    private final Field field;
    private final NumericColumn.@Nullable Builder numbers;
    private final int[] indices;

    AttributeCells(Attribute attribute, int rows) {
      this.attribute = attribute;
      this.field = field(attribute);
      this.numbers = attribute.isNumeric() ? new NumericColumn.Builder(field, rows) : null;
      this.indices = new int[attribute.isNumeric() ? 0 : rows];
    }

    void set(int row, double value) {
      if (numbers == null) {
        indices[row] = Double.isNaN(value) ? NominalColumn.MISSING : (int) value;
      } else {
        numbers.set(row, value);
      }
    }

    Column column(ZoneId zone) {
      if (numbers != null) {
        return moved(numbers.build(), instant -> LocalDates.written(instant, zone));
      }
      if (attribute.isNominal()) {
        return new NominalColumn(field.name(), field.labels(), indices);
      }
      @Nullable String[] texts = new String[indices.length];
      Arrays.setAll(
          texts,
          row ->
              indices[row] == NominalColumn.MISSING || attribute.numValues() == 0
                  ? null
                  : attribute.value(indices[row]));
      return new TextColumn(field.name(), texts);
    }
  }
}
