package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.setwise.cli.contest.Fold;
import org.setwise.cli.contest.Score;
import org.setwise.internal.Numbers;
import org.setwise.weka.WekaTables;
import weka.classifiers.Classifier;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.classifiers.rules.JRip;
import weka.classifiers.rules.PART;
import weka.classifiers.rules.ZeroR;
import weka.classifiers.trees.J48;
import weka.classifiers.trees.RandomForest;
import weka.core.Attribute;
import weka.core.Instances;

/** Boosted rules beside LightGBM and Weka's classifiers, on ordinary and awkward tables. */
final class BoostTablesBenchmark implements Benchmark {
  private static final int SEEDS = 3;
  private static final int SMALL_MODEL = 25;
  private static final int WINE_DRAWS = 30;
  private static final int WINE_ROWS = 15;
  private static final String ACCURACY = "mean accuracy on the tables";
  private static final String TIME = "training and testing";

  @Override
  public void run(Path data, Figures figures) throws Exception {
    List<Instances> tables = ClassifiedData.tables(data.resolve("tables"));
    CrossValidation ours = CrossValidation.of(BoostedPerturbationRules::new, tables, SEEDS);
    besideLightGbm(tables, ours, figures);
    CrossValidation forest = CrossValidation.of(RandomForest::new, tables, SEEDS);
    CrossValidation ripper = CrossValidation.of(JRip::new, tables, SEEDS);
    figures.lead(ACCURACY, ours.accuracy(), forest.name(), forest.accuracy(), 0.5);
    figures.lead(ACCURACY, ours.accuracy(), ripper.name(), ripper.accuracy(), 4);
    figures.atMost(
        "mean log loss; the goal is RandomForest's",
        ours.mean(Score::logLoss),
        forest.mean(Score::logLoss));
    figures.atMost("rules, median table", StatUtils.percentile(ours.each(Score::rules), 50), 125);
    figures.speedUp(TIME, ours.seconds(), forest.name(), forest.seconds(), 5);
    figures.speedUp(TIME, ours.seconds(), ripper.name(), ripper.seconds(), 10);
    if (BRIEF) {
      return;
    }
    smallModels(tables, ripper, figures);
    noise(tables, figures);
    ids(tables, ours, figures);
    wine(ClassifiedData.arff(data.resolve("merges/wine.arff")), figures);
    manyClasses(figures);
  }

  private static void besideLightGbm(List<Instances> tables, CrossValidation ours, Figures figures)
      throws Exception {
    CrossValidation peer = CrossValidation.inPython("LightGBM", tables, SEEDS);
    ours.leadOnEach(tables, peer, figures);
    figures.lead(ACCURACY, ours.accuracy(), peer.name(), peer.accuracy());
    figures.lead(
        "mean log loss", ours.mean(Score::logLoss), peer.name(), peer.mean(Score::logLoss));
    figures.speedUp(TIME, ours.seconds(), peer.name(), peer.seconds());
  }

  private static void smallModels(List<Instances> tables, CrossValidation ripper, Figures figures)
      throws Exception {
    CrossValidation best =
        Collections.max(
            List.of(
                ripper,
                CrossValidation.of(PART::new, tables, SEEDS),
                CrossValidation.of(J48::new, tables, SEEDS)),
            Comparator.comparingDouble(CrossValidation::accuracy));
    figures.lead(
        "mean accuracy with " + SMALL_MODEL + " rules, against the best of JRip, PART and J48",
        CrossValidation.of(BoostTablesBenchmark::small, tables, SEEDS).accuracy(),
        best.name(),
        best.accuracy(),
        1);
  }

  private static Classifier small() {
    BoostedPerturbationRules small = new BoostedPerturbationRules();
    small.setMaxRules(SMALL_MODEL);
    return small;
  }

  private static void noise(List<Instances> tables, Figures figures) throws Exception {
    List<Instances> shuffled =
        tables.stream().map(BoostTablesBenchmark::withShuffledClasses).toList();
    CrossValidation ours = CrossValidation.of(BoostedPerturbationRules::new, shuffled, 1);
    CrossValidation majority = CrossValidation.of(ZeroR::new, shuffled, 1);
    figures.atMost("shuffled classes: mean rules", ours.mean(Score::rules), 2);
    worst(
        "shuffled classes: accuracy",
        ours.each(Score::accuracy),
        "ZeroR",
        majority.each(Score::accuracy),
        figures);
  }

  private static void ids(List<Instances> tables, CrossValidation plain, Figures figures)
      throws Exception {
    List<Instances> labelled = tables.stream().map(BoostTablesBenchmark::withIds).toList();
    double accuracy = CrossValidation.of(BoostedPerturbationRules::new, labelled, SEEDS).accuracy();
    figures.lead("mean accuracy with two id columns", accuracy, "without", plain.accuracy(), -0.5);
  }

  /** The table on which we are furthest behind, which may be by one point. */
  private static void worst(
      String figure, double[] ours, String peer, double[] theirs, Figures figures) {
    int table =
        IntStream.range(0, ours.length)
            .boxed()
            .min(Comparator.comparingDouble(at -> ours[at] - theirs[at]))
            .orElseThrow();
    figures.lead(figure + ", worst table", ours[table], peer, theirs[table], -1);
  }

  private static void wine(Instances wine, Figures figures) throws Exception {
    List<Supplier<Fold>> draws = new ArrayList<>();
    for (int draw = 1; draw <= WINE_DRAWS; draw++) {
      wine.randomize(new Random(draw));
      Fold fold = ClassifiedData.split(wine, WINE_ROWS);
      draws.add(() -> fold);
    }
    figures.lead(
        "accuracy from " + WINE_ROWS + " rows of wine",
        Scores.of(BoostedPerturbationRules::new, draws).accuracy(),
        "RandomForest",
        Scores.of(RandomForest::new, draws).accuracy(),
        -5);
  }

  private static void manyClasses(Figures figures) throws Exception {
    Instances all = WekaTables.instances(ClassifiedData.clouds(6000, 20, 100, 1.3), "clouds");
    Fold fold = ClassifiedData.split(all, 4000);
    Score ours = Scores.of(BoostedPerturbationRules::new, fold);
    Score forest = Scores.of(RandomForest::new, fold);
    figures.lead("accuracy, 100 classes", ours.accuracy(), "RandomForest", forest.accuracy(), -5);
    figures.measured(
        "time, 100 classes",
        Figures.time(ours.seconds()) + ", " + Numbers.brief(ours.rules()) + " rules",
        "RandomForest " + Figures.time(forest.seconds()));
  }

  private static Instances withShuffledClasses(Instances table) {
    Instances shuffled = new Instances(table);
    Instances donors = new Instances(table);
    donors.randomize(new Random(1));
    for (int row = 0; row < table.size(); row++) {
      shuffled.get(row).setClassValue(donors.get(row).classValue());
    }
    return shuffled;
  }

  /** Adds a nominal and a numeric id, in random order, since some files are sorted by class. */
  private static Instances withIds(Instances table) {
    List<Integer> ids = new ArrayList<>(IntStream.range(0, table.size()).boxed().toList());
    Instances labelled = new Instances(table);
    labelled.insertAttributeAt(new Attribute("key", ids.stream().map(id -> "k" + id).toList()), 0);
    labelled.insertAttributeAt(new Attribute("serial"), 0);
    Collections.shuffle(ids, new Random(1));
    for (int row = 0; row < table.size(); row++) {
      labelled.get(row).setValue(0, ids.get(row));
      labelled.get(row).setValue(1, ids.get(row));
    }
    return labelled;
  }
}
