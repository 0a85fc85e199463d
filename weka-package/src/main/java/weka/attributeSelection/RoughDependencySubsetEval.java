package weka.attributeSelection;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.LabelledRows;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.options.OptionNames;
import org.setwise.options.ValueType;
import org.setwise.rough.Diagnosis;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.Quality;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.reduct.Dependency;
import org.setwise.rough.reduct.Reduct;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.weka.WekaTables;
import org.setwise.weka.options.RoughDependencySubsetEvalBean;
import weka.core.Capabilities;
import weka.core.Capabilities.Capability;
import weka.core.Instances;
import weka.core.ThreadSafe;

/**
 * Scores a subset of attributes by the share of rows whose class it makes certain, without filling
 * in missing values: the {@link Dependency} of the class on the subset.
 */
public final class RoughDependencySubsetEval extends RoughDependencySubsetEvalBean
    implements SubsetEvaluator, ThreadSafe {
  private static final long serialVersionUID = 1L;

  private String summary = "The rough dependency evaluator has not been built yet.\n";

  /** Only a search needs these; a saved model keeps the selection that it made. */
  private transient @Nullable Dependency dependency;

  private transient int[] attributeOfColumn = {};

  public String globalInfo() {
    return "Scores a subset of attributes by its rough-set dependency: the share of rows that are"
        + " tolerant only of rows of their own class. Two values are tolerant when one is missing"
        + " or they are similar enough, so nothing is imputed. With missing values, small subsets"
        + " often all score 0 and a search stops early; its result is then completed greedily"
        + " until it is as good as all the attributes.\n\nSee Chen Wu and Xiaohua Hu (2010),"
        + " Applications of Rough Set Decompositions in Information Retrieval.";
  }

  @Override
  public Capabilities getCapabilities() {
    Capabilities capabilities = super.getCapabilities();
    capabilities.disableAll();
    capabilities.enable(Capability.NOMINAL_ATTRIBUTES);
    capabilities.enable(Capability.NUMERIC_ATTRIBUTES);
    capabilities.enable(Capability.DATE_ATTRIBUTES);
    capabilities.enable(Capability.MISSING_VALUES);
    capabilities.enable(Capability.NOMINAL_CLASS);
    capabilities.enable(Capability.MISSING_CLASS_VALUES);
    return capabilities;
  }

  @Override
  public void buildEvaluator(Instances instances) throws Exception {
    getCapabilities().testWithFail(instances);
    chosen().run(() -> build(instances));
  }

  private void build(Instances instances) {
    Run run =
        Run.of(
            1,
            new Run.Listener() {
              @Override
              public OptionNames optionNames() {
                return chosen().optionNames();
              }
            });
    ToleranceSettings tolerance = ToleranceOptions.of(chosen().settingsFor(instances));
    Dataset data = LabelledRows.of(WekaTables.dataset(instances), run);
    IncompleteTable table = IncompleteTable.of(data.features(), tolerance, run);

    dependency = new Dependency(table, data.requireClasses());
    attributeOfColumn =
        table.names().stream().mapToInt(name -> instances.attribute(name).index()).toArray();
    Quality quality = dependency.quality(Diagnosis.granulate(data, table, run), run);
    StringBuilder text = new StringBuilder("\tRough dependency subset evaluator\n");
    text.append("\tDependency on all attributes: ").append(fourDigits(quality.share()));
    text.append("\n\tBy chance, with the classes shuffled: ")
        .append(fourDigits(quality.byChance()));
    text.append("\n\tRows that are like no other: ").append(quality.alone());
    text.append(
        getLeaveIncomplete()
            ? ""
            : "\n\tThe search's result is completed until it has that dependency.");
    run.notes().forEach(note -> text.append("\n\tNote: ").append(note));
    summary = text.append('\n').toString();
  }

  private static String fourDigits(double share) {
    return ValueType.NUMBER.text(Double.parseDouble(String.format(Locale.ROOT, "%.4g", share)));
  }

  @Override
  public double evaluateSubset(BitSet attributes) {
    return built().quality(columnsOf(attributes), Run.single());
  }

  /** Adds what the search's result lacks of the dependency on all attributes. */
  @Override
  public int[] postProcess(int[] attributes) {
    if (getLeaveIncomplete()) {
      return attributes;
    }
    Dependency built = built();
    BitSet chosen = new BitSet();
    Arrays.stream(attributes).forEach(chosen::set);
    Reduct.completing(built, columnsOf(chosen), Run.single()).stream()
        .forEach(column -> chosen.set(attributeOfColumn[column]));
    return chosen.stream().toArray();
  }

  private Dependency built() {
    if (dependency == null) {
      throw new IllegalStateException("The evaluator has no data: call buildEvaluator first");
    }
    return dependency;
  }

  private BitSet columnsOf(BitSet attributes) {
    BitSet columns = new BitSet();
    IntStream.range(0, attributeOfColumn.length)
        .filter(column -> attributes.get(attributeOfColumn[column]))
        .forEach(columns::set);
    return columns;
  }

  @Override
  public void clean() {
    dependency = null;
  }

  @Override
  public String toString() {
    return summary;
  }

  /** Experiments and flows stored by 0.1.0 spell out every default, and so choose none of them. */
  @Override
  public void setOptions(String[] options) throws Exception {
    boolean namesAll =
        List.of(options).containsAll(List.of("-lambda", "-combine", "-threshold", "-min-known"));
    super.setOptions(options);
    if (namesAll && getThreshold() < 0) {
      choose(chosen().withoutDefaults());
    }
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    ObjectInputStream.GetField fields = in.readFields();
    choose(chosen().withFields(fields));
    summary = (String) fields.get("summary", "");
  }
}
