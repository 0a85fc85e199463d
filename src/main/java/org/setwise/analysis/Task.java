package org.setwise.analysis;

import java.util.List;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.run.Run;

/** The analyses. Each host offers the options of those that it has, and a test holds it to that. */
public enum Task {
  TRAIN,
  PREDICT,
  DISTANCES,
  NEIGHBOURS,
  COMPARE_CLUSTERINGS,
  COMPARE_TREES,
  DENDROGRAMS,
  STABILITY,
  GRANULES,
  CLASSES,
  APPROXIMATE,
  REDUCT,
  QUERY,
  SEARCH;

  /** The options that steer it, in the order in which it reads them. */
  public List<Option<?>> options() {
    return Settings.readBy(this::read);
  }

  /** Its options records, which check the settings. */
  public Object read(Settings settings) {
    return switch (this) {
      case TRAIN -> RuleLearning.Options.of(settings);
      case PREDICT -> RulePrediction.Options.of(settings);
      case DISTANCES -> ObjectOptions.of(settings);
      case NEIGHBOURS -> RowNeighbours.Options.of(settings);
      case COMPARE_CLUSTERINGS ->
          List.of(
              ComparisonOptions.of(settings, Run.single()),
              ClusteringComparison.Options.of(settings));
      case COMPARE_TREES ->
          List.of(
              ComparisonOptions.of(settings, Run.single()), TreeComparison.Options.of(settings));
      case DENDROGRAMS -> Dendrograms.Options.of(settings);
      case STABILITY -> ClusterStability.Options.of(settings);
      case GRANULES -> RoughGranules.Options.of(settings);
      case CLASSES -> RoughClasses.Options.of(settings);
      case APPROXIMATE -> RoughApproximation.Options.of(settings);
      case REDUCT -> ToleranceOptions.of(settings);
      case QUERY -> RoughQuery.Options.of(settings);
      case SEARCH -> SearchOptions.of(settings);
    };
  }
}
