package org.setwise.weka.options;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.Pool;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.rough.ColumnSettings;
import org.setwise.rules.Learner;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.RowWeights;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.table.Roles;

/**
 * A Weka scheme and its options: those that the engine's task reads, and some more.
 *
 * @param className the scheme's class
 * @param parent the class that its generated base class extends
 */
public record Scheme(String className, String parent, List<Option<?>> options) {
  /** The options that a task reads and its scheme does not offer, with the reasons. */
  public static final Map<Option<?>, String> LEFT_OUT =
      Map.of(
          Learner.OPTION,
          "the scheme is the learner, and -as-published chooses the paper's",
          ColumnSettings.BETTER,
          "a dependency takes whole granules, so which rows are better has no effect on it");

  private static final String RULE_CLASSIFIER = "org.setwise.weka.RuleClassifier";
  private static final String EVALUATOR = "weka.attributeSelection.ASEvaluation";

  public static final List<Scheme> ALL =
      List.of(
          new Scheme(
              "weka.classifiers.rules.BoostedPerturbationRules",
              RULE_CLASSIFIER,
              readBy(BoostOptions::of, WekaOptions.NUM_SLOTS, RuleModel.RULES_SHOWN)),
          // PerturbationRulesUpdateable extends this one, and has the same options.
          new Scheme(
              "weka.classifiers.rules.PerturbationRules",
              RULE_CLASSIFIER,
              readBy(OnePassOptions::of, WekaOptions.AS_PUBLISHED, RuleModel.RULES_SHOWN)),
          new Scheme(
              "weka.attributeSelection.PerturbationAttributeEval",
              EVALUATOR,
              List.of(RowWeights.ARE_COUNTS)),
          new Scheme(
              "weka.attributeSelection.RoughDependencySubsetEval",
              EVALUATOR,
              readBy(ToleranceOptions::of, WekaOptions.LEAVE_INCOMPLETE)),
          new Scheme(
              "weka.core.MultisetDistance",
              Object.class.getName(),
              readBy(MultisetOptions::of, WekaOptions.ATTRIBUTES, WekaOptions.INVERT)),
          new Scheme(
              "weka.filters.unsupervised.instance.JoinVersions",
              "weka.filters.SimpleBatchFilter",
              List.of(
                  WekaOptions.ID,
                  Pool.POOLS,
                  WekaOptions.MAJORITY,
                  WekaOptions.KEEP_ID,
                  MultisetOptions.NUMBERS,
                  Roles.COUNTS)));

  /** What Weka's users do in place of options that the engine's messages advise. */
  private static final Map<Option<?>, String> INSTEAD = Map.of(Roles.IGNORE, "the Remove filter");

  private static List<Option<?>> readBy(Consumer<Settings> task, Option<?>... more) {
    return Stream.concat(Settings.readBy(task).stream(), Stream.of(more))
        .filter(option -> !LEFT_OUT.containsKey(option))
        .toList();
  }

  static Scheme named(String className) {
    return ALL.stream().filter(each -> each.className.equals(className)).findFirst().orElseThrow();
  }

  /** The class's name without its package. */
  public String name() {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** An option's help and tip text. */
  public String help(Option<?> option) {
    return option.help(options).text(this::word) + new Property(option).hint();
  }

  /** The scheme's {@link org.setwise.options.OptionNames}: an option as it is typed in Weka. */
  public String word(Option<?> option, @Nullable String value) {
    if (!options.contains(option)) {
      return INSTEAD.getOrDefault(
          option, "the option '%s', which %s lacks".formatted(option.name(), name()));
    }
    boolean alone = value == null || new Property(option).isFlag();
    return "-" + option.name() + (alone ? "" : " " + value);
  }
}
