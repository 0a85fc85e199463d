package weka.classifiers.rules;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.jspecify.annotations.Nullable;
import org.setwise.options.Settings;
import org.setwise.rules.CountsFile;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.RuleModel;
import org.setwise.rules.ValueCounts;
import org.setwise.run.Run;
import org.setwise.weka.WekaTables;
import weka.classifiers.UpdateableClassifier;
import weka.core.Aggregateable;
import weka.core.Instance;
import weka.core.Instances;

/**
 * {@link PerturbationRules} learned row by row, or joined across partitions. Either way the model
 * is that of its own batch build. It is serialised as the JSON of {@link CountsFile}, so it can go
 * on learning once loaded.
 */
public final class PerturbationRulesUpdateable extends PerturbationRules
    implements UpdateableClassifier, Aggregateable<PerturbationRulesUpdateable> {
  private static final long serialVersionUID = 1L;

  /** Alpha as it was at the build: like any Weka option, a change waits for the next build. */
  private double builtAlpha;

  private transient @Nullable ValueCounts counts;

  /** The model of the counts, from when it was asked for until the next update. */
  private transient @Nullable RuleModel current;

  @Override
  public String globalInfo() {
    return "PerturbationRules learned one instance at a time, or joined across partitions. It"
        + " counts measurements in fine bins, and joins those into intervals when it makes its"
        + " rules.\n\nSee:\n\n"
        + getTechnicalInformation();
  }

  @Override
  protected synchronized void learn(Instances data, Settings settings) {
    counts = null;
    current = null;
    OnePassOptions options = onePassOptions(settings);
    builtAlpha = options.alpha();
    ValueCounts fresh =
        new ValueCounts(
            WekaTables.schema(data),
            WekaTables.dataset(new Instances(data, 0)).requireClasses().field(),
            options.asPublished(),
            options.weightsAreCounts());
    Run run = run();
    for (Instance instance : data) {
      run.checkCancelled();
      fresh.add(row(instance), classOf(instance));
    }
    counts = fresh;
  }

  @Override
  public synchronized void updateClassifier(Instance instance) {
    built(counts).add(row(instance), classOf(instance));
    noteWeight(instance);
    current = null;
  }

  @Override
  public synchronized PerturbationRulesUpdateable aggregate(PerturbationRulesUpdateable other) {
    built(counts).add(built(other.counts));
    current = null;
    return this;
  }

  @Override
  public void finalizeAggregation() {
    // The joined counts are complete; the rules are made when they are first needed.
  }

  @Override
  public synchronized RuleModel model() {
    if (current == null) {
      current = built(counts).model(builtAlpha, run());
    }
    return current;
  }

  /** Between updates, only the rules of the instance's own values are made. */
  @Override
  public synchronized double[] distributionForInstance(Instance instance) {
    return current == null
        ? built(counts).probabilities(row(instance), builtAlpha)
        : current.probabilities(row(instance));
  }

  public static void main(String[] arguments) {
    runClassifier(new PerturbationRulesUpdateable(), arguments);
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    writeJson(out, counts, CountsFile::toJson);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    counts = readJson(in, CountsFile::fromJson);
    if (counts != null) {
      expect(counts.schema());
    }
  }
}
