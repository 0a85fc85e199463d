package weka.filters.unsupervised.instance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.SharedData;
import org.setwise.io.CsvTableReader;
import org.setwise.run.Run;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import weka.classifiers.rules.PerturbationRules;
import weka.core.CheckGOE;
import weka.core.CheckOptionHandler;
import weka.core.Instances;
import weka.core.MultisetDistance;
import weka.core.SerializationHelper;
import weka.core.Utils;
import weka.filters.Filter;

/** Versions of one object become one instance of counts. */
class JoinVersionsTest {
  private static final String HEADER =
      """
      @relation reviews
      @attribute project string
      @attribute funded {no,yes}
      @attribute grade {low,high}
      @attribute pages numeric
      @attribute remark string
      @data
      """;

  private static Instances reviews(String rows) throws IOException {
    Instances data = new Instances(new StringReader(HEADER + rows));
    data.setClassIndex(1);
    return data;
  }

  private static Instances students() {
    Table table = CsvTableReader.read(SharedData.project("examples/students.csv"), Run.single());
    return WekaTables.instances(table.keep(column -> column != 1), "students");
  }

  private static JoinVersions filter(String options, Instances format) throws Exception {
    JoinVersions filter = new JoinVersions();
    filter.setOptions(Utils.splitOptions(options));
    filter.setInputFormat(format);
    return filter;
  }

  private static Instances join(String options, Instances data) throws Exception {
    return Filter.useFilter(data, filter(options, data));
  }

  private static List<String> names(Instances data) {
    return IntStream.range(0, data.numAttributes())
        .mapToObj(at -> data.attribute(at).name())
        .toList();
  }

  @Test
  void thePapersStudents() throws Exception {
    Instances joined = join("-pools obligatory=2-5;optional=6-9", students());
    assertThat(String.join(" ", names(joined)))
        .isEqualTo(
            "obligatory=2 obligatory=3 obligatory=4 obligatory=5 optional=3 optional=4 optional=5");
    assertThat(joined).hasSize(2);
    assertThat(joined.get(0).toDoubleArray()).containsExactly(0, 0, 2, 6, 0, 5, 2);
    assertThat(joined.get(1).toDoubleArray()).containsExactly(1, 6, 1, 0, 4, 1, 0);
    MultisetDistance distance = new MultisetDistance();
    distance.setOptions(Utils.splitOptions("-measure bray-curtis -direction forward"));
    distance.setInstances(joined);
    assertThat(distance.distance(joined.get(0), joined.get(1)))
        .isCloseTo((7.0 / 16 + 6.0 / 12) / 2, within(1e-15));
  }

  @Test
  void countsAddsAndConcatenatesByWeight() throws Exception {
    Instances joined =
        join(
            "-keep-id -numbers counts",
            reviews("p,yes,high,2,fine,{3}\nq,no,?,?,?\np,?,low,?,'too long'\nq,no,?,?,thin\n"));
    assertThat(names(joined))
        .containsExactly("project", "grade=low", "grade=high", "numbers=pages", "remark", "funded");
    assertThat(joined.get(0)).hasToString("p,1,3,6,'fine too long',yes");
    assertThat(joined.get(1)).hasToString("q,?,?,?,thin,no");
    PerturbationRules rules = new PerturbationRules();
    rules.buildClassifier(joined);
    assertThat(rules.classifyInstance(joined.get(0))).isEqualTo(1);
  }

  @Test
  void measurementsAreJoinedOnTheScaleOfTheFirstBatch() throws Exception {
    Instances first = reviews("p,yes,high,-10,a\np,yes,high,20,b\nq,no,low,30,c\n");
    JoinVersions trained = filter("", first);
    Instances joined = Filter.useFilter(first, trained);
    assertThat(names(joined)).containsSequence("pages=high", "pages=low");
    assertThat(joined.get(0)).hasToString("0,2,0.75,1.25,'a b',yes");
    assertThat(Filter.useFilter(reviews("r,no,low,0,d\n"), Filter.makeCopy(trained)))
        .singleElement()
        .hasToString("1,0,0.25,0.75,d,no");
  }

