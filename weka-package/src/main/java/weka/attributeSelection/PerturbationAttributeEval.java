package weka.attributeSelection;

import org.setwise.rules.ColumnMerits;
import org.setwise.run.Run;
import org.setwise.weka.InstanceRow;
import org.setwise.weka.RuleClassifier;
import org.setwise.weka.WekaTables;
import org.setwise.weka.options.PerturbationAttributeEvalBean;
import weka.core.Capabilities;
import weka.core.Instances;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformationHandler;
import weka.core.WeightedInstancesHandler;

/** Ranks attributes by their {@link ColumnMerits}. */
public final class PerturbationAttributeEval extends PerturbationAttributeEvalBean
    implements AttributeEvaluator, WeightedInstancesHandler, TechnicalInformationHandler {
  private static final long serialVersionUID = 1L;

  /** By attribute; the class's is 0. */
  private double[] merits = new double[0];

  public String globalInfo() {
    return "Scores an attribute from 0 to 1 by how much its counts in each class perturb the counts"
        + " expected if the class made no difference, beyond what chance would give. Takes text"
        + " and sparse data directly; an id attribute gains nothing. Use it with Ranker."
        + "\n\nSee:\n\n"
        + getTechnicalInformation();
  }

  @Override
  public TechnicalInformation getTechnicalInformation() {
    return RuleClassifier.paper();
  }

  @Override
  public Capabilities getCapabilities() {
    return RuleClassifier.anyTable(super.getCapabilities());
  }

  @Override
  public void buildEvaluator(Instances data) throws Exception {
    getCapabilities().testWithFail(data);
    double[] byColumn =
        chosen()
            .worded(
                () ->
                    ColumnMerits.of(WekaTables.dataset(data), getWeightsAreCounts(), Run.single()));
    merits = new double[data.numAttributes()];
    for (int column = 0; column < byColumn.length; column++) {
      merits[InstanceRow.attribute(column, data.classIndex())] = byColumn[column];
    }
  }

  @Override
  public double evaluateAttribute(int attribute) {
    if (merits.length == 0) {
      throw new IllegalStateException("no merits yet: call buildEvaluator first");
    }
    return merits[attribute];
  }

  @Override
  public String toString() {
    return "\tPerturbation between the counts by class and those expected\n";
  }

  public static void main(String[] arguments) {
    runEvaluator(new PerturbationAttributeEval(), arguments);
  }
}
