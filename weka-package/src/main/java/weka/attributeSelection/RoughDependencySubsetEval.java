package weka.attributeSelection;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.LabelledRows;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.internal.Numbers;
import org.setwise.options.Settings;
import org.setwise.rough.Combination;
import org.setwise.rough.Diagnosis;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.Quality;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.reduct.Dependency;
import org.setwise.rough.reduct.Reduct;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.weka.SchemeOptions;
import org.setwise.weka.WekaTables;
import weka.core.Capabilities;
import weka.core.Capabilities.Capability;
import weka.core.Instances;
import weka.core.OptionMetadata;
import weka.core.ThreadSafe;

/**
 * Scores a subset of attributes by the share of rows whose class it makes certain, without filling
 * in missing values: the {@link Dependency} of the class on the subset.
 */
public final class RoughDependencySubsetEval extends ASEvaluation
    implements SubsetEvaluator, ThreadSafe {
  private static final long serialVersionUID = 1L;

  private double lambda = ToleranceSettings.DEFAULT.lambda();
  private Combination combination = ToleranceSettings.DEFAULT.combination();
  private double threshold = -1;
  private int minKnown = ToleranceSettings.DEFAULT.minKnown();
  private File settingsFile = new File("");
  private boolean leaveIncomplete;
  private String summary = "The rough dependency evaluator has not been built yet.\n";

  /** A default that was asked for wins over the settings file, as any other value does. */
  private boolean lambdaSet;

  private boolean combinationSet;
  private boolean minKnownSet;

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
    Run run = Run.single();
    Dataset data = LabelledRows.of(WekaTables.dataset(instances), run);
    IncompleteTable table = IncompleteTable.of(data.features(), ToleranceOptions.of(chosen()), run);

    dependency = new Dependency(table, data.requireClasses());
    attributeOfColumn =
        table.names().stream().mapToInt(name -> instances.attribute(name).index()).toArray();
    Quality quality = dependency.quality(Diagnosis.granulate(data, table, run), run);
    StringBuilder text = new StringBuilder("\tRough dependency subset evaluator\n");
    text.append("\tDependency on all attributes: ").append(Numbers.brief(quality.share()));
    text.append("\n\tBy chance, with the classes shuffled: ")
        .append(Numbers.brief(quality.byChance()));
    text.append("\n\tRows that are like no other: ").append(quality.alone());
    text.append(
        leaveIncomplete
            ? ""
            : "\n\tThe search's result is completed until it has that dependency.");
    run.notes().forEach(note -> text.append("\n\tNote: ").append(note));
    summary = text.append('\n').toString();
  }

  private Settings chosen() {
    ToleranceSettings usual = ToleranceSettings.DEFAULT;
    // Weka's file chooser stands on a folder when no file is chosen.
    boolean hasFile = !settingsFile.getPath().isEmpty() && !settingsFile.isDirectory();
    return Settings.NONE
        .with(ToleranceOptions.FILE, hasFile ? settingsFile.toPath() : null)
        .with(ToleranceSettings.LAMBDA, lambdaSet || lambda != usual.lambda() ? lambda : null)
        .with(
            ToleranceSettings.COMBINE,
            combinationSet || combination != usual.combination() ? combination : null)
        .with(ToleranceSettings.THRESHOLD, threshold < 0 ? null : threshold)
        .with(
            ToleranceSettings.MIN_KNOWN,
            minKnownSet || minKnown != usual.minKnown() ? minKnown : null);
  }

  @Override
  public double evaluateSubset(BitSet attributes) {
    return built().quality(columnsOf(attributes), Run.single());
  }

  /** Adds what the search's result lacks of the dependency on all attributes. */
  @Override
  public int[] postProcess(int[] attributes) {
    if (leaveIncomplete) {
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

  @Override
  public void setOptions(String[] options) throws Exception {
    lambda = ToleranceSettings.DEFAULT.lambda();
    combination = ToleranceSettings.DEFAULT.combination();
    minKnown = ToleranceSettings.DEFAULT.minKnown();
    threshold = -1;
    lambdaSet = combinationSet = minKnownSet = false;
    boolean namesThreshold = List.of(options).contains("-threshold");
    SchemeOptions.takeValues(this, options);
    super.setOptions(options);
    // Experiments and flows stored by 0.1.0 spell out every default, and so choose none of them.
    if (lambdaSet && combinationSet && minKnownSet && namesThreshold && threshold < 0) {
      lambdaSet = combinationSet = minKnownSet = false;
    }
  }

  /** Only the options that were chosen: a default, read back, would win over the settings file. */
  @Override
  public String[] getOptions() {
    List<String> options = new ArrayList<>(List.of(super.getOptions()));
    Settings chosen = chosen();
    dropIf(chosen.given(ToleranceSettings.LAMBDA) == null, "-lambda", options);
    dropIf(chosen.given(ToleranceSettings.COMBINE) == null, "-combine", options);
    dropIf(chosen.given(ToleranceSettings.THRESHOLD) == null, "-threshold", options);
    dropIf(chosen.given(ToleranceSettings.MIN_KNOWN) == null, "-min-known", options);
    return options.toArray(String[]::new);
  }

  private static void dropIf(boolean unchosen, String name, List<String> options) {
    if (unchosen) {
      int at = options.indexOf(name);
      options.subList(at, at + 2).clear();
    }
  }

  @OptionMetadata(
      displayName = "lambda",
      description = "How similar two values must be, from 0 to 1 (default 0.9).",
      commandLineParamName = "lambda",
      commandLineParamSynopsis = "-lambda <number>",
      displayOrder = 1)
  public void setLambda(double lambda) {
    this.lambda = ToleranceSettings.DEFAULT.withLambda(lambda).lambda();
    lambdaSet = true;
  }

  public double getLambda() {
    return lambda;
  }

  @OptionMetadata(
      displayName = "combine",
      description = "Rows are alike when ALL attributes are (default), HALF are, or by their SUM.",
      commandLineParamName = "combine",
      commandLineParamSynopsis = "-combine <ALL|HALF|SUM>",
      displayOrder = 2)
  public void setCombination(Combination combination) {
    this.combination = combination;
    combinationSet = true;
  }

  public Combination getCombination() {
    return combination;
  }

  @OptionMetadata(
      displayName = "threshold",
      description =
          "For SUM, what the similarities of all attributes must reach; negative for lambda times their number (default).",
      commandLineParamName = "threshold",
      commandLineParamSynopsis = "-threshold <number>",
      displayOrder = 3)
  public void setThreshold(double threshold) {
    this.threshold = threshold;
  }

  public double getThreshold() {
    return threshold;
  }

  @OptionMetadata(
      displayName = "minKnown",
      description = "How many attributes must be known in both rows (default 0).",
      commandLineParamName = "min-known",
      commandLineParamSynopsis = "-min-known <integer>",
      displayOrder = 4)
  public void setMinKnown(int minKnown) {
    this.minKnown = ToleranceSettings.DEFAULT.withMinKnown(minKnown).minKnown();
    minKnownSet = true;
  }

  public int getMinKnown() {
    return minKnown;
  }

  @OptionMetadata(
      displayName = "settingsFile",
      description =
          "A JSON file of tolerance settings, per attribute too. The four options above win over it where they are set.",
      commandLineParamName = "settings",
      commandLineParamSynopsis = "-settings <file>",
      displayOrder = 5)
  public void setSettingsFile(File settingsFile) {
    this.settingsFile = settingsFile;
  }

  public File getSettingsFile() {
    return settingsFile;
  }

  @OptionMetadata(
      displayName = "leaveIncomplete",
      description = "Keep the search's result even when all attributes together score higher.",
      commandLineParamName = "leave-incomplete",
      commandLineParamSynopsis = "-leave-incomplete",
      commandLineParamIsFlag = true,
      displayOrder = 6)
  public void setLeaveIncomplete(boolean leaveIncomplete) {
    this.leaveIncomplete = leaveIncomplete;
  }

  public boolean getLeaveIncomplete() {
    return leaveIncomplete;
  }
}
