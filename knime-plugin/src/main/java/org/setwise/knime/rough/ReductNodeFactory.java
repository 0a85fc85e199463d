package org.setwise.knime.rough;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.setwise.analysis.RoughReduct;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.Settings;
import org.setwise.table.Dataset;

/** The Rough Set Reduct node, over {@link RoughReduct}. */
public final class ReductNodeFactory extends DefaultNodeFactory {
  public ReductNodeFactory() {
    super(
        DefaultNode.create()
            .name("Rough Set Reduct")
            .icon("/icons/reduct.png")
            .shortDescription(
                "Keeps a minimal set of columns that settles the class as well as all of them do.")
            .fullDescription(
                """
                <p>Chooses among the compared columns until the same rows have a certain class as
                with all of them, and no column can be spared. Missing cells need no filling in.
                A row with nothing known plays no part.</p>
                <p>The class and the columns that are not compared pass through.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable("Table", "Rows with a class.")
                        .addOutputTable(
                            "Reduced table",
                            "The table without the compared columns that are not needed.")
                        .addOutputTable(
                            "Reduct",
                            "The columns kept, with the quality that each adds, the rows that are then alone, and the quality by chance."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .nodeType(NodeType.Manipulator)
            .keywords("feature selection", "attribute reduction", "missing values"));
  }

  static final class Parameters extends SetwiseParameters {
    @Widget(
        title = "Class column",
        description = "Each row's class. It is never a compared column.")
    @ChoicesProvider(ColumnChoice.Usable.class)
    String classColumn = "";

    Tolerance tolerance = new Tolerance();

    Parameters() {}

    Parameters(NodeParametersInput input) {
      classColumn = Features.guessClass(input);
      tolerance = new Tolerance(input);
    }

    @Override
    protected Settings settings() {
      return tolerance.settings();
    }

    @Override
    protected void check() {
      ToleranceOptions.of(settings());
    }

    /** Which columns stay depends on the rows, so the first spec is unknown until execution. */
    @Override
    protected List<@Nullable PortObjectSpec> outputs(ConfigureInput input) {
      tolerance.features(input.getInTableSpec(0), classColumn);
      return Arrays.asList(null, Results.spec(RoughReduct.COLUMNS));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      Dataset data = tolerance.features(input.spec(), classColumn).read(input);
      RoughReduct.Result reduct = RoughReduct.run(data, ToleranceOptions.of(settings()), job.run());
      List<String> dropped = new ArrayList<>(data.features().schema().names());
      dropped.removeAll(reduct.kept());
      job.drop(0, input, dropped);
      job.put(1, reduct.table());
    }
  }
}