  @Test
  void namedCountsAreAddedUpUnscaled() throws Exception {
    Instances rows = reviews("p,yes,high,10,a\np,yes,high,20,b\nq,no,low,30,c\n");
    assertThat(names(join("-id project", rows))).contains("pages=high");
    assertThat(join("-id project -counts pages", rows).get(0)).hasToString("0,2,30,'a b',yes");
  }

  /** The first release's filter, with default options, after a batch of these reviews. */
  @Test
  void aStoredFilterGoesOnAddingUpItsNumbers() throws Exception {
    try (InputStream saved = getClass().getResourceAsStream("join-versions-1.model")) {
      JoinVersions filter = (JoinVersions) SerializationHelper.read(saved);
      assertThat(filter.getOptions()).containsSequence("-numbers", "counts");
      assertThat(Filter.useFilter(reviews("q,no,low,7,c\nq,no,low,5,d\n"), filter))
          .singleElement()
          .hasToString("2,0,12,'c d',no");
    }
  }

  @Test
  void versionsThatDisagreeNeedTheMajority() throws Exception {
    Instances data = reviews("p,no,low,1,a\np,yes,low,1,a\np,yes,low,1,a\n");
    assertThatThrownBy(() -> join("", data))
        .hasMessageStartingWith("the versions of 'p' disagree on the class 'funded'");
    assertThat(join("-majority", data).get(0).classValue()).isEqualTo(1);
  }

  @Test
  void aSavedFilterJoinsALaterBatchInTheSameFormat() throws Exception {
    Instances first = reviews("p,yes,high,2,a\np,yes,low,7,b\n");
    JoinVersions trained = filter("-pools length=4", first);
    Instances format = Filter.useFilter(first, trained);
    Filter loaded = Filter.makeCopy(trained);
    Instances later = Filter.useFilter(reviews("q,no,low,7,c\nq,no,low,7,d\n"), loaded);
    assertThat(later.equalHeaders(format)).isTrue();
    assertThat(later).singleElement().hasToString("0,2,2,0,'c d',no");
    assertThatThrownBy(() -> Filter.useFilter(reviews("r,no,low,8,e\n"), loaded))
        .hasMessageStartingWith("column 'pages', row 1: '8' is not among the values");
  }

  @Test
  void mistakesAreNamed() throws Exception {
    assertThatThrownBy(() -> join("", reviews("p,no,low,1,a\n?,no,low,1,a\n")))
        .hasMessage("row 2 has no id in 'project'");
    assertThatThrownBy(() -> join("-numbers counts", reviews("p,no,low,-1,a\n")))
        .hasMessageStartingWith("column 'pages', row 1: -1 is negative");
    Instances lastIsClass = students();
    lastIsClass.setClassIndex(8);
    assertThatThrownBy(() -> join("-pools all=2-last", lastIsClass))
        .hasMessageStartingWith("the class 'a8' cannot be pooled");
    assertThat(join("", reviews(""))).isEmpty();
  }

  @Test
  void passesWekasChecksOfOptionsAndTipTexts() {
    CheckOptionHandler options = new CheckOptionHandler();
    options.setOptionHandler(new JoinVersions());
    options.setUserOptions(new String[] {"-id", "2", "-pools", "a=3-4", "-majority"});
    options.setSilent(true);
    options.doTests();
    assertThat(options.getSuccess()).isTrue();
    CheckGOE editor = new CheckGOE();
    editor.setObject(new JoinVersions());
    editor.setIgnoredProperties(editor.getIgnoredProperties() + ",inputFormat");
    editor.setSilent(true);
    editor.doTests();
    assertThat(editor.getSuccess()).isTrue();
  }
}
