package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.setwise.cli.contest.Fold;
import org.setwise.internal.Numbers;
import weka.classifiers.Classifier;
import weka.classifiers.functions.SMO;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.classifiers.rules.JRip;

/**
 * Boosted rules on raw text, beside JRip and SMO on word vectors. Our time includes splitting the
 * text into words; the peers' does not.
 */
final class BoostTextBenchmark implements Benchmark {
  private static final int RUNS = 5;
  private static final int PEER_WORDS = 2000;

  @Override
  public void run(Path data, Figures figures) throws Exception {
    Path folder = data.resolve("text");
    List<Trial> trials = new ArrayList<>();
    for (String name : ClassifiedData.TEXT_SETS) {
      Fold set = ClassifiedData.text(folder, name);
      Trial trial = ours(set);
      trials.add(trial);
      figures.measured("accuracy, " + name, Numbers.brief(trial.accuracy()), "");
    }
    figures.atLeast("mean accuracy, four text sets", Trial.mean(trials, Trial::accuracy), 94);
    double largest = trials.stream().mapToDouble(Trial::rules).max().orElseThrow();
    figures.atMost("rules, largest model", largest, 2000);
    Fold grain =
        new Fold(
            ClassifiedData.arff(folder.resolve("ReutersGrain-train.arff")),
            ClassifiedData.arff(folder.resolve("ReutersGrain-test.arff")));
    int rare = grain.train().classAttribute().indexOfValue("1");
    figures.atLeast("F1 of grain, ReutersGrain", ours(grain).evaluation().fMeasure(rare), 0.85);
    race(ClassifiedData.text(folder, "r8"), new SMO(), RUNS, 3, figures);
    race(ClassifiedData.text(folder, "webkb"), new JRip(), 1, 100, figures);
    race(ClassifiedData.text(folder, "sms"), new JRip(), 1, 100, figures);
  }

  private static Trial ours(Fold set) throws Exception {
    return Trial.of(new BoostedPerturbationRules(), set);
  }

  private static void race(Fold set, Classifier peer, int peerRuns, double goal, Figures figures)
      throws Exception {
    Fold vectors = set.vectorised(PEER_WORDS, false);
    Trial theirs = median(peer, vectors, peerRuns);
    Trial onText = median(new BoostedPerturbationRules(), set, RUNS);
    Trial onVectors = median(new BoostedPerturbationRules(), vectors, RUNS);
    String name = set.train().relationName();
    String peerName = peer.getClass().getSimpleName();
    figures.speedUp(
        "training, " + name, onText.trainingSeconds(), peerName, theirs.trainingSeconds(), goal);
    figures.measured(
        "on the peer's word vectors, " + name,
        summary(onVectors),
        peerName + " " + summary(theirs));
  }

  private static String summary(Trial trial) {
    return Numbers.brief(trial.accuracy()) + "% in " + Figures.time(trial.trainingSeconds());
  }

  private static Trial median(Classifier classifier, Fold set, int runs) throws Exception {
    List<Trial> trials = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      trials.add(Trial.of(classifier, set));
    }
    trials.sort(Comparator.comparingDouble(Trial::trainingSeconds));
    return trials.get(runs / 2);
  }
}
