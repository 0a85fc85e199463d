package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.setwise.rules.Condition;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.Scoring;
import org.setwise.run.Run;
import org.setwise.table.Dataset;

/** Turns a fitted ensemble into the model that users read and save. */
final class Wording {
  /** The base of a class without rows: low enough never to be predicted. */
  private static final double ABSENT = -30;

  /** Strengths keep three decimals, so that the printed model is the model. */
  private static final double PRECISION = 1000;

  private final Examples examples;
  private final int labels;

  private Wording(Dataset data, Examples examples) {
    this.examples = examples;
    this.labels = data.requireClasses().labels().size();
  }

  static RuleModel model(
      Dataset data, Examples examples, Ensemble ensemble, Scoring scoring, Run run) {
    Wording wording = new Wording(data, examples);
    List<Rule> rules = wording.rules(ensemble, run);
    double[] bases = new double[wording.labels];
    Arrays.fill(bases, ABSENT);
    for (int label = 0; label < examples.classes(); label++) {
      double base = ensemble.base(label);
      bases[examples.classCodes()[label]] = rules.isEmpty() ? base : rounded(base);
    }
    boolean scales = rules.stream().anyMatch(Rule::isScaled);
    return RuleModel.of("boosted", data, bases, rules, scales ? scoring : Scoring.sum());
  }

  /** Premises that come to the same words become one rule. */
  private List<Rule> rules(Ensemble ensemble, Run run) {
    Map<List<Condition>, List<Premise>> byWords = new LinkedHashMap<>();
    for (Premise premise : ensemble.gains().keySet()) {
      byWords.computeIfAbsent(premise.conditions(), words -> new ArrayList<>()).add(premise);
    }
    List<Rule> rules = new ArrayList<>();
    byWords.forEach(
        (conditions, premises) -> {
          run.checkCancelled();
          double[] strengths = new double[examples.classes()];
          for (Premise premise : premises) {
            for (int label = 0; label < strengths.length; label++) {
              strengths[label] += ensemble.strength(premise, label);
            }
          }
          double[] byCode = byCode(strengths);
          if (Arrays.stream(byCode).anyMatch(strength -> strength != 0)) {
            Rule rule = Rule.of(conditions, byCode, support(premises.get(0)));
            rules.add(premises.get(0) instanceof Word ? rule.scaled() : rule);
          }
        });
    return rules;
  }

  /** Of two classes, a strength against one reads better as a strength for the other. */
  private double[] byCode(double[] strengths) {
    double lift = strengths.length == 2 ? Math.max(0, -strengths[1]) : 0;
    double[] byCode = new double[labels];
    for (int label = 0; label < strengths.length; label++) {
      byCode[examples.classCodes()[label]] = rounded(strengths[label] + lift);
    }
    return byCode;
  }

  private double[] support(Premise premise) {
    double[] byCode = new double[labels];
    for (int row : premise.rows()) {
      byCode[examples.classCodes()[examples.classOf()[row]]] += examples.features().weight(row);
    }
    return byCode;
  }

  private static double rounded(double strength) {
    return Math.rint(strength * PRECISION) / PRECISION;
  }
}
