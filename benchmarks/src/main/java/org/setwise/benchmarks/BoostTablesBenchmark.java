package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.setwise.cli.contest.Fold;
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

/** Boosted rules beside Weka's forests, trees and rule learners, on ordinary and awkward tables. */
final class BoostTablesBenchmark implements Benchmark {
  private static final int SEEDS = 3;
  private static final int SMALL_MODEL = 25;
  private static final int WINE_DRAWS = 30;
  private static final int WINE_ROWS = 15;

  /** A classifier's trials, a list for each table. */
  private record Results(String name, List<List<Trial>> byTable) {
    static Results of(Classifier classifier, List<Instances> tables, int seeds) throws Exception {
      List<List<Trial>> byTable = new ArrayList<>();
      for (Instances table : tables) {
        byTable.add(Trial.crossValidated(classifier, table, seeds));
      }
      return new Results(classifier.getClass().getSimpleName(), byTable);
    }

    List<Trial> all() {
      return byTable.stream().flatMap(List::stream).toList();
    }

    double[] each(ToDoubleFunction<Trial> figure) {
      return byTable.stream().mapToDouble(trials -> Trial.mean(trials, figure)).toArray();
    }

    double accuracy() {
      return Trial.mean(all(), Trial::accuracy);
    }

    double seconds() {
      return all().stream().mapToDouble(Trial::seconds).sum();
    }
  }

  @Override
  public void run(Path data, Figures figures) throws Exception {
    List<Instances> tables = ClassifiedData.tables(data.resolve("tables"));
    Results ours = Results.of(new BoostedPerturbationRules(), tables, SEEDS);
    Results forest = Results.of(new RandomForest(), tables, SEEDS);
    Results ripper = Results.of(new JRip(), tables, SEEDS);
    String mean = "mean accuracy, " + tables.size() + " tables";
    figures.lead(mean, ours.accuracy(), forest.name(), forest.accuracy(), 0.5);
    figures.lead(mean, ours.accuracy(), ripper.name(), ripper.accuracy(), 4);
    figures.atMost(
        "mean log loss; the goal is RandomForest's",
        Trial.mean(ours.all(), Trial::logLoss),
        Trial.mean(forest.all(), Trial::logLoss));
    figures.atMost("rules, median table", new Median().evaluate(ours.each(Trial::rules)), 125);
    figures.speedUp("training and testing", ours.seconds(), forest.name(), forest.seconds(), 5);
    figures.speedUp("training and testing", ours.seconds(), ripper.name(), ripper.seconds(), 10);
    smallModels(tables, ripper, figures);
    noise(tables, figures);
    ids(tables, ours, figures);
    wine(ClassifiedData.arff(data.resolve("merges/wine.arff")), figures);
    manyClasses(figures);
  }

  private static void smallModels(List<Instances> tables, Results ripper, Figures figures)
      throws Exception {
    BoostedPerturbationRules small = new BoostedPerturbationRules();
    small.setMaxRules(SMALL_MODEL);
    Results best =
        Collections.max(
            List.of(
                ripper,
                Results.of(new PART(), tables, SEEDS),
                Results.of(new J48(), tables, SEEDS)),
            Comparator.comparingDouble(Results::accuracy));
    figures.lead(
        "mean accuracy with " + SMALL_MODEL + " rules, against the best of JRip, PART and J48",
        Results.of(small, tables, SEEDS).accuracy(),
        best.name(),
        best.accuracy(),
        1);
  }

  private static void noise(List<Instances> tables, Figures figures) throws Exception {
    List<Instances> shuffled =
        tables.stream().map(BoostTablesBenchmark::withShuffledClasses).toList();
    Results ours = Results.of(new BoostedPerturbationRules(), shuffled, 1);
    Results majority = Results.of(new ZeroR(), shuffled, 1);
    figures.atMost("shuffled classes: mean rules", Trial.mean(ours.all(), Trial::rules), 2);
    worst(
        "shuffled classes: accuracy",
        ours.each(Trial::accuracy),
        "ZeroR",
        majority.each(Trial::accuracy),
        figures);
  }

  private static void ids(List<Instances> tables, Results plain, Figures figures) throws Exception {
    List<Instances> labelled = tables.stream().map(BoostTablesBenchmark::withIds).toList();
    double accuracy = Results.of(new BoostedPerturbationRules(), labelled, SEEDS).accuracy();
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
    List<Trial> ours = new ArrayList<>();
    List<Trial> forest = new ArrayList<>();
    for (int draw = 1; draw <= WINE_DRAWS; draw++) {
      wine.randomize(new Random(draw));
      Fold fold = ClassifiedData.split(wine, WINE_ROWS);
      ours.add(Trial.of(new BoostedPerturbationRules(), fold));
      forest.add(Trial.of(new RandomForest(), fold));
    }
    figures.lead(
        "accuracy from " + WINE_ROWS + " rows of wine",
        Trial.mean(ours, Trial::accuracy),
        "RandomForest",
        Trial.mean(forest, Trial::accuracy),
        -5);
  }

  private static void manyClasses(Figures figures) throws Exception {
    Instances all = WekaTables.instances(ClassifiedData.clouds(6000, 20, 100, 1.3), "clouds");
    Fold fold = ClassifiedData.split(all, 4000);
    Trial ours = Trial.of(new BoostedPerturbationRules(), fold);
    Trial forest = Trial.of(new RandomForest(), fold);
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
