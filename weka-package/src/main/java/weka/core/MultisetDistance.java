package weka.core;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Enumeration;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.setwise.multiset.Aggregation;
import org.setwise.multiset.Aggregator;
import org.setwise.multiset.Measure;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.NumberUse;
import org.setwise.multiset.Perturbation;
import org.setwise.multiset.PerturbationDirection;
import org.setwise.multiset.WordUse;
import org.setwise.weka.CentroidGuard;
import org.setwise.weka.FittedInstances;
import org.setwise.weka.NamedSettings;
import org.setwise.weka.RuleClassifier;
import org.setwise.weka.SchemeOptions;
import weka.core.neighboursearch.PerformanceStats;

/**
 * The perturbation of one instance by another; see {@link MultisetOptions} for how instances become
 * multisets. It follows the training data as that grows, and no query changes it.
 */
public class MultisetDistance implements DistanceFunction, Serializable {
  private static final long serialVersionUID = 1L;

  private Perturbation measure = Measure.DEFAULT.perturbation();
  private PerturbationDirection direction = Measure.DEFAULT.direction();
  private Aggregation aggregation = Measure.DEFAULT.aggregator().kind();
  private double exponent = Measure.DEFAULT.aggregator().exponent();
  private NumberUse numbers = MultisetOptions.DEFAULT.numbers();
  private WordUse words = MultisetOptions.DEFAULT.words();
  private String groups = "";
  private String weights = "";
  private String attributeIndices = "first-last";
  private boolean invertSelection;
  private @Nullable Instances data;
  private transient volatile @Nullable FittedInstances fitted;
  private transient @Nullable CentroidGuard guard;

  /** What is serialised in place of the distance. Its name and components must never change. */
  private record Saved(int version, String options, @Nullable Instances data)
      implements Serializable {
    static final int VERSION = 2;

    private Object readResolve() throws InvalidObjectException {
      if (version > VERSION) {
        throw new InvalidObjectException("this model needs a later release of Setwise");
      }
      MultisetDistance distance = new MultisetDistance();
      try {
        distance.setOptions(Utils.splitOptions(options));
        distance.data = data;
        if (version == 1 && data != null && !data.isEmpty()) {
          distance.keepReadingsOfFormat1();
        }
      } catch (Exception e) {
        throw new InvalidObjectException("the saved options are damaged: " + e.getMessage());
      }
      return distance;
    }
  }

  /** Format 1 has plain counts of words, and its "auto" takes all whole numbers as counts. */
  private void keepReadingsOfFormat1() {
    setWords(WordUse.COUNTS);
    if (numbers == NumberUse.AUTO && fitted().rows().space().numbersResembleCounts()) {
      setNumbers(NumberUse.COUNTS);
    }
  }

  public String globalInfo() {
    return "Compares instances as multisets, by what each has beyond the other. Attributes"
        + " of counts together are one multiset, any other numeric attribute is scaled to its range"
        + " as in Gower's distance, each nominal attribute is a multiset of one"
        + " value, and each string attribute the multiset of its words. Missing values are left"
        + " out on both sides. With IBk or LWL, MultisetSearch finds the same neighbours as"
        + " LinearNNSearch, far sooner.\n\nSee:\n\n"
        + RuleClassifier.paper();
  }

  @OptionMetadata(
      displayName = "measure",
      description =
          "Steinhaus (type 2, a metric; the default) divides by the union of two multisets, Bray-Curtis (type 1) by their sum.",
      commandLineParamName = "measure",
      commandLineParamSynopsis = "-measure <steinhaus|bray-curtis>",
      displayOrder = 1)
  public void setMeasure(Perturbation measure) {
    this.measure = measure;
    fitted = null;
  }

  public Perturbation getMeasure() {
    return measure;
  }

