package org.setwise.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rules.scoring.RuleIndex;
import org.setwise.rules.scoring.RuleMatcher;
import org.setwise.rules.scoring.Scorer;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Row;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/**
 * A classifier made of rules, as either learner builds it. Immutable, and safe to share between
 * threads. {@link ModelFile} saves and loads it.
 *
 * <p>A {@link Row} must have the columns of {@link #schema}, in that order. A {@link Table} is
 * matched by column name, and needs only the columns that the rules use.
 */
public final class RuleModel {
  public static final Option<Integer> RULES_SHOWN =
      Option.of("rules-shown", ValueType.INTEGER, "Rules shown")
          .atLeast(0)
          .means("How many of the strongest rules the listing shows; 0 for all.")
          .byDefault(200);

  /**
   * One class.
   *
   * @param base its score before any rule; see {@link Scoring.Kind}
   * @param support the number (with row weights, the weight) of its training rows
   */
  public record Outcome(String label, double base, double support) {}

  private final String learner;
  private final Schema schema;
  private final String classColumn;
  private final List<Outcome> outcomes;
  private final List<String> classes;

  /** In the order given: predictions do not depend on it, so they need not wait for a sort. */
  private final List<Rule> rules;

  private final Scoring scoring;

  private final Scorer scorer;

  /** Matchers between calls: each thread takes one and puts it back, to reuse its scratch. */
  private final Queue<RuleMatcher> idle = new ConcurrentLinkedQueue<>();

  private @Nullable List<Rule> sorted;
  private @Nullable RuleIndex index;
  private @Nullable RuleModel narrowed;

  public RuleModel(
      String learner,
      Schema schema,
      String classColumn,
      List<Outcome> outcomes,
      List<Rule> rules,
      Scoring scoring) {
    if (outcomes.isEmpty()) {
      throw new InputException("the class column '" + classColumn + "' has no values");
    }
    this.learner = learner;
    this.schema = schema;
    this.classColumn = classColumn;
    this.outcomes = List.copyOf(outcomes);
    this.classes = outcomes.stream().map(Outcome::label).toList();
    this.rules = List.copyOf(rules);
    this.scoring = scoring;
    this.scorer = new Scorer(scoring, this.outcomes);
  }

  /**
   * The model that a learner found for this data, whose class labels number the classes.
   *
   * @param learner a word for the method, such as "boosted"
   * @param bases each class's score before any rule; finite
   * @param rules in any order
   */
  public static RuleModel of(
      String learner, Dataset data, double[] bases, List<Rule> rules, Scoring scoring) {
    NominalColumn classes = data.requireClasses();
    double[] supports = new double[classes.labels().size()];
    for (int row = 0; row < data.rows(); row++) {
      if (!classes.isMissing(row)) {
        supports[classes.code(row)] += data.features().weight(row);
      }
    }
    List<Outcome> outcomes = outcomes(classes.labels(), bases, supports);
    return new RuleModel(
        learner, data.features().schema(), classes.name(), outcomes, rules, scoring);
  }

  public static List<Outcome> outcomes(List<String> labels, double[] bases, double[] supports) {
    return IntStream.range(0, labels.size())
        .mapToObj(at -> new Outcome(labels.get(at), bases[at] + 0.0, Rule.tidy(supports[at])))
        .toList();
  }

  /** The method that made the model: "boosted", "one-pass" or "as-published". */
  public String learner() {
    return learner;
  }

  /** The training columns, without the class. */
  public Schema schema() {
    return schema;
  }

  /** The name of the column that is predicted. */
  public String classColumn() {
    return classColumn;
  }

  /** The class labels, in the order of all scores and probabilities. */
  public List<String> classes() {
    return classes;
  }

  public List<Outcome> outcomes() {
    return outcomes;
  }

  /** The rules, strongest first. */
  public synchronized List<Rule> rules() {
    if (sorted == null) {
      sorted = rules.stream().sorted(Rule.STRONGEST_FIRST).toList();
    }
    return sorted;
  }

