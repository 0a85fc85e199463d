package weka.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.multiset.WordUse;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Classifier;
import weka.classifiers.lazy.IBk;
import weka.clusterers.HierarchicalClusterer;
import weka.core.neighboursearch.LinearNNSearch;

/** The distance as Weka's schemes and users call it. */
class MultisetDistanceTest {
  private static final String DENSE =
      """
      @relation dense
      @attribute x numeric
      @attribute class {a,b}
      @attribute colour {red,blue}
      @attribute y numeric
      @data
      2,a,red,3
      3,b,blue,1
      0,a,red,0
      0,b,red,0
      ?,b,?,4
      """;

  private static final String SPARSE =
      """
      @relation sparse
      @attribute class {a,b}
      @attribute x numeric
      @attribute colour {red,blue}
      @attribute y numeric
      @data
      {1 2,3 3}
      {0 b,1 3,2 blue,3 1}
      {}
      {0 b}
      {0 b,1 ?,2 ?,3 4}
      """;

  private static Instances data(String arff) throws IOException {
    Instances data = new Instances(new StringReader(arff));
    Attribute classes = data.attribute("class");
    data.setClassIndex(classes == null ? -1 : classes.index());
    return data;
  }

  private static MultisetDistance distance(Instances data, String options) throws Exception {
    MultisetDistance distance = new MultisetDistance();
    distance.setOptions(Utils.splitOptions(options));
    distance.setInstances(data);
    return distance;
  }

  /** Between (2, 3, red) and (3, 1, blue): the numbers have a = 5, b = 4 and c = 3. */
  private static double firstPair(String options) throws Exception {
    Instances data = data(DENSE);
    String counts = options.contains("-numbers") ? "" : " -numbers counts";
    return distance(data, options + counts).distance(data.get(0), data.get(1));
  }

  @Test
  void everyOptionChangesTheFormula() throws Exception {
    assertThat(firstPair("")).isEqualTo((3.0 / 6 + 1) / 2);
    assertThat(firstPair("-measure bray-curtis")).isEqualTo((3.0 / 9 + 1) / 2);
    assertThat(firstPair("-direction forward")).isEqualTo((2.0 / 6 + 0.5) / 2);
    assertThat(firstPair("-direction backward")).isEqualTo((1.0 / 6 + 0.5) / 2);
    assertThat(firstPair("-aggregation minimum")).isEqualTo(2.0 / 6 + 1.0 / 6);
    assertThat(firstPair("-aggregation maximum")).isEqualTo(1);
    assertThat(firstPair("-aggregation power-mean -exponent -1 -direction forward"))
        .isCloseTo(2.0 / (3 + 2), within(1e-15));
    assertThat(firstPair("-aggregation weighted-mean -weights numbers=3")).isEqualTo(2.5 / 4);
    assertThat(firstPair("-groups own=1-2")).isCloseTo((1.0 / 3 + 2.0 / 3 + 1) / 3, within(1e-15));
    assertThat(firstPair("-R 1,4")).isEqualTo(3.0 / 6);
    assertThat(firstPair("-R 1,4 -V")).isEqualTo(1);
    // A gap of g ranges is at 2g/(1+g), and the gaps are 1/3 and 1/2.
    assertThat(firstPair("-numbers auto")).isCloseTo((0.5 + 2.0 / 3 + 1) / 3, within(1e-12));
    assertThat(firstPair("-numbers auto -aggregation weighted-mean -weights x=4"))
        .isCloseTo((4 * 0.5 + 2.0 / 3 + 1) / 6, within(1e-12));
  }

  @Test
  void sparseAndDenseRowsAgreeWhereverTheClassIs() throws Exception {
    Instances dense = data(DENSE);
    Instances sparse = data(SPARSE);
    for (String options :
        List.of("", "-direction forward -numbers counts", "-aggregation maximum")) {
      MultisetDistance ofDense = distance(dense, options);
      MultisetDistance ofSparse = distance(sparse, options);
      for (int i = 0; i < dense.size(); i++) {
        for (int j = 0; j < dense.size(); j++) {
          assertThat(ofSparse.distance(sparse.get(i), sparse.get(j)))
              .isEqualTo(ofDense.distance(dense.get(i), dense.get(j)));
        }
      }
      assertThat(ofSparse.distance(sparse.get(2), sparse.get(3))).isZero();
    }
  }

