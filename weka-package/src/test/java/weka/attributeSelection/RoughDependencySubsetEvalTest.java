package weka.attributeSelection;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import weka.classifiers.meta.AttributeSelectedClassifier;
import weka.core.Instances;
import weka.core.SerializationHelper;
import weka.core.SerializedObject;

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

  public void testASettingsFileIsUsed() throws Exception {
    Path file = Files.createTempFile("settings", ".json");
    try {
      Files.writeString(file, "{\"columns\": {\"p\": {\"range\": 100}}}");
      assertEquals(0.0, merit(0b1001, "-settings", file.toString()));
    } finally {
      Files.delete(file);
    }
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
            "-lambda 0.8", "-combine SUM", "-threshold 2.5", "-min-known 1", "-leave-incomplete");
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