  public int ruleCount() {
    return rules.size();
  }

  public int conditionCount() {
    return rules.stream().mapToInt(rule -> rule.conditions().size()).sum();
  }

  public Scoring scoring() {
    return scoring;
  }

  /** The same model with only the columns that it reads in its {@link #schema}. */
  public synchronized RuleModel narrowed() {
    if (narrowed == null) {
      Set<String> used = new HashSet<>(scoring.columns());
      rules.forEach(rule -> rule.conditions().forEach(condition -> used.add(condition.column())));
      Schema needed =
          new Schema(
              schema.fields().stream().filter(field -> used.contains(field.name())).toList());
      narrowed =
          needed.size() == schema.size()
              ? this
              : new RuleModel(learner, needed, classColumn, outcomes, rules, scoring);
    }
    return narrowed;
  }

  /** Each class's score: its base plus the strengths, or its matching degree. */
  public double[] scores(Row row) {
    return withMatcher(matcher -> scores(matcher, row));
  }

  public double[] probabilities(Row row) {
    return scorer.toProbabilities(scores(row));
  }

  /** Why the row gets its predicted class. */
  public Explanation explain(Row row) {
    return withMatcher(matcher -> scorer.explain(matcher.match(row), matcher.length(), -1));
  }

  /** The same, with a given class set against its rival. */
  public Explanation explain(Row row, int classIndex) {
    Objects.checkIndex(classIndex, classes.size());
    return withMatcher(matcher -> scorer.explain(matcher.match(row), matcher.length(), classIndex));
  }

  /**
   * Classifies every row of a table.
   *
   * @throws InputException naming a column that the rules use and the table lacks
   */
  public Predictions predict(Table table, Run run) {
    RuleModel reader = schema.equals(table.schema()) ? this : narrowed();
    return reader.predict(table.rows(), table.alignTo(reader.schema)::row, run);
  }

  /** Classifies a host's own rows, which it gives by number from any of the run's threads. */
  public Predictions predict(int count, IntFunction<Row> rows, Run run) {
    Heap.require(
        8.0 * count * (classes.size() + 3),
        "predicting " + Numbers.grouped(count) + " rows at once",
        "predict them in parts");
    double[][] probabilities = new double[count][];
    run.forRanges(
        count,
        (from, to) -> {
          RuleMatcher matcher = takeMatcher();
          for (int row = from; row < to; row++) {
            run.checkCancelled();
            probabilities[row] = scorer.toProbabilities(scores(matcher, rows.apply(row)));
          }
          idle.add(matcher);
        });
    return new Predictions(probabilities);
  }

  /** One rule in words, with its classes, strengths and support. */
  public String describe(Rule rule) {
    return new RuleListing(this).line(rule);
  }

  /** How the model scores, and this many of its strongest rules; 0 lists them all. */
  public String listing(int shown) {
    return new RuleListing(this).text(RULES_SHOWN.check(shown));
  }

  @Override
  public String toString() {
    return listing(Settings.NONE.get(RULES_SHOWN));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleModel model
        && learner.equals(model.learner)
        && schema.equals(model.schema)
        && classColumn.equals(model.classColumn)
        && outcomes.equals(model.outcomes)
        && rules().equals(model.rules())
        && scoring.equals(model.scoring);
  }

  @Override
  public int hashCode() {
    return Objects.hash(learner, outcomes, rules());
  }

  private double[] scores(RuleMatcher matcher, Row row) {
    return scorer.scores(matcher.match(row), matcher.length());
  }

  private <T> T withMatcher(Function<RuleMatcher, T> work) {
    RuleMatcher matcher = takeMatcher();
    T result = work.apply(matcher);
    idle.add(matcher);
    return result;
  }

  private RuleMatcher takeMatcher() {
    return Objects.requireNonNullElseGet(idle.poll(), () -> new RuleMatcher(index()));
  }

  private synchronized RuleIndex index() {
    if (index == null) {
      index = new RuleIndex(schema, rules, scoring);
    }
    return index;
  }
}
