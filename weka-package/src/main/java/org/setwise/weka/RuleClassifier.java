package org.setwise.weka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.setwise.options.Settings;
import org.setwise.rules.Explanation;
import org.setwise.rules.ModelFile;
import org.setwise.rules.RowWeights;
import org.setwise.rules.RuleModel;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Row;
import org.setwise.table.Schema;
import org.setwise.weka.options.SchemeBean;
import weka.classifiers.AbstractClassifier;
import weka.core.AdditionalMeasureProducer;
import weka.core.Capabilities;
import weka.core.Capabilities.Capability;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformationHandler;
import weka.core.WeightedInstancesHandler;

/**
 * What Setwise's rule classifiers share: predictions, explanations, measures and a listing from a
 * {@link RuleModel}. A serialised classifier holds the model as the JSON of {@link ModelFile}.
 */
public abstract class RuleClassifier extends AbstractClassifier
    implements SchemeBean,
        WeightedInstancesHandler,
        AdditionalMeasureProducer,
        TechnicalInformationHandler {
  private static final long serialVersionUID = 1L;

  private static final String RULES = "measureNumRules";
  private static final String CONDITIONS = "measureNumConditions";

  private int classIndex;
  private transient LocalDates dates = LocalDates.NONE;

  /** The training data's attributes, the class included; 0 until the classifier is built. */
  private int attributes;

  /** Whether some training weight was above 1, and whether one rules out the offer of counts. */
  private boolean sawHeavy;

  private boolean offersNothing;

  private transient @Nullable RuleModel model;

  /** The capabilities of a scheme that reads any table the engine has, with a nominal class. */
  public static Capabilities anyTable(Capabilities capabilities) {
    capabilities.disableAll();
    List.of(
            Capability.NOMINAL_ATTRIBUTES,
            Capability.NUMERIC_ATTRIBUTES,
            Capability.DATE_ATTRIBUTES,
            Capability.STRING_ATTRIBUTES,
            Capability.MISSING_VALUES,
            Capability.NOMINAL_CLASS,
            Capability.UNARY_CLASS,
            Capability.MISSING_CLASS_VALUES)
        .forEach(capabilities::enable);
    capabilities.setMinimumNumberInstances(0);
    return capabilities;
  }

  /** The paper that the rules come from. */
  public static TechnicalInformation paper() {
    TechnicalInformation paper = new TechnicalInformation(TechnicalInformation.Type.TECHREPORT);
    paper.setValue(TechnicalInformation.Field.AUTHOR, "M. Krawczak and G. Szkatula");
    paper.setValue(
        TechnicalInformation.Field.TITLE,
        "Bidirectional comparison of multi-attribute qualitative objects");
    paper.setValue(TechnicalInformation.Field.INSTITUTION, "Systems Research Institute");
    paper.setValue(TechnicalInformation.Field.NUMBER, "RB/37/2017");
    paper.setValue(TechnicalInformation.Field.YEAR, "2017");
    return paper;
  }

  @Override
  public TechnicalInformation getTechnicalInformation() {
    return paper();
  }

  @Override
  public Capabilities getCapabilities() {
    return anyTable(super.getCapabilities());
  }

  /** Learns from data that the capabilities allow, and hands any model to {@link #keep}. */
  protected abstract void learn(Instances data, Settings settings);

  @Override
  public void buildClassifier(Instances data) throws Exception {
    getCapabilities().testWithFail(data);
    attributes = 0;
    model = null;
    classIndex = data.classIndex();
    expect(WekaTables.schema(data));
    sawHeavy = false;
    offersNothing = chosen().settings().get(RowWeights.ARE_COUNTS);
    data.forEach(this::noteWeight);
    chosen().run(() -> learn(data, chosen().settingsFor(data)));
    attributes = data.numAttributes();
  }

  /** The rules, with their strengths and support. */
  public RuleModel model() {
    return built(model);
  }

  /** Every rule that holds for the instance, and how they give its probabilities. */
  public Explanation explain(Instance instance) {
    return model().explain(row(instance));
  }

  @Override
  public double[] distributionForInstance(Instance instance) {
    return model().probabilities(row(instance));
  }

  @Override
  public boolean implementsMoreEfficientBatchPrediction() {
    return true;
  }

  @Override
  public double[][] distributionsForInstances(Instances batch) {
    return model().predict(batch.size(), at -> row(batch.get(at)), run()).probabilities();
  }

  @Override
  public Enumeration<String> enumerateMeasures() {
    return Collections.enumeration(List.of(RULES, CONDITIONS));
  }

  @Override
  public double getMeasure(String name) {
    if (name.equalsIgnoreCase(RULES)) {
      return measureNumRules();
    }
    if (name.equalsIgnoreCase(CONDITIONS)) {
      return measureNumConditions();
    }
    throw new IllegalArgumentException(name + " is neither " + RULES + " nor " + CONDITIONS);
  }

  public double measureNumRules() {
    return model().ruleCount();
  }

  public double measureNumConditions() {
    return model().conditionCount();
  }

  @Override
  public String toString() {
    if (attributes == 0) {
      return getClass().getSimpleName() + ": no model built yet.";
    }
    String offer = "\nNote: " + RowWeights.OFFER.text(chosen().optionNames()) + "\n";
    int rulesShown = chosen().settings().get(RuleModel.RULES_SHOWN);
    return model().listing(rulesShown) + (sawHeavy && !offersNothing ? offer : "");
  }

  /** Takes note of a training instance's weight, for the listing's offer to take it as a count. */
  protected final void noteWeight(Instance instance) {
    sawHeavy |= instance.weight() > 1;
    offersNothing |= instance.weight() % 1 != 0;
  }

  /** The threads for learning and for predicting a batch. */
  protected Run run() {
    return Run.single();
  }

  protected final void keep(RuleModel learned) {
    model = learned;
  }

  /** Says which features the instances will have. */
  protected final void expect(Schema features) {
    dates = LocalDates.of(features, classIndex);
  }

  /** An instance with the training data's attributes, as the model's row. */
  protected final Row row(Instance instance) {
    return attributes == 0
        ? new InstanceRow(dates.written(instance), classIndex)
        : InstanceRow.checked(dates.written(instance), attributes, classIndex);
  }

  /** The instance's class, or -1 if it is missing; the instance needs no data set. */
  protected final int classOf(Instance instance) {
    return instance.isMissing(classIndex) ? -1 : (int) instance.value(classIndex);
  }

  /** What training made, or an error if there was no training. */
  protected static <T> T built(@Nullable T learned) {
    if (learned == null) {
      throw new IllegalStateException("no model built yet: call buildClassifier first");
    }
    return learned;
  }

  /** Serialises what training made, if anything, as the UTF-8 of its JSON. */
  protected static <T> void writeJson(
      ObjectOutputStream out, @Nullable T learned, Function<T, String> writer) throws IOException {
    out.writeObject(learned == null ? null : writer.apply(learned).getBytes(UTF_8));
  }

  protected static <T> @Nullable T readJson(ObjectInputStream in, Function<String, T> reader)
      throws IOException, ClassNotFoundException {
    try {
      return in.readObject() instanceof byte[] json ? reader.apply(new String(json, UTF_8)) : null;
    } catch (InputException e) {
      throw new InvalidObjectException(e.getMessage());
    }
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    writeJson(out, model, ModelFile::toJson);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    ObjectInputStream.GetField fields = in.readFields();
    choose(chosen().withFields(fields));
    classIndex = fields.get("classIndex", 0);
    attributes = fields.get("attributes", 0);
    sawHeavy = fields.get("sawHeavy", false);
    offersNothing = fields.get("offersNothing", false);
    model = readJson(in, ModelFile::fromJson);
    expect(model == null ? new Schema(List.of()) : model.schema());
  }
}