  @OptionMetadata(
      displayName = "direction",
      description =
          "Forward measures what the first instance (the query) has beyond the second, backward the reverse. Both, the default, is their sum, and alone suits clusterers.",
      commandLineParamName = "direction",
      commandLineParamSynopsis = "-direction <both|forward|backward>",
      displayOrder = 2)
  public void setDirection(PerturbationDirection direction) {
    this.direction = direction;
    fitted = null;
  }

  public PerturbationDirection getDirection() {
    return direction;
  }

  @OptionMetadata(
      displayName = "aggregation",
      description = "How the measures of an instance's multisets become one (default mean).",
      commandLineParamName = "aggregation",
      commandLineParamSynopsis = "-aggregation <mean|weighted-mean|power-mean|minimum|maximum>",
      displayOrder = 3)
  public void setAggregation(Aggregation aggregation) {
    this.aggregation = aggregation;
    fitted = null;
  }

  public Aggregation getAggregation() {
    return aggregation;
  }

  @OptionMetadata(
      displayName = "exponent",
      description = "The power mean's exponent (default 2).",
      commandLineParamName = "exponent",
      commandLineParamSynopsis = "-exponent <number>",
      displayOrder = 4)
  public void setExponent(double exponent) {
    this.exponent = exponent;
    fitted = null;
  }

  public double getExponent() {
    return exponent;
  }

  @OptionMetadata(
      displayName = "numbers",
      description =
          "Counts are used as they are; measurements are scaled to their ranges in the training data. Auto, the default, takes counts for word vectors and other tables that are mostly zeros, and for the output of JoinVersions.",
      commandLineParamName = "numbers",
      commandLineParamSynopsis = "-numbers <auto|counts|measurements>",
      displayOrder = 5)
  public void setNumbers(NumberUse numbers) {
    this.numbers = numbers;
    fitted = null;
  }

  public NumberUse getNumbers() {
    return numbers;
  }

  @OptionMetadata(
      displayName = "words",
      description =
          "The words of string attributes count by tf-idf, the default, so that rare ones weigh most, or as often as they occur.",
      commandLineParamName = "words",
      commandLineParamSynopsis = "-words <tf-idf|counts>",
      displayOrder = 6)
  public void setWords(WordUse words) {
    this.words = words;
    fitted = null;
  }

  public WordUse getWords() {
    return words;
  }

  @OptionMetadata(
      displayName = "groups",
      description =
          "Attributes of counts that form multisets of their own, such as title=1-40;body=41-last. The other numeric attributes are a group called numbers.",
      commandLineParamName = "groups",
      commandLineParamSynopsis = "-groups <name=range;...>",
      displayOrder = 7)
  public void setGroups(String groups) {
    this.groups = groups;
    fitted = null;
  }

  public String getGroups() {
    return groups;
  }

  @OptionMetadata(
      displayName = "weights",
      description =
          "For the weighted mean, the weights of groups and of attributes, such as title=3;colour=0.5. The rest weigh 1.",
      commandLineParamName = "weights",
      commandLineParamSynopsis = "-weights <name=number;...>",
      displayOrder = 8)
  public void setWeights(String weights) {
    this.weights = weights;
    fitted = null;
  }

  public String getWeights() {
    return weights;
  }

  @OptionMetadata(
      displayName = "attributeIndices",
      description =
          "The attributes to use, such as first-3,7 (default first-last). The class is never used.",
      commandLineParamName = "R",
      commandLineParamSynopsis = "-R <range>",
      displayOrder = 9)
  @Override
  public void setAttributeIndices(String attributeIndices) {
    this.attributeIndices = attributeIndices;
    fitted = null;
  }

  @Override
  public String getAttributeIndices() {
    return attributeIndices;
  }

  @OptionMetadata(
      displayName = "invertSelection",
      description = "Use the attributes outside the range instead.",
      commandLineParamName = "V",
      commandLineParamSynopsis = "-V",
      commandLineParamIsFlag = true,
      displayOrder = 10)
  @Override
  public void setInvertSelection(boolean invertSelection) {
    this.invertSelection = invertSelection;
    fitted = null;
  }

  @Override
  public boolean getInvertSelection() {
    return invertSelection;
  }

