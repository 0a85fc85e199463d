package weka.core.neighboursearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.RandomCase;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;
import org.setwise.weka.WekaTables;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Classifier;
import weka.classifiers.lazy.IBk;
import weka.classifiers.lazy.LWL;
import weka.classifiers.meta.FilteredClassifier;
import weka.classifiers.rules.ZeroR;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.ManhattanDistance;
import weka.core.MultisetDistance;
import weka.core.SparseInstance;
import weka.core.Utils;

/** MultisetSearch against LinearNNSearch with the same distance, alone and inside learners. */
class LinearAgreementTest {
  /** Random rows, dense or sparse, whose weights are their numbers from 1. */
  private static Instances instances(Table table, Random random) {
    int[] classes = random.ints(table.rows(), 0, 3).toArray();
    Dataset data = Dataset.of(table, new NominalColumn("class", List.of("a", "b", "c"), classes));
    Instances instances = WekaTables.instances(data, "random");
    boolean sparse = random.nextBoolean();
    for (int row = 0; row < instances.size(); row++) {
      if (sparse) {
        instances.set(row, new SparseInstance(instances.get(row)));
      }
      instances.get(row).setWeight(row + 1);
    }
    return instances;
  }

  private static Instances withoutText(RandomCase sample, Random random) {
    Table table = sample.table();
    return instances(table.keep(column -> !(table.column(column) instanceof TextColumn)), random);
  }

  private static <S extends NearestNeighbourSearch> S with(
      S search, MultisetOptions options, Instances header) throws Exception {
    MultisetDistance distance = new MultisetDistance();
    distance.setMeasure(options.measure().perturbation());
    distance.setDirection(options.measure().direction());
    distance.setAggregation(options.measure().aggregator().kind());
    distance.setExponent(options.measure().aggregator().exponent());
    distance.setNumbers(options.numbers());
    distance.setGroups(
        options.groups().entrySet().stream()
            .map(group -> group.getKey() + "=" + range(group.getValue(), header))
            .collect(Collectors.joining(";")));
    distance.setWeights(
        options.weights().entrySet().stream()
            .map(Object::toString)
            .collect(Collectors.joining(";")));
    search.setDistanceFunction(distance);
    return search;
  }

  private static String range(List<String> names, Instances header) {
    return Utils.joinOptions(
            names.stream()
                .map(name -> "" + (header.attribute(name).index() + 1))
                .toArray(String[]::new))
        .replace(' ', ',');
  }

  /** Each neighbour's number and distance; the order among ties is free. */
  private static List<String> answer(NearestNeighbourSearch search, Instance query, int k)
      throws Exception {
    Instances neighbours = search.kNearestNeighbours(query, k);
    double[] distances = search.getDistances();
    assertThat(distances).hasSize(neighbours.size()).isSorted();
    return IntStream.range(0, distances.length)
        .mapToObj(at -> neighbours.get(at).weight() + " at " + distances[at])
        .sorted()
        .toList();
  }

  @Test
  void sameNeighboursAndDistancesForEveryOption() throws Exception {
    Random random = new Random(6);
    for (int trial = 0; trial < 150; trial++) {
      RandomCase sample = RandomCase.of(random, 80);
      Instances all = instances(sample.table(), random);
      Instances stored = new Instances(all, 0, 75);
      NearestNeighbourSearch linear = with(new LinearNNSearch(), sample.options(), all);
      NearestNeighbourSearch indexed = with(new MultisetSearch(), sample.options(), all);
      linear.setInstances(stored);
      indexed.setInstances(stored);
      List<Instance> queries = new ArrayList<>(all.subList(73, 80));
      queries.addAll(stored.subList(0, 2));
      for (Instance query : queries) {
        int k = List.of(1, 3, 10, 100).get(random.nextInt(4));
        assertThat(answer(indexed, query, k)).isEqualTo(answer(linear, query, k));
      }
    }
  }

