package org.setwise.rules.store;

import static org.setwise.internal.Json.get;

import com.fasterxml.jackson.jr.stree.JrsValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.setwise.internal.Heap;
import org.setwise.internal.Json;
import org.setwise.options.Choices;
import org.setwise.rules.Condition;
import org.setwise.rules.Condition.Test;
import org.setwise.rules.ModelFile;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.RuleModel.Outcome;
import org.setwise.rules.Scoring;
import org.setwise.run.InputException;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.Schema;

/** Reads one model as {@link ModelFile} writes it, and refuses any that could not predict. */
public final class ModelReader {
  public static final JsonDocument DOCUMENT = new JsonDocument("setwise-rules", 1, "rules");

  private final Map<String, Field> fields = new HashMap<>();
  private final Map<String, Set<String>> labels = new HashMap<>();
  private final Map<String, Integer> classOfLabel = new HashMap<>();
  private double strengthBytes;

  public static void requireHeap(double bytes) {
    Heap.require(bytes, "a model of this size", "train a smaller one");
  }

  public RuleModel read(String json) {
    JrsValue head = DOCUMENT.readHead(json);
    Schema schema = JsonDocument.readColumns(head);
    schema.fields().forEach(field -> fields.put(field.name(), field));
    List<Outcome> outcomes = get(head, "classes", classes -> Json.list(classes, this::outcome));
    Scoring scoring = get(head, "scoring", this::scoring);
    List<Rule> rules = new ArrayList<>();
    DOCUMENT.readItems(json, rule -> rules.add(rule(rule)));
    String learner = get(head, "learner", Json::text);
    return new RuleModel(learner, schema, get(head, "class", Json::text), outcomes, rules, scoring);
  }

  private Outcome outcome(JrsValue outcome) {
    String label = get(outcome, "label", Json::text);
    if (classOfLabel.putIfAbsent(label, classOfLabel.size()) != null) {
      throw new InputException("there are two classes '" + label + "'");
    }
    double base = get(outcome, "base", JsonDocument::strength) + 0.0;
    return new Outcome(label, base, get(outcome, "support", JsonDocument::count));
  }

  private Scoring scoring(JrsValue scoring) {
    return switch (get(scoring, "kind", Json.choice(Scoring.Kind.class))) {
      case SUM -> Scoring.sum();
      case MAXIMUM -> Scoring.maximum();
      case SUM_BY_COUNT -> Scoring.sumByCount(get(scoring, "typical", JsonDocument::count));
      case SUM_BY_LENGTH -> {
        List<String> columns = get(scoring, "columns", JsonDocument::texts);
        columns.forEach(this::field);
        yield Scoring.sumByLength(
            columns,
            get(scoring, "typical", JsonDocument::count),
            get(scoring, "offset", JsonDocument::count));
      }
    };
  }

  private Rule rule(JrsValue rule) {
    List<Condition> conditions = get(rule, "if", list -> Json.list(list, this::condition));
    if (conditions.isEmpty()) {
      throw new InputException("the rule has no condition");
    }
    Map<String, Double> then =
        get(rule, "then", object -> Json.map(object, JsonDocument::strength));
    double[] strengths = new double[classOfLabel.size()];
    for (Map.Entry<String, Double> strength : then.entrySet()) {
      Integer classIndex = classOfLabel.get(strength.getKey());
      if (classIndex == null) {
        throw new InputException("there is no class '" + strength.getKey() + "'");
      }
      strengths[classIndex] = strength.getValue();
    }
    strengthBytes += then.size() > 1 ? 8.0 * strengths.length : 0;
    requireHeap(strengthBytes);
    return new Rule(
        conditions,
        strengths,
        get(rule, "support", JsonDocument::count),
        get(rule, "in-class", JsonDocument::count),
        Json.flag(rule, "scaled"));
  }

  private Condition condition(JrsValue json) {
    Field field = field(get(json, "column", Json::text));
    Test test = get(json, "test", Json.choice(Test.class));
    Field.Kind needed =
        switch (test) {
          case HAS, LACKS -> Field.Kind.TEXT;
          case EQUALS, DIFFERS -> Field.Kind.NOMINAL;
          case ABOVE, AT_MOST -> Field.Kind.NUMERIC;
          case MISSING, KNOWN -> field.kind();
        };
    if (field.kind() != needed) {
      throw InputException.of(
          "the test '%s' does not apply to the %s column '%s'",
          Choices.word(test), Choices.word(field.kind()), field.name());
    }
    Condition condition =
        switch (test) {
          case HAS -> Condition.has(field, get(json, "words", Json::text));
          case LACKS -> Condition.lacks(field, get(json, "words", Json::text));
          case EQUALS -> Condition.oneOf(field, labels(field, json));
          case DIFFERS -> Condition.noneOf(field, labels(field, json));
          case ABOVE -> Condition.above(field, threshold(field, json));
          case AT_MOST -> Condition.atMost(field, threshold(field, json));
          case MISSING -> Condition.missing(field);
          case KNOWN -> Condition.known(field);
        };
    return Json.flag(json, "or-missing") ? condition.orIsMissing() : condition;
  }

  private Field field(String name) {
    Field field = fields.get(name);
    if (field == null) {
      throw new InputException("there is no column '" + name + "' among the model's columns");
    }
    return field;
  }

  private List<String> labels(Field field, JrsValue json) {
    Set<String> known = labels.computeIfAbsent(field.name(), name -> new HashSet<>(field.labels()));
    List<String> named = get(json, "labels", JsonDocument::texts);
    for (String label : named) {
      if (!known.contains(label)) {
        throw new InputException("column '" + field.name() + "' has no label '" + label + "'");
      }
    }
    return named;
  }

  private static double threshold(Field field, JrsValue json) {
    double value = get(json, "value", JsonDocument::finite);
    String pattern = field.datePattern();
    if (pattern == null || json.get("date") == null) {
      return value;
    }
    // The value may be an instant in the writer's time zone, so the text comes first.
    double written = Dates.parse(get(json, "date", Json::text), pattern);
    return Double.isNaN(written) ? value : written;
  }
}
