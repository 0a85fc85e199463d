package weka.attributeSelection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import weka.classifiers.meta.AttributeSelectedClassifier;
import weka.core.DenseInstance;
import weka.core.Instances;
import weka.core.SerializationHelper;
import weka.core.SerializedObject;
import weka.core.Utils;

/** Weka's own checks of an evaluator, and a parity problem with the class in the middle. */
public class RoughDependencySubsetEvalTest extends AbstractEvaluatorTest {
  public RoughDependencySubsetEvalTest(String name) {
    super(name);
  }

  @Override
  public ASSearch getSearch() {
    return new GreedyStepwise();
  }

  @Override
  public ASEvaluation getEvaluator() {
    return new RoughDependencySubsetEval();
  }

  /** The class is p xor q. The last row, with its gap, is tolerant of the first two. */
  private static Instances parity() throws IOException {
    Instances data =
        new Instances(
            new StringReader(
                """
                @relation parity
                @attribute p numeric
                @attribute class {even,odd}
                @attribute idle {a}
                @attribute q {0,1}
                @data
                0,even,a,0
                0,odd,a,1
                10,odd,a,0
                10,even,a,1
                0,even,a,?
                10,?,a,?
                """));
    data.setClassIndex(1);
    return data;
  }

  private static double merit(long attributes, String... options) throws Exception {
    RoughDependencySubsetEval evaluator = new RoughDependencySubsetEval();
    evaluator.setOptions(options);
    evaluator.buildEvaluator(parity());
    return evaluator.evaluateSubset(BitSet.valueOf(new long[] {attributes}));
  }

  public void testTheMeritIsTheShareOfCertainRows() throws Exception {
    assertEquals(0.0, merit(0));
    assertEquals(0.0, merit(0b0001));
    assertEquals(0.6, merit(0b1001));
    assertEquals(1.0, merit(0b1001, "-min-known", "2"));
    assertEquals(0.0, merit(0b1001, "-combine", "HALF"));
  }

  /** Each makes all values of one attribute alike, and the other alone decides nothing. */
  public void testAnAttributeMayHaveSettingsOfItsOwn() throws Exception {
    assertEquals(0.0, merit(0b1001, "-column-lambda", "p=0"));
    assertEquals(0.0, merit(0b1001, "-range", "p=100"));
    assertEquals(0.0, merit(0b1001, "-similar", "q=0,1"));
    assertEquals(0.0, merit(0b1001, "-order", "q=0,1,2", "-lambda", "0.5"));
    assertEquals(0.6, merit(0b1001, "-lambda", "0.5"));
    assertThatThrownBy(() -> merit(0b1001, "-threshold", "1"))
        .hasMessage("-threshold needs -combine sum");
  }

  public void testASettingsFileIsUsed() throws Exception {
    Path file = Files.createTempFile("settings", ".json");
    try {
      Files.writeString(file, "{\"columns\": {\"p\": {\"range\": 100}}}");
      assertEquals(0.0, merit(0b1001, "-settings", file.toString()));
    } finally {
      Files.delete(file);
    }
  }

  private static double merit(RoughDependencySubsetEval evaluator) throws Exception {
    evaluator.buildEvaluator(parity());
    return evaluator.evaluateSubset(BitSet.valueOf(new long[] {0b1001}));
  }

  /** The merit with a file of lambda 0, at which no attribute tells rows apart. */
  private static void assertMerit(double expected, RoughDependencySubsetEval evaluator)
      throws Exception {
    Path file = Files.createTempFile("settings", ".json");
    try {
      Files.writeString(file, "{\"lambda\": 0}");
      evaluator.setSettingsFile(file.toFile());
      RoughDependencySubsetEval reused = withOptions("-lambda 0.5 -combine HALF -min-known 2");
      reused.setOptions(evaluator.getOptions());
      assertThat(reused.getOptions()).isEqualTo(evaluator.getOptions());
      assertEquals(expected, merit(reused));
      assertEquals(
          expected, merit((RoughDependencySubsetEval) new SerializedObject(evaluator).getObject()));
    } finally {
      Files.delete(file);
    }
  }

