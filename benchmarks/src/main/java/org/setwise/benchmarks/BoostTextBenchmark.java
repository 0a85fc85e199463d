package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.setwise.cli.contest.Fold;
import org.setwise.cli.contest.Score;
import org.setwise.internal.Numbers;
import weka.classifiers.Evaluation;
import weka.classifiers.functions.SMO;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.classifiers.rules.JRip;
import weka.core.Instances;

/**
 * Boosted rules on raw text, beside scikit-learn's linear SVM on the same text, and SMO and JRip on
 * the presence of words. The times of Weka's classifiers leave out splitting the text into words.
 */
final class BoostTextBenchmark implements Benchmark {
  private static final int RUNS = 5;
  private static final int SVM_RUNS = 3;
  private static final int RIPPER_WORDS = 2000;
  private static final String SVM = "LinearSVC";

  @Override
  public void run(Path data, Figures figures) throws Exception {
    Path folder = data.resolve("text");
    List<Score> ours = new ArrayList<>();
    List<Score> smo = new ArrayList<>();
    List<PeerScript.Output> svm = new ArrayList<>();
    for (String name : ClassifiedData.TEXT_SETS) {
      Fold set = ClassifiedData.text(folder, name);
      Score rules = Scores.median(RUNS, BoostedPerturbationRules::new, set);
      PeerScript.Output linear = linearSvm(folder, name);
      Score weka = Scores.of(SMO::new, set.vectorised(0, false));
      figures.lead("accuracy, " + name, rules.accuracy(), SVM, linear.get("accuracy"));
      figures.lead("accuracy, " + name, rules.accuracy(), "SMO", weka.accuracy());
      figures.speedUp("training, " + name, rules.trainSeconds(), SVM, linear.get("seconds"));
      figures.speedUp("training, " + name, rules.trainSeconds(), "SMO", weka.trainSeconds(), 3);
      ours.add(rules);
      smo.add(weka);
      svm.add(linear);
    }
    String mean = "mean accuracy, four text sets";
    double accuracy = Scores.mean(ours, Score::accuracy);
    double ofSvm = StatUtils.mean(svm.stream().mapToDouble(set -> set.get("accuracy")).toArray());
    figures.lead(mean, accuracy, SVM, ofSvm);
    figures.lead(mean, accuracy, "SMO", Scores.mean(smo, Score::accuracy));
    figures.atLeast(mean, accuracy, 94);
    double largest = ours.stream().mapToDouble(Score::rules).max().orElseThrow();
    figures.atMost("rules, largest model", largest, 2000);
    if (BRIEF) {
      return;
    }
    grain(folder, figures);
    besideRipper(ClassifiedData.text(folder, "webkb"), figures);
    besideRipper(ClassifiedData.text(folder, "sms"), figures);
  }

  /** The script gets the rows as we read them, so that no quote is read in two ways. */
  private static PeerScript.Output linearSvm(Path folder, String name) throws Exception {
    try (Scratch scratch = Scratch.create()) {
      return PeerScript.run(
          "sklearn_svm.py",
          scratch.csv("train.csv", ClassifiedData.csv(folder.resolve(name + "-train.tsv"))),
          scratch.csv("test.csv", ClassifiedData.csv(folder.resolve(name + "-test.tsv"))),
          SVM_RUNS);
    }
  }

  private static void grain(Path folder, Figures figures) throws Exception {
    Instances train = ClassifiedData.arff(folder.resolve("ReutersGrain-train.arff"));
    Evaluation evaluation = new Evaluation(train);
    evaluation.evaluateModel(
        Scores.training(new BoostedPerturbationRules(), train).call(),
        ClassifiedData.arff(folder.resolve("ReutersGrain-test.arff")));
    int rare = train.classAttribute().indexOfValue("1");
    figures.atLeast("F1 of grain, ReutersGrain", evaluation.fMeasure(rare), 0.85);
  }

  private static void besideRipper(Fold set, Figures figures) throws Exception {
    Fold vectors = set.vectorised(RIPPER_WORDS, false);
    Score theirs = Scores.of(JRip::new, vectors);
    Score onText = Scores.median(RUNS, BoostedPerturbationRules::new, set);
    Score onVectors = Scores.median(RUNS, BoostedPerturbationRules::new, vectors);
    String name = set.train().relationName();
    figures.speedUp("training, " + name, onText.trainSeconds(), "JRip", theirs.trainSeconds(), 100);
    figures.measured(
        "on the peer's word vectors, " + name, summary(onVectors), "JRip " + summary(theirs));
  }

  private static String summary(Score score) {
    return Numbers.brief(score.accuracy()) + "% in " + Figures.time(score.trainSeconds());
  }
}
