package org.setwise.cli.contest;

import java.util.List;
import java.util.concurrent.Callable;
import org.setwise.cli.WekaSchemes;
import org.setwise.table.Field;
import org.setwise.table.Schema;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Classifier;
import weka.classifiers.bayes.NaiveBayes;
import weka.classifiers.bayes.NaiveBayesMultinomial;
import weka.classifiers.functions.SMO;
import weka.classifiers.lazy.IBk;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.classifiers.rules.JRip;
import weka.classifiers.rules.PART;
import weka.classifiers.rules.PerturbationRules;
import weka.classifiers.rules.ZeroR;
import weka.classifiers.trees.J48;
import weka.classifiers.trees.RandomForest;
import weka.core.neighboursearch.MultisetSearch;

/**
 * A classifier in a contest.
 *
 * @param fresh makes an untrained copy
 * @param ours whether it is one of Setwise's
 * @param allWords whether, where text is turned into counts for it, it gets every word rather than
 *     the commonest
 */
public record Contender(String name, Callable<Classifier> fresh, boolean ours, boolean allWords) {
  /** Setwise's classifiers, the recommended one first. */
  public static List<Contender> setwise() {
    return List.of(
        new Contender("BoostedPerturbationRules", BoostedPerturbationRules::new, true, true),
        new Contender("PerturbationRules", PerturbationRules::new, true, true),
        new Contender("IBk-5 + MultisetSearch", Contender::multisetNeighbours, true, true));
  }

  /** Weka's standard classifiers for data with these features, each with its default options. */
  public static List<Contender> standard(Schema features) {
    boolean text =
        features.size() > 0
            && features.fields().stream().allMatch(field -> field.kind() == Field.Kind.TEXT);
    return List.of(
        peer("ZeroR", ZeroR::new),
        text
            ? peer("NaiveBayesMultinomial", NaiveBayesMultinomial::new)
            : peer("NaiveBayes", NaiveBayes::new),
        peer("J48", J48::new),
        peer("JRip", JRip::new),
        peer("PART", PART::new),
        peer("SMO", SMO::new),
        peer("RandomForest", RandomForest::new),
        peer("IBk", IBk::new));
  }

  /** Any Weka classifier, by its name and options: "J48 -C 0.1". */
  public static Contender named(String specification) {
    Classifier prototype = WekaSchemes.create(Classifier.class, specification);
    return peer(specification.strip(), () -> AbstractClassifier.makeCopy(prototype));
  }

  /** IBk with five neighbours, found by the multiset distance. */
  public static Classifier multisetNeighbours() {
    IBk neighbours = new IBk(5);
    neighbours.setNearestNeighbourSearchAlgorithm(new MultisetSearch());
    return neighbours;
  }

  private static Contender peer(String name, Callable<Classifier> fresh) {
    return new Contender(name, fresh, false, name.contains("NaiveBayesMultinomial"));
  }
}
