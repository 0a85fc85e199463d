package org.setwise.analysis;

import java.util.List;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.options.Settings;
import org.setwise.rules.Learner;
import org.setwise.rules.OnePassLearner;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.rules.boost.BoostedLearner;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Which rules tell the classes apart: learns a model, and lists its rules strongest first. */
public final class RuleLearning {
  /**
   * A line for each rule: the class that it favours most (or, if none, opposes most), its
   * conditions, its strength for that class, the training rows that meet it, the share of them in
   * that class, the number of conditions, and its strengths for other classes.
   */
  public static final List<ResultColumn> COLUMNS =
      List.of(
          ResultColumn.text("class"),
          ResultColumn.text("rule"),
          ResultColumn.number("strength"),
          ResultColumn.number("support"),
          ResultColumn.number("precision"),
          ResultColumn.integer("conditions"),
          ResultColumn.list("other_classes"));

  /** The learner, and the options of each. */
  public record Options(Learner learner, BoostOptions boost, OnePassOptions onePass) {
    public static final Options DEFAULTS = of(Settings.NONE);

    public static Options of(Settings settings) {
      return new Options(
          settings.get(Learner.OPTION), BoostOptions.of(settings), OnePassOptions.of(settings));
    }
  }

  /** A model, and its rules as a table with the {@link #COLUMNS}. */
  public record Result(RuleModel model, ResultTable table) {}

  private RuleLearning() {}

  /**
   * Learns from the rows that have a class.
   *
   * @throws InputException if the class column has no values at all
   */
  public static Result run(Dataset data, Options options, Run run) {
    NominalColumn classes = data.requireClasses();
    if (classes.labels().isEmpty()) {
      throw new InputException(
          "there is nothing to learn from: no row has a value in column '" + classes.name() + "'");
    }
    int unlabelled = data.rows() - IntStream.of(classes.counts()).sum();
    if (unlabelled > 0) {
      run.note(LabelledRows.leftOut(unlabelled));
    }
    RuleModel model =
        options.learner() == Learner.BOOSTED
            ? BoostedLearner.learn(data, options.boost(), run)
            : OnePassLearner.learn(data, options.onePass(), run);
    if (model.rules().isEmpty()) {
      run.note("no rule tells the classes apart, so every row will get the largest class");
    }
    return new Result(model, table(model));
  }

  /** Any model's rules, with the {@link #COLUMNS}. */
  public static ResultTable table(RuleModel model) {
    return new ResultTable(
        COLUMNS,
        sink -> {
          for (Rule rule : model.rules()) {
            sink.row(
                model.classes().get(rule.leadingClass()),
                rule.premise(),
                rule.strength(),
                rule.support(),
                rule.supportInClass() / rule.support(),
                rule.conditions().size(),
                otherClasses(rule, model.classes()));
          }
        });
  }

  private static List<String> otherClasses(Rule rule, List<String> classes) {
    return IntArrays.listWhere(
        classes.size(),
        at -> at != rule.leadingClass() && rule.strength(at) != 0,
        at ->
            classes.get(at)
                + (rule.strength(at) > 0 ? " +" : " ")
                + Numbers.full(rule.strength(at)));
  }
}
