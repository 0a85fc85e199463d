package org.setwise.knime;

import java.util.List;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.RoughGranules;
import org.setwise.analysis.Task;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.hypergraph.ItemPolicy;
import org.setwise.hypergraph.Items;
import org.setwise.options.Option;
import org.setwise.rules.RowWeights;
import org.setwise.table.Roles;

/** The node for each of the engine's tasks, and the options that it must offer. */
public final class NodeOptions {
  /** An option that a node does without. */
  public record LeftOut(Option<?> option, String reason, List<Task> tasks) {
    LeftOut(Option<?> option, String reason, Task... tasks) {
      this(option, reason, List.of(tasks));
    }
  }

  /** Every other option of every task needs a widget. */
  public static final List<LeftOut> LEFT_OUT =
      List.of(
          new LeftOut(RowWeights.ARE_COUNTS, "KNIME's rows have no weights", Task.TRAIN),
          new LeftOut(
              Items.LABELS,
              "a file; row ids and Newick text name the items",
              Task.COMPARE_CLUSTERINGS,
              Task.COMPARE_TREES),
          new LeftOut(
              ComparisonOptions.WEIGHTS,
              "a file; the comparison of clusterings takes a column of weights",
              Task.COMPARE_CLUSTERINGS,
              Task.COMPARE_TREES),
          new LeftOut(
              ItemPolicy.OPTION,
              "the columns of one table have the same rows",
              Task.COMPARE_CLUSTERINGS),
          new LeftOut(
              ToleranceOptions.FILE,
              "a file; the dialog has all that it can hold",
              Task.GRANULES,
              Task.CLASSES,
              Task.APPROXIMATE,
              Task.REDUCT,
              Task.QUERY),
          new LeftOut(
              RoughGranules.Options.ROWS,
              "the node adds to every row, and a Row Filter picks among them",
              Task.GRANULES),
          new LeftOut(Roles.TEXT, "the column filter 'Text columns' gives it", Task.SEARCH));

  private NodeOptions() {}

  /** The task's node is {@code org.setwise.knime.NAMENodeFactory}. */
  public static String node(Task task) {
    return switch (task) {
      case TRAIN -> "rules.RuleLearner";
      case PREDICT -> "rules.RulePredictor";
      case DISTANCES, NEIGHBOURS -> "rules.MultisetNeighbours";
      case COMPARE_CLUSTERINGS -> "clustering.ClusteringComparison";
      case COMPARE_TREES -> "clustering.DendrogramComparison";
      case DENDROGRAMS -> "clustering.DendrogramBuilder";
      case STABILITY -> "clustering.ClusterStability";
      case GRANULES, CLASSES -> "rough.Granulation";
      case APPROXIMATE -> "rough.Approximation";
      case REDUCT -> "rough.Reduct";
      case QUERY -> "rough.Query";
      case SEARCH -> "rough.GranuleSearch";
    };
  }

  public static List<Option<?>> offered(Task task) {
    return task.options().stream().filter(option -> !isLeftOut(option, task)).toList();
  }

  private static boolean isLeftOut(Option<?> option, Task task) {
    return LEFT_OUT.stream()
        .anyMatch(out -> out.option().equals(option) && out.tasks().contains(task));
  }
}
