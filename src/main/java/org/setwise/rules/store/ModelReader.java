package org.setwise.rules.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.setwise.internal.Heap;
import org.setwise.options.Choices;
import org.setwise.rules.Condition;
import org.setwise.rules.Condition.Test;
import org.setwise.rules.ModelFile;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.RuleModel.Outcome;
import org.setwise.rules.Scoring;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.Schema;

/** Reads what {@link ModelFile} writes, and refuses any model that could not predict. */
public final class ModelReader {
  public static final JsonDocument DOCUMENT = new JsonDocument("setwise-rules", 1, "rules");

  private final Map<String, Field> fields = new HashMap<>();
  private final Map<String, Set<String>> labels = new HashMap<>();
  private final Map<String, Integer> classOfLabel = new HashMap<>();
  private double strengthBytes;

  private ModelReader() {}

  public static RuleModel read(String json) {
    return new ModelReader().model(json);
  }

  public static void requireHeap(double bytes) {
    Heap.require(bytes, "a model of this size", "train a smaller one");
  }

  private RuleModel model(String json) {
    JsonValue head = DOCUMENT.readHead(json);
    Schema schema = JsonDocument.readColumns(head);
    schema.fields().forEach(field -> fields.put(field.name(), field));
    List<Outcome> outcomes = head.get("classes").items().stream().map(this::outcome).toList();
    Scoring scoring = scoring(head.get("scoring"));
    List<Rule> rules = new ArrayList<>();
    DOCUMENT.readItems(json, rule -> rules.add(rule(rule)));
    return new RuleModel(
        head.get("learner").text(), schema, head.get("class").text(), outcomes, rules, scoring);
  }

  private Outcome outcome(JsonValue outcome) {
    String label = outcome.get("label").text();
    if (classOfLabel.putIfAbsent(label, classOfLabel.size()) != null) {
      throw outcome.error("there are two classes '" + label + "'");
    }
    return new Outcome(label, outcome.get("base").number() + 0.0, outcome.get("support").count());
  }

  private Scoring scoring(JsonValue scoring) {
    return switch (scoring.get("kind").choice(Scoring.Kind.class)) {
      case SUM -> Scoring.sum();
      case MAXIMUM -> Scoring.maximum();
      case SUM_BY_COUNT -> Scoring.sumByCount(scoring.get("typical").count());
      case SUM_BY_LENGTH -> {
        scoring.get("columns").items().forEach(this::field);
        yield Scoring.sumByLength(
            scoring.get("columns").texts(),
            scoring.get("typical").count(),
            scoring.get("offset").count());
      }
    };
  }

  private Rule rule(JsonValue rule) {
    List<Condition> conditions = rule.get("if").items().stream().map(this::condition).toList();
    if (conditions.isEmpty()) {
      throw rule.error("the rule has no condition");
    }
    double[] strengths = new double[classOfLabel.size()];
    for (Map.Entry<String, JsonValue> strength : rule.get("then").members().entrySet()) {
      Integer classIndex = classOfLabel.get(strength.getKey());
      if (classIndex == null) {
        throw strength.getValue().error("there is no class '" + strength.getKey() + "'");
      }
      strengths[classIndex] = strength.getValue().number();
    }
    strengthBytes += rule.get("then").members().size() > 1 ? 8.0 * strengths.length : 0;
    requireHeap(strengthBytes);
    return new Rule(
        conditions,
        strengths,
        rule.get("support").count(),
        rule.get("in-class").count(),
        rule.flag("scaled"));
  }

  private Condition condition(JsonValue json) {
    Field field = field(json.get("column"));
    Test test = json.get("test").choice(Test.class);
    Field.Kind needed =
        switch (test) {
          case HAS, LACKS -> Field.Kind.TEXT;
          case EQUALS, DIFFERS -> Field.Kind.NOMINAL;
          case ABOVE, AT_MOST -> Field.Kind.NUMERIC;
          case MISSING, KNOWN -> field.kind();
        };
    if (field.kind() != needed) {
      throw json.error(
          "the test '%s' does not apply to the %s column '%s'"
              .formatted(Choices.word(test), Choices.word(field.kind()), field.name()));
    }
    Condition condition =
        switch (test) {
          case HAS -> Condition.has(field, json.get("words").text());
          case LACKS -> Condition.lacks(field, json.get("words").text());
          case EQUALS -> Condition.oneOf(field, labels(field, json.get("labels")));
          case DIFFERS -> Condition.noneOf(field, labels(field, json.get("labels")));
          case ABOVE -> Condition.above(field, threshold(field, json));
          case AT_MOST -> Condition.atMost(field, threshold(field, json));
          case MISSING -> Condition.missing(field);
          case KNOWN -> Condition.known(field);
        };
    return json.flag("or-missing") ? condition.orIsMissing() : condition;
  }

  private Field field(JsonValue name) {
    Field field = fields.get(name.text());
    if (field == null) {
      throw name.error("there is no column '" + name.text() + "' among the model's columns");
    }
    return field;
  }

  private List<String> labels(Field field, JsonValue json) {
    Set<String> known = labels.computeIfAbsent(field.name(), name -> new HashSet<>(field.labels()));
    List<String> named = json.texts();
    for (String label : named) {
      if (!known.contains(label)) {
        throw json.error("column '" + field.name() + "' has no label '" + label + "'");
      }
    }
    return named;
  }

  private static double threshold(Field field, JsonValue json) {
    double value = json.get("value").finite();
    String pattern = field.datePattern();
    if (pattern == null || !json.has("date")) {
      return value;
    }
    // The value may be an instant in the writer's time zone, so the text comes first.
    double written = Dates.parse(json.get("date").text(), pattern);
    return Double.isNaN(written) ? value : written;
  }
}
