package weka.core;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.setwise.multiset.Aggregation;
import org.setwise.multiset.Aggregator;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.NumberUse;
import org.setwise.multiset.WordUse;
import org.setwise.options.Settings;
import org.setwise.weka.CentroidGuard;
import org.setwise.weka.FittedInstances;
import org.setwise.weka.RuleClassifier;
import org.setwise.weka.options.AttributeRanges;
import org.setwise.weka.options.ChosenOptions;
import org.setwise.weka.options.MultisetDistanceBean;
import org.setwise.weka.options.WekaOptions;
import weka.core.neighboursearch.PerformanceStats;

/**
 * The perturbation of one instance by another; see {@link MultisetOptions} for how instances become
 * multisets. It follows the training data as that grows, and no query changes it.
 */
public class MultisetDistance extends MultisetDistanceBean implements DistanceFunction {
  private static final long serialVersionUID = 1L;

  /** Options with all of these and without -words are as 0.1.0 wrote them. */
  private static final List<String> FIRST_OPTIONS =
      List.of("-measure", "-direction", "-aggregation", "-exponent", "-numbers", "-R");

  private @Nullable Instances data;
  private transient volatile @Nullable FittedInstances fitted;
  private transient @Nullable CentroidGuard guard;

  /** A distance of stored format 1 or 2. Its name and components must never change. */
  @SuppressWarnings("unused") // Only stored streams name it.
  private record Saved(int version, String options, @Nullable Instances data)
      implements Serializable {
    private Object readResolve() throws InvalidObjectException {
      MultisetDistance distance = new MultisetDistance();
      try {
        distance.setOptions(Utils.splitOptions(options));
        distance.data = data;
        distance.dropIdleExponent();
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
    if (getNumbers() == NumberUse.AUTO && fitted().rows().space().numbersResembleCounts()) {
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

  @Override
  public void choose(ChosenOptions options) {
    super.choose(options);
    fitted = null;
  }

  /** Experiments and flows stored by 0.1.0 may hold an exponent that had no effect. */
  @Override
  public void setOptions(String[] options) throws Exception {
    List<String> words = List.of(options);
    super.setOptions(options);
    if (words.containsAll(FIRST_OPTIONS) && !words.contains("-words")) {
      dropIdleExponent();
    }
  }

  private void dropIdleExponent() {
    if (getAggregation() != Aggregation.POWER_MEAN) {
      setExponent(Settings.NONE.get(Aggregator.EXPONENT));
    }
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
        chosen()
            .worded(
                () ->
                    known == null || dropped < 0
                        ? fit(instances)
                        : known.follow(instances, dropped));
    fitted = current;
    return current;
  }

  private IntPredicate used(Instances instances) {
    BitSet inRange = new BitSet();
    AttributeRanges.indices(WekaOptions.ATTRIBUTES, getAttributeIndices(), instances)
        .forEach(inRange::set);
    boolean inverted = getInvertSelection();
    return index -> inRange.get(index) != inverted;
  }

  private FittedInstances fit(Instances instances) {
    MultisetOptions options = MultisetOptions.of(chosen().settingsFor(instances));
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
}
