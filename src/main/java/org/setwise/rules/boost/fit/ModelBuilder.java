package org.setwise.rules.boost.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.setwise.rules.Condition;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.Scoring;
import org.setwise.rules.boost.data.Premise;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.data.Word;
import org.setwise.rules.scoring.Scorer;
import org.setwise.run.Run;
import org.setwise.table.Dataset;

/** Turns a fitted ensemble into the model that users read and save. */
public final class ModelBuilder {
  /** Strengths keep three decimals, so that the printed model is the model. */
  private static final double PRECISION = 1000;

  private final Dataset data;
  private final TrainingSet training;
  private final Ensemble ensemble;

  /** All the labels of the class column, and each trained class's place among them. */
  private final List<String> labels;

  private final int[] codes;

  public ModelBuilder(Dataset data, TrainingSet training, Ensemble ensemble) {
    this.data = data;
    this.training = training;
    this.ensemble = ensemble;
    this.labels = data.requireClasses().labels();
    this.codes = training.labels().stream().mapToInt(labels::indexOf).toArray();
  }

  /** Premises that come to the same conditions become one rule. */
  public RuleModel build(Scoring scoring, Run run) {
    Map<List<Condition>, List<Premise>> merged = new LinkedHashMap<>();
    for (Premise premise : ensemble.gains().keySet()) {
      merged.computeIfAbsent(premise.conditions(), unused -> new ArrayList<>()).add(premise);
    }
    List<Rule> rules = new ArrayList<>();
    merged.forEach(
        (conditions, premises) -> {
          run.checkCancelled();
          double[] strengths = strengths(premises);
          if (Arrays.stream(strengths).anyMatch(strength -> strength != 0)) {
            Premise first = premises.get(0);
            rules.add(Rule.of(conditions, strengths, support(first), first instanceof Word));
          }
        });
    double[] bases = new double[labels.size()];
    Arrays.fill(bases, Scorer.EMPTY_CLASS_BASE);
    for (int label = 0; label < codes.length; label++) {
      bases[codes[label]] = rules.isEmpty() ? ensemble.base(label) : rounded(ensemble.base(label));
    }
    boolean scales = rules.stream().anyMatch(Rule::isScaled);
    return RuleModel.of("boosted", data, bases, rules, scales ? scoring : Scoring.sum());
  }

  /** Of two classes, a strength against one is written as a strength for the other. */
  private double[] strengths(List<Premise> premises) {
    double[] sums = new double[codes.length];
    for (Premise premise : premises) {
      Arrays.setAll(sums, label -> sums[label] + ensemble.strength(premise, label));
    }
    double offset = sums.length == 2 ? Math.max(0, -sums[1]) : 0;
    double[] byCode = new double[labels.size()];
    for (int label = 0; label < sums.length; label++) {
      byCode[codes[label]] = rounded(sums[label] + offset);
    }
    return byCode;
  }

  private double[] support(Premise premise) {
    double[] byCode = new double[labels.size()];
    for (int row : premise.rows()) {
      byCode[codes[training.classOf()[row]]] += training.weights()[row];
    }
    return byCode;
  }

  private static double rounded(double strength) {
    return Math.rint(strength * PRECISION) / PRECISION;
  }
}