  @Override
  public Enumeration<Option> listOptions() {
    return Option.listOptionsForClass(MultisetDistance.class).elements();
  }

  /** Options that are not given go back to their defaults. */
  @Override
  public void setOptions(String[] options) throws Exception {
    MultisetDistance usual = new MultisetDistance();
    measure = usual.measure;
    direction = usual.direction;
    aggregation = usual.aggregation;
    numbers = usual.numbers;
    words = usual.words;
    exponent = usual.exponent;
    groups = usual.groups;
    weights = usual.weights;
    setAttributeIndices(usual.attributeIndices);
    SchemeOptions.takeValues(this, options);
    Option.setOptions(options, this, MultisetDistance.class);
    Utils.checkForRemainingOptions(options);
  }

  @Override
  public String[] getOptions() {
    return Option.getOptions(this, MultisetDistance.class);
  }

  /**
   * New data is checked at once. IBk's window hands over the same data after every update, less its
   * first rows, and the fit then follows it; otherwise the same data may have been edited.
   */
  @Override
  @SuppressWarnings("ReferenceEquality") // Instances.equals compares the rows.
  public void setInstances(Instances instances) {
    boolean isNew = instances != data;
    data = instances;
    FittedInstances known = fitted;
    if (isNew || (known != null && known.dropped(instances) <= 0)) {
      fitted = null;
    }
    if (isNew && instances != null) {
      fitted();
    }
    guard = instances == null ? null : new CentroidGuard(instances, () -> used(instances));
  }

  @Override
  @SuppressWarnings("NullAway") // As in Weka's own distances, null until there is data.
  public @Nullable Instances getInstances() {
    return data;
  }

  /** The training data as multisets, fitted anew if it has changed. */
  public FittedInstances fitted() {
    Instances instances = data;
    if (instances == null) {
      throw new IllegalStateException("MultisetDistance has no data yet: call setInstances first");
    }
    FittedInstances known = fitted;
    if (known != null && known.isCurrent(instances)) {
      return known;
    }
    int dropped = known == null ? -1 : known.dropped(instances);
    FittedInstances current =
        known == null || dropped < 0 ? fit(instances) : known.follow(instances, dropped);
    fitted = current;
    return current;
  }

  private IntPredicate used(Instances instances) {
    BitSet inRange = new BitSet();
    Arrays.stream(NamedSettings.indices(attributeIndices, instances)).forEach(inRange::set);
    boolean inverted = invertSelection;
    return index -> inRange.get(index) != inverted;
  }

  private FittedInstances fit(Instances instances) {
    MultisetOptions options =
        new MultisetOptions(
            new Measure(measure, direction, new Aggregator(aggregation, exponent)),
            numbers,
            words,
            List.of(),
            NamedSettings.attributes(groups, instances, index -> index != instances.classIndex()),
            NamedSettings.numbers(weights));
    return FittedInstances.of(instances, used(instances), options);
  }

  @Override
  public double distance(Instance first, Instance second) {
    if (guard != null) {
      guard.beforeDistance();
    }
    return fitted().distance(first, second);
  }

  @Override
  public double distance(Instance first, Instance second, @Nullable PerformanceStats statistics) {
    return distance(first, second);
  }

  @Override
  public double distance(Instance first, Instance second, double cutOff) {
    return distance(first, second);
  }

  @Override
  public double distance(
      Instance first, Instance second, double cutOff, @Nullable PerformanceStats statistics) {
    return distance(first, second);
  }

  /** Does nothing: every overload gives the final distance. */
  @Override
  public void postProcessDistances(double[] distances) {}

  /** Does nothing: Weka passes queries here too. Added training rows are found in the data. */
  @Override
  public void update(Instance instance) {}

  /** Does nothing: the ranges of measurements come from the data, so it is kept. */
  @Override
  public void clean() {}

  private Object writeReplace() {
    return new Saved(Saved.VERSION, Utils.joinOptions(getOptions()), data);
  }
}
