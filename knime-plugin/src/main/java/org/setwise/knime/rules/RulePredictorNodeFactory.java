package org.setwise.knime.rules;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.Widget;
import org.setwise.analysis.RulePrediction;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.Settings;
import org.setwise.rules.RuleModel;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.Spellings;

/** The Perturbation Rule Predictor node, over {@link RulePrediction}. */
public final class RulePredictorNodeFactory extends DefaultNodeFactory {
  public RulePredictorNodeFactory() {
    super(
        DefaultNode.create()
            .name("Perturbation Rule Predictor")
            .icon("/icons/predictor.png")
            .shortDescription("Classifies rows by learned rules, and says why.")
            .fullDescription(
                """
                <p>Adds each row's most probable class and the probabilities. On request it lists
                every rule that holds for the row, with what each says for or against the class.</p>
                <p>The table needs only the columns that the rules use. Missing cells, and
                categories or words that the learner never saw, are fine. A warning names any of
                these columns that is blank in every row.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputPort(
                            "Model",
                            "The rules from a Perturbation Rule Learner.",
                            RulesPortObject.TYPE)
                        .addInputTable("Table", "The rows to classify.")
                        .addOutputTable("Predictions", "The table, with the predictions added."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .nodeType(NodeType.Predictor)
            .keywords("classification", "rules", "explanation"));
  }

  static final class Parameters extends SetwiseParameters {
    @Widget(
        title = "Add a probability for each class",
        description = "The probability of the predicted class is always added.")
    boolean eachClass = true;

    @Widget(
        title = "Explain",
        description =
            "Adds every rule that holds, and its contribution for or against the predicted class beside its closest rival. With a probability for each class, each also gets its own score, base and contributions, from which the probabilities follow.")
    boolean explain = Settings.NONE.get(RulePrediction.Options.EXPLAIN);

    @Override
    protected Settings settings() {
      return Settings.NONE.with(RulePrediction.Options.EXPLAIN, explain);
    }

    /** The columns for each class are unknown while the learner does not know the classes. */
    @Override
    protected List<@Nullable PortObjectSpec> outputs(ConfigureInput input) {
      RulesPortSpec model = input.getInPortSpec(0);
      DataTableSpec spec = input.getInTableSpec(1);
      ColumnChoice.require(model.used(), "model's column", spec);
      boolean unknown = eachClass && model.classes().isEmpty();
      return Collections.singletonList(
          unknown ? null : Results.appended(spec, added(model.classes())));
    }

    @Override
    protected void run(Job job) {
      RuleModel model = ((RulesPortObject) job.object(0)).model().narrowed();
      Input input = job.table(1);
      RulePrediction prediction =
          new RulePrediction(model, RulePrediction.Options.of(settings()), job.run());
      job.append(
          0,
          input,
          added(model.classes()),
          added ->
              input.forBatches(
                  model.schema().fields(),
                  rows ->
                      added.accept(
                          rows,
                          prediction.next(
                              Dataset.of(
                                  Spellings.match(rows.features(), model.schema(), job.run()))))));
      prediction.finish();
    }

    /** Classes are sorted, so that every fold of a loop gives the same columns. */
    private List<ResultColumn> added(List<String> classes) {
      List<String> shown = eachClass ? classes.stream().sorted().toList() : List.of();
      return Results.without(
          RulePrediction.columns(shown, RulePrediction.Options.of(settings())), "id");
    }
  }
}