  @Test
  void anOutlyingQueryChangesNoLaterAnswer() throws Exception {
    Instances data = data(DENSE);
    LinearNNSearch search = new LinearNNSearch();
    search.setDistanceFunction(distance(data, "-numbers measurements"));
    IBk classifier = new IBk(3);
    classifier.setOptions(new String[] {"-K", "3", "-I"});
    classifier.setNearestNeighbourSearchAlgorithm(search);
    classifier.buildClassifier(data);
    double[] alone = classifier.distributionForInstance(data.get(1));
    classifier.distributionForInstance(data.get(0).copy(new double[] {1e6, 0, 0, -1e6}));
    assertThat(classifier.distributionForInstance(data.get(1))).isEqualTo(alone);
  }

  @Test
  void dataThatWasEditedIsFittedAgain() throws Exception {
    Instances data = data(DENSE);
    MultisetDistance distance = distance(data, "-numbers measurements -R 1");
    data.get(2).setValue(0, -3);
    distance.setInstances(data);
    assertThat(distance.distance(data.get(0), data.get(1))).isCloseTo(2.0 / 7, within(1e-12));
    data.delete(2);
    assertThat(distance.distance(data.get(0), data.get(1))).isEqualTo(0.5);
  }

  @Test
  void instancesNeedNoDataSetButMustFit() throws Exception {
    Instances data = data(DENSE);
    MultisetDistance distance = distance(data, "-numbers counts");
    assertThat(distance.distance(new DenseInstance(1, new double[] {2, 1, 0, 3}), data.get(0)))
        .isZero();
    assertThatThrownBy(() -> distance.distance(new DenseInstance(2), data.get(0)))
        .hasMessage("the instance has 2 attributes, and the training data has 4");
    Instance negative = new DenseInstance(1, new double[] {2, 1, 0, -3});
    assertThatThrownBy(() -> distance.distance(negative, data.get(0)))
        .hasMessageStartingWith("column 'y', the first row compared: -3 is negative");
    assertThatThrownBy(() -> new MultisetDistance().distance(data.get(0), data.get(1)))
        .hasMessageContaining("setInstances");
  }

  @Test
  void badOptionsAreNamedWhenTheDataIsSet() {
    assertThatThrownBy(() -> firstPair("-groups 1-2"))
        .hasMessageContaining("-groups: '1-2' is not of the form NAME=COLUMN");
    assertThatThrownBy(() -> firstPair("-groups a=1-9")).hasMessageContaining("'1-9'");
    assertThatThrownBy(() -> firstPair("-weights colour=2")).hasMessageContaining("weighted-mean");
    assertThatThrownBy(() -> firstPair("-aggregation weighted-mean -weights color=2"))
        .hasMessageContaining("the nearest is 'colour'");
    assertThatThrownBy(() -> firstPair("-measure cosine")).hasMessageContaining("cosine");
  }

  /** Weka copies a scheme before it uses it. */
  @Test
  void anExponentWithoutThePowerMeanIsRefusedInACopyToo() throws Exception {
    MultisetDistance distance = new MultisetDistance();
    distance.setExponent(3);
    MultisetDistance copy = (MultisetDistance) new SerializedObject(distance).getObject();
    assertThatThrownBy(() -> copy.setInstances(data(DENSE)))
        .hasMessage("-exponent needs -aggregation power-mean");
  }

  @Test
  void namedCountsAreOneUnscaledMultiset() throws Exception {
    assertThat(firstPair("-numbers auto -counts x,4")).isEqualTo((3.0 / 6 + 1) / 2);
  }

  @Test
  void clustersRawText() throws Exception {
    Instances data =
        data(
            """
            @relation texts
            @attribute text string
            @data
            'wheat and corn prices'
            'the bank cut its rate'
            'Corn and wheat exports, class a=b?'
            'bank rate rises'
            """);
    assertThat(clusters(data, "AVERAGE", "")).containsExactly(0, 1, 0, 1);
  }

