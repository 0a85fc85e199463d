package weka.filters.unsupervised.instance;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.multiset.Members;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetSpace;
import org.setwise.multiset.NumberUse;
import org.setwise.multiset.Pool;
import org.setwise.multiset.Versions;
import org.setwise.options.OptionException;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import org.setwise.weka.options.AttributeRanges;
import org.setwise.weka.options.JoinVersionsBean;
import org.setwise.weka.options.WekaOptions;
import weka.core.Capabilities;
import weka.core.Capabilities.Capability;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.WeightedInstancesHandler;
import weka.filters.UnsupervisedFilter;

/**
 * Joins the instances that share an id into one instance of counts; see {@link Versions}. All that
 * it learns from the first batch is in its output format and the ranges of its measurements.
 */
public class JoinVersions extends JoinVersionsBean
    implements UnsupervisedFilter, WeightedInstancesHandler {
  private static final long serialVersionUID = 1L;

  /** Null if the first batch held no measurements. */
  private @Nullable Scales scales;

  /**
   * How the first batch's numbers were read. Its name and components must never change.
   *
   * @param ranges a row of the attributes' minima, and one of their maxima
   * @param counts the numeric attributes that are no measurements
   */
  private record Scales(Instances ranges, List<String> counts) implements Serializable {}

  @Override
  public String globalInfo() {
    return "Joins the instances that share an id, such as a student's semesters or several"
        + " experts' grades of one project, into one instance of counts. The values of nominal"
        + " attributes are counted, counts are added up, as are the highs and lows of"
        + " measurements scaled to their ranges, and strings follow each"
        + " other. The new attributes are named group=value, by which MultisetDistance groups"
        + " them. Apply it before a classifier, not inside FilteredClassifier, which needs one"
        + " instance out for each one in.";
  }

  @Override
  public Capabilities getCapabilities() {
    Capabilities capabilities = super.getCapabilities();
    capabilities.disableAll();
    capabilities.enableAllAttributes();
    capabilities.enableAllClasses();
    capabilities.disable(Capability.RELATIONAL_ATTRIBUTES);
    capabilities.disable(Capability.RELATIONAL_CLASS);
    capabilities.enable(Capability.MISSING_VALUES);
    capabilities.enable(Capability.MISSING_CLASS_VALUES);
    capabilities.enable(Capability.NO_CLASS);
    capabilities.setMinimumNumberInstances(0);
    return capabilities;
  }

  @Override
  public boolean allowAccessToFullInputFormat() {
    return true;
  }

  /** Holds back the instances of later batches too, since more versions may follow. */
  @Override
  public boolean input(Instance instance) {
    if (getInputFormat() == null) {
      throw new IllegalStateException("No input instance format defined");
    }
    if (m_NewBatch) {
      resetQueue();
      m_NewBatch = false;
    }
    bufferInput(instance);
    return false;
  }

  @Override
  public boolean input(Instances batch) {
    batch.forEach(this::input);
    return false;
  }

  @Override
  protected Instances determineOutputFormat(Instances batch) {
    return chosen().worded(() -> fit(batch));
  }

  private Instances fit(Instances batch) {
    Map<String, List<String>> pooled = pooledAttributes(batch);
    // Only a pool's values and the reading of numbers need the rows.
    boolean counts = getNumbers() == NumberUse.COUNTS;
    Table all = WekaTables.table(pooled.isEmpty() && counts ? batch.stringFreeStructure() : batch);
    List<Pool> found = new ArrayList<>();
    pooled.forEach((name, columns) -> found.add(Pool.of(name, columns, List.of(all))));
    MultisetOptions options = MultisetOptions.of(chosen().settingsFor(batch));
    MultisetSpace read = new Versions(features(batch, all), found, options, Run.single()).numbers();
    scales = read.measurements().isEmpty() ? null : new Scales(ranges(batch), read.counts());
    return join(batch, all.select(new int[0]), found);
  }

  @Override
  protected Instances process(Instances batch) {
    List<Pool> known = new ArrayList<>();
    pooledAttributes(batch)
        .forEach((name, columns) -> known.add(new Pool(name, columns, valuesInOutput(name))));
    return chosen().worded(() -> join(batch, WekaTables.table(batch), known));
  }

  private static Instances ranges(Instances batch) {
    Instances ends = batch.stringFreeStructure();
    ends.add(new DenseInstance(batch.numAttributes()));
    ends.add(new DenseInstance(batch.numAttributes()));
    for (int index = 0; index < batch.numAttributes(); index++) {
      if (batch.attribute(index).isNumeric()) {
        double[] known =
            Arrays.stream(batch.attributeToDoubleArray(index))
                .filter(cell -> !Double.isNaN(cell))
                .toArray();
        ends.get(0).setValue(index, Arrays.stream(known).min().orElse(Double.NaN));
        ends.get(1).setValue(index, Arrays.stream(known).max().orElse(Double.NaN));
      }
    }
    return ends;
  }

  private Map<String, List<String>> pooledAttributes(Instances header) {
    int id = idIndex(header);
    Map<String, List<String>> pools = chosen().settings(header, index -> true).get(Pool.POOLS);
    for (String name : pools.values().stream().flatMap(List::stream).toList()) {
      int index = header.attribute(name).index();
      OptionException.check(index != id, "the id '" + name + "' cannot be pooled");
      OptionException.check(
          index != header.classIndex(),
          "the class '" + name + "' cannot be pooled: choose another class, or none");
    }
    return pools;
  }

  private int idIndex(Instances header) {
    int[] selected = AttributeRanges.indices(WekaOptions.ID, getIdAttribute(), header).toArray();
    OptionException.check(
        selected.length == 1, "the id must be one attribute, not " + getIdAttribute());
    return selected[0];
  }

  private List<String> valuesInOutput(String pool) {
    String prefix = Versions.groupName(pool) + "=";
    return Collections.list(outputFormatPeek().enumerateAttributes()).stream()
        .filter(attribute -> attribute.isNumeric() && attribute.name().startsWith(prefix))
        .map(attribute -> attribute.name().substring(prefix.length()))
        .toList();
  }

  private Instances join(Instances header, Table all, List<Pool> chosenPools) {
    int id = idIndex(header);
    Column ids = all.column(id);
    Table features = features(header, all);
    check(ids, features, chosenPools);

    Members members = Members.byId(features, ids);
    Versions versions =
        scales == null
            ? versions(features, chosenPools, NumberUse.COUNTS, List.of())
            : versions(
                features(header, WekaTables.table(scales.ranges())),
                chosenPools,
                NumberUse.MEASUREMENTS,
                scales.counts());
    Table joined = versions.join(features, members, Run.single());
    List<Column> columns = new ArrayList<>(joined.columns());
    if (getKeepId() && id != header.classIndex()) {
      columns.add(0, members.ids(ids).asText());
    }
    if (header.classIndex() >= 0) {
      columns.add(members.classes(all.column(header.classIndex()), ids, getMajority()));
    }
    Instances result = WekaTables.instances(joined.withColumns(columns), header.relationName());
    result.setClassIndex(header.classIndex() < 0 ? -1 : columns.size() - 1);
    return result;
  }

  private Table features(Instances header, Table all) {
    int id = idIndex(header);
    return all.keep(index -> index != id && index != header.classIndex());
  }

  private static Versions versions(
      Table features, List<Pool> pools, NumberUse use, List<String> counts) {
    return new Versions(
        features, pools, MultisetOptions.DEFAULT.withNumbers(use).withCounts(counts), Run.single());
  }

  private void check(Column ids, Table features, List<Pool> pools) {
    for (int row = 0; row < ids.size(); row++) {
      if (ids.isMissing(row)) {
        throw new InputException("row " + (row + 1) + " has no id in '" + ids.name() + "'");
      }
    }
    for (Column column : features.columns()) {
      if (scales == null
          && column.field().datePattern() != null
          && pools.stream().noneMatch(pool -> pool.columns().contains(column.name()))) {
        throw new InputException(
            "the dates of '" + column.name() + "' are no counts: use the numbers as measurements");
      }
    }
  }

  public static void main(String[] arguments) {
    runFilter(new JoinVersions(), arguments);
  }

  /** A filter of stored format 1 has its options as fields, and adds up all numbers as counts. */
  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    ObjectInputStream.GetField fields = in.readFields();
    if (fields.getObjectStreamClass().getField("idAttribute") != null) {
      setNumbers(NumberUse.COUNTS);
      choose(chosen().withFields(fields));
    }
    scales = (Scales) fields.get("scales", null);
  }
}
