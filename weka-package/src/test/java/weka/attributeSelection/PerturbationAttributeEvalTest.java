package weka.attributeSelection;

import java.io.StringReader;
import weka.core.Instances;

/** Weka's own checks of an evaluator, and a ranking with the class in the middle. */
public class PerturbationAttributeEvalTest extends AbstractEvaluatorTest {
  public PerturbationAttributeEvalTest(String name) {
    super(name);
  }

  @Override
  public ASSearch getSearch() {
    return new Ranker();
  }

  @Override
  public ASEvaluation getEvaluator() {
    return new PerturbationAttributeEval();
  }

  public void testTheInformativeAttributeComesFirst() throws Exception {
    Instances data =
        new Instances(
            new StringReader(
                """
                @relation ranked
                @attribute noise {p,q}
                @attribute class {a,b}
                @attribute body string
                @data
                """
                    + "p,a,win\nq,a,win\np,b,lunch\nq,b,lunch\n".repeat(5)));
    data.setClassIndex(1);
    AttributeSelection selection = new AttributeSelection();
    selection.setEvaluator(getEvaluator());
    selection.setSearch(getSearch());
    selection.SelectAttributes(data);
    assertEquals(2, selection.selectedAttributes()[0]);
    assertEquals(0.0, selection.rankedAttributes()[1][1]);
  }
}