  /** The rows that merge first are 0 and 2, and 1 and 3: their mean indices are whole. */
  @ParameterizedTest
  @CsvSource({"string, strings", "'{corn,bank,rice,loan}', labels"})
  void onlyTheLinksThatAverageIndicesAreRefused(String type, String cells) throws Exception {
    Instances data =
        data(
            "@relation r\n@attribute topic %s\n@attribute x numeric\n@attribute paid {no,yes}\n@data\n"
                    .formatted(type)
                + "corn,1,no\nbank,8,yes\nrice,2,no\nloan,9,yes\n");
    for (Tag link : HierarchicalClusterer.TAGS_LINK_TYPE) {
      String name = link.getReadable();
      if (name.equals("CENTROID") || name.equals("WARD")) {
        assertThatThrownBy(() -> clusters(data, name, ""))
            .hasMessageContaining("the " + cells + " of 'topic' have no average");
        assertThat(clusters(data, name, "-R 2-3")).containsExactly(0, 1, 0, 1);
      } else {
        assertThat(clusters(data, name, "")).as(name).hasSize(4);
      }
    }
  }

  private static int[] clusters(Instances data, String link, String options) throws Exception {
    HierarchicalClusterer clusterer = new HierarchicalClusterer();
    clusterer.setOptions(new String[] {"-L", link, "-A", "weka.core.MultisetDistance " + options});
    clusterer.buildClusterer(data);
    int[] clusters = new int[data.size()];
    for (int row = 0; row < clusters.length; row++) {
      clusters[row] = clusterer.clusterInstance((Instance) data.get(row).copy());
    }
    return clusters;
  }

  @Test
  void passesWekasChecksOfOptionsAndTipTexts() {
    CheckOptionHandler options = new CheckOptionHandler();
    options.setOptionHandler(new MultisetDistance());
    options.setUserOptions(new String[] {"-measure", "bray-curtis", "-groups", "a=1;b=2", "-V"});
    options.setSilent(true);
    options.doTests();
    assertThat(options.getSuccess()).isTrue();
    CheckGOE editor = new CheckGOE();
    editor.setObject(new MultisetDistance());
    editor.setIgnoredProperties(editor.getIgnoredProperties() + ",instances");
    editor.setSilent(true);
    editor.doTests();
    assertThat(editor.getSuccess()).isTrue();
  }

  /** IBk -K 2 with MultisetSearch and -measure bray-curtis -R 1,4, trained on the dense rows. */
  @Test
  void opensAModelOfFormat1() throws Exception {
    try (InputStream saved = getClass().getResourceAsStream("ibk-format-1.model")) {
      Classifier model = (Classifier) SerializationHelper.read(saved);
      MultisetDistance distance =
          (MultisetDistance)
              ((IBk) model).getNearestNeighbourSearchAlgorithm().getDistanceFunction();
      Instances data = data(DENSE);
      assertThat(distance.distance(data.get(0), data.get(1))).isEqualTo(3.0 / 9);
      // The loaded distance must follow the classifier's own rows as they grow.
      ((IBk) model).updateClassifier(data.get(1));
      assertThat(distance.getInstances()).hasSize(data.size() + 1);
      assertThat(model.classifyInstance(data.get(1))).isEqualTo(1);
      IBk again = (IBk) AbstractClassifier.makeCopy(model);
      assertThat(again.getNearestNeighbourSearchAlgorithm().getDistanceFunction().getOptions())
          .containsSequence("-numbers", "counts");
    }
  }

  private Object stored(String name) throws Exception {
    try (InputStream saved = getClass().getResourceAsStream(name)) {
      return SerializationHelper.read(saved);
    }
  }

  /** With default options on ('red red wine', 1.5), ('red rose', 2) and ('tea', 3.5). */
  @Test
  void format1KeepsPlainWordCountsAndItsMeasurementsBecomeTwoSided() throws Exception {
    MultisetDistance distance = (MultisetDistance) stored("distance-format-1.model");
    Instances data = Objects.requireNonNull(distance.getInstances());
    assertThat(distance.distance(data.get(0), data.get(1)))
        .isCloseTo((3.0 / 4 + 2.0 / 5) / 2, within(1e-12));
  }

  /** With default options on the dense rows, whose whole numbers are measurements. */
  @Test
  void opensFormat2() throws Exception {
    MultisetDistance distance = (MultisetDistance) stored("distance-format-2.model");
    Instances data = Objects.requireNonNull(distance.getInstances());
    assertThat(distance.getWords()).isEqualTo(WordUse.TF_IDF);
    assertThat(distance.distance(data.get(0), data.get(1)))
        .isCloseTo((0.5 + 2.0 / 3 + 1) / 3, within(1e-12));
  }
}
