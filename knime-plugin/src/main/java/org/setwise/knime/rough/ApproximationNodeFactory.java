package org.setwise.knime.rough;

import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.setwise.analysis.RoughApproximation;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.ReportView;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.Settings;
import org.setwise.report.ApproximationReport;
import org.setwise.rough.Approximator;
import org.setwise.rough.Form;
import org.setwise.rough.Level;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;

/** The Rough Set Approximation node, over {@link RoughApproximation}. */
public final class ApproximationNodeFactory extends DefaultNodeFactory {
  public ApproximationNodeFactory() {
    super(
        DefaultNode.create()
            .name("Rough Set Approximation")
            .icon("/icons/approximation.png")
            .shortDescription(
                "Finds the rows that certainly, and those that possibly, belong to each class.")
            .fullDescription(
                """
                <p>A row is in the lower approximation of its class when every row like it has that
                class too. Otherwise it is in the boundary: the compared columns cannot settle its
                class. A missing cell is like any value, but a row with nothing known is left out, and
                has no region.</p>
                <p>The quality is the share of rows whose class is certain. Beside it stand the number
                of rows that are like no other, and so certain whatever their class, and the quality
                that shuffled classes would reach by chance.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable("Table", "Rows with a class.")
                        .addOutputTable(
                            "Regions", "The table, with each row's region and possible classes.")
                        .addOutputTable(
                            "Summary",
                            "A row for each class, with the sizes of its regions and the table's quality."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .addView(
                view ->
                    ReportView.of(
                        view, "The regions of each class, and the quality at other lambdas."))
            .nodeType(NodeType.Manipulator)
            .keywords("lower approximation", "upper approximation", "boundary", "missing values"));
  }

  static final class Parameters extends SetwiseParameters {
    private static final List<ResultColumn> ADDED =
        Results.without(RoughApproximation.ROW_COLUMNS, "id", "class");

    @Widget(
        title = "Class column",
        description = "Each row's class. It is never a compared column.")
    @ChoicesProvider(ColumnChoice.Usable.class)
    String classColumn = "";

    Tolerance tolerance = new Tolerance();

    @Widget(title = "Granule", description = "The granules by which classes are approximated.")
    @ChoicesProvider(Levels.class)
    Level level = Settings.NONE.get(Level.OPTION);

    @Widget(
        title = "Part of the granule",
        description = "Keeps only the better, the worse or the other rows of each granule.",
        advanced = true)
    Parts parts = Parts.WHOLE_GRANULE;

    @Widget(
        title = "Form",
        description =
            "Whether an approximation holds the rows whose granule fits, or the union of those granules.",
        advanced = true)
    @ValueSwitchWidget
    Form form = Settings.NONE.get(Approximator.FORM);

    @Widget(
        title = "Search steps",
        description = "At level SC, the steps after which a row is left undecided.",
        advanced = true)
    long searchSteps = Settings.NONE.get(Approximator.SEARCH_STEPS);

    @Widget(
        title = "Make the report",
        description =
            "The view shows the quality at about ten lambdas. Switch it off for a large table, as each takes a run of its own.")
    boolean report = true;

    Parameters() {}

    Parameters(NodeParametersInput input) {
      classColumn = Features.guessClass(input);
      tolerance = new Tolerance(input);
    }

    @Override
    protected Settings settings() {
      return tolerance
          .settings()
          .with(Level.OPTION, level)
          .with(Approximator.PARTS, parts.parts())
          .with(Approximator.FORM, form)
          .with(Approximator.SEARCH_STEPS, searchSteps);
    }

    @Override
    protected void check() {
      options();
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      DataTableSpec spec = input.getInTableSpec(0);
      tolerance.features(spec, classColumn);
      return List.of(Results.appended(spec, ADDED), Results.spec(RoughApproximation.CLASS_COLUMNS));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      Dataset data = tolerance.features(input.spec(), classColumn).read(input);
      RoughApproximation.Result result = RoughApproximation.run(data, options(), job.run());
      job.append(0, input, ADDED, rows -> rows.accept(data, result.rows()));
      job.put(1, result.classes());
      if (report) {
        job.show(ApproximationReport.html(data, options(), result, job.run()));
      }
    }

    private RoughApproximation.Options options() {
      return RoughApproximation.Options.of(settings());
    }
  }
}