  private static IBk ibk(String options, NearestNeighbourSearch search, Instances data)
      throws Exception {
    IBk classifier = new IBk();
    classifier.setOptions(Utils.splitOptions(options));
    classifier.setNearestNeighbourSearchAlgorithm(search);
    classifier.buildClassifier(data);
    return classifier;
  }

  private static void assertAgree(Classifier actual, Classifier expected, Instance query)
      throws Exception {
    assertThat(actual.distributionForInstance(query))
        .containsExactly(expected.distributionForInstance(query), within(1e-12));
  }

  @Test
  void growingOrSlidingIbkIsTheBatchIbkOfItsRows() throws Exception {
    Random random = new Random(7);
    for (int trial = 0; trial < 20; trial++) {
      RandomCase sample = RandomCase.of(random, 150);
      Instances all = withoutText(sample, random);
      String options = trial % 2 == 0 ? "-K 3 -I" : "-K 3 -W 50";
      IBk growing =
          ibk(options, with(new MultisetSearch(), sample.options(), all), new Instances(all, 0));
      for (int size = 1; size <= 140; size++) {
        growing.updateClassifier(all.get(size - 1));
        if (size < 4 || random.nextInt(12) == 0) {
          LinearNNSearch linear = with(new LinearNNSearch(), sample.options(), all);
          IBk batch = ibk(options, linear, new Instances(all, 0, size));
          for (Instance query : all.subList(size, size + 4)) {
            assertAgree(growing, batch, query);
          }
        }
      }
    }
  }

  @Test
  void crossValidatedIbkAndLwlAgree() throws Exception {
    Random random = new Random(8);
    for (int trial = 0; trial < 12; trial++) {
      RandomCase sample = RandomCase.of(random, 70);
      Instances all = withoutText(sample, random);
      Instances stored = new Instances(all, 0, 65);
      List<IBk> chosen = new ArrayList<>();
      List<LWL> local = new ArrayList<>();
      for (NearestNeighbourSearch search : List.of(new MultisetSearch(), new LinearNNSearch())) {
        chosen.add(ibk("-K 7 -X", with(search, sample.options(), all), stored));
        LWL learner = new LWL();
        learner.setClassifier(new ZeroR());
        learner.setKNN(trial % 2 == 0 ? 10 : -1);
        learner.setNearestNeighbourSearchAlgorithm(search);
        local.add((LWL) AbstractClassifier.makeCopy(learner));
        local.get(local.size() - 1).buildClassifier(stored);
      }
      for (Instance query : all.subList(65, 70)) {
        assertAgree(chosen.get(0), chosen.get(1), query);
        assertAgree(local.get(0), local.get(1), query);
      }
      assertThat(chosen.get(0).getKNN()).isEqualTo(chosen.get(1).getKNN());
    }
  }

  @Test
  void rawTextWorksThroughAFilterAndSurvivesSaving() throws Exception {
    Instances data =
        new Instances(
            new StringReader(
                """
                @relation texts
                @attribute text string
                @attribute topic {grain,money}
                @data
                """
                    + "'wheat wheat corn',grain\n'bank rate',money\n'corn a=b',grain\n"
                        .repeat(15)));
    data.setClassIndex(1);
    FilteredClassifier classifier = new FilteredClassifier();
    classifier.setOptions(
        Utils.splitOptions(
            "-F \"weka.filters.unsupervised.attribute.StringToWordVector -C\""
                + " -W weka.classifiers.lazy.IBk -- -A weka.core.neighboursearch.MultisetSearch"));
    classifier.buildClassifier(data);
    Classifier loaded = AbstractClassifier.makeCopy(classifier);
    for (Instance row : data.subList(0, 6)) {
      assertThat(loaded.classifyInstance(row)).isEqualTo(row.classValue());
      assertAgree(loaded, classifier, row);
    }
  }

  @Test
  void refusesOtherDistances() {
    assertThatThrownBy(() -> new MultisetSearch().setDistanceFunction(new ManhattanDistance()))
        .hasMessageContaining("needs a MultisetDistance");
  }
}