  private static RoughDependencySubsetEval withOptions(String options) throws Exception {
    RoughDependencySubsetEval evaluator = new RoughDependencySubsetEval();
    evaluator.setOptions(Utils.splitOptions(options));
    return evaluator;
  }

  public void testOptionsWinOverTheFileEvenAtTheirDefaults() throws Exception {
    assertMerit(0.0, withOptions(""));
    assertMerit(0.0, withOptions(Utils.joinOptions(new RoughDependencySubsetEval().getOptions())));
    assertMerit(0.6, withOptions("-lambda 0.8"));
    assertMerit(0.6, withOptions("-lambda 0.9"));
    assertMerit(0.6, withOptions("-lambda 0.9 -combine ALL -min-known 0"));
    assertMerit(0.2, withOptions("-min-known 2"));
    assertMerit(0.6, withOptions("-combine SUM -threshold 3"));
  }

  public void testTheDefaultsThatTheFirstReleaseSpelledOutLeaveTheFileInForce() throws Exception {
    assertMerit(0.0, withOptions("-lambda 0.9 -combine ALL -threshold -1.0 -min-known 0"));
    assertMerit(0.6, withOptions("-lambda 0.8 -combine ALL -threshold -1.0 -min-known 0"));
  }

  public void testAStrayValueAndAnEmptyRowChangeNothing() throws Exception {
    Instances data = parity();
    data.addAll(parity());
    data.add(new DenseInstance(1, new double[] {99_999, 0, 0, 0}));
    data.add(new DenseInstance(1, new double[] {Double.NaN, 1, Double.NaN, Double.NaN}));
    RoughDependencySubsetEval evaluator = new RoughDependencySubsetEval();
    evaluator.buildEvaluator(data);
    assertEquals(7.0 / 11, evaluator.evaluateSubset(BitSet.valueOf(new long[] {0b1001})));
    assertThat(evaluator.toString())
        .contains("stray value '99999'", "nothing known and is left out: '14'", "like no other: 1");
  }

  private static int[] selected(String... options) throws Exception {
    GreedyStepwise search = new GreedyStepwise();
    search.setNumExecutionSlots(2);
    AttributeSelection selection = new AttributeSelection();
    selection.setEvaluator(
        ASEvaluation.forName(RoughDependencySubsetEval.class.getName(), options));
    selection.setSearch(search);
    selection.SelectAttributes(parity());
    return selection.selectedAttributes();
  }

  public void testASearchThatStallsIsCompleted() throws Exception {
    assertThat(selected()).containsExactly(0, 3, 1);
    assertThat(selected("-leave-incomplete")).containsExactly(1);
  }

  public void testAnEvaluatorSavedByTheFirstReleaseKeepsItsOptions() throws Exception {
    ASEvaluation saved =
        (ASEvaluation)
            SerializationHelper.read(getClass().getResourceAsStream("rough-dependency-1.model"));
    assertThat(String.join(" ", saved.getOptions()))
        .contains(
            "-lambda 0.8", "-combine sum", "-threshold 2.5", "-min-known 1", "-leave-incomplete");
    // A threshold of 2.5 lets none of the three attributes differ, whatever the file says.
    assertMerit(0.6, (RoughDependencySubsetEval) saved);
  }

  public void testASavedModelStillPredicts() throws Exception {
    AttributeSelectedClassifier model = new AttributeSelectedClassifier();
    model.setEvaluator(getEvaluator());
    model.buildClassifier(parity());
    AttributeSelectedClassifier loaded =
        (AttributeSelectedClassifier) new SerializedObject(model).getObject();
    assertThat(loaded.distributionForInstance(parity().get(0)))
        .isEqualTo(model.distributionForInstance(parity().get(0)));
    assertThat(loaded.toString()).contains("Dependency on all attributes: 0.6");
  }
}
