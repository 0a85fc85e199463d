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
import org.setwise.analysis.RoughClasses;
import org.setwise.analysis.RoughGranules;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.Results;
import org.setwise.knime.Settings;
import org.setwise.options.OptionException;
import org.setwise.rough.Level;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** The Rough Set Granulation node, over {@link RoughGranules} and {@link RoughClasses}. */
public final class GranulationNodeFactory extends DefaultNodeFactory {
  public GranulationNodeFactory() {
    super(
        DefaultNode.create()
            .name("Rough Set Granulation")
            .icon("/icons/granulation.png")
            .shortDescription("Finds the rows that are like each row, in a table with gaps.")
            .fullDescription(
                """
                <p>A row's granule holds the rows that are like it in every compared column. A
                missing cell is like any value, so no value is guessed. The granule is split into
                the rows that are better, worse and neither. A row with nothing known has no granule,
                and is in none.</p>
                <p>A maximal class is a largest group of rows that are all like each other.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable("Table", "The rows to compare.")
                        .addOutputTable(
                            "Granules",
                            "The table, with each granule and its three parts as lists of row ids.")
                        .addOutputTable(
                            "Maximal classes", "A row for each class, with its members."))
            .model(model -> Settings.model(model, Parameters.class))
            .nodeType(NodeType.Manipulator)
            .keywords("tolerance", "missing values", "similar rows", "dominance"));
  }

  static final class Parameters extends Settings {
    Tolerance tolerance = new Tolerance();

    @Widget(title = "Granule", description = "How wide each row's granule is.")
    @ChoicesProvider(Levels.Single.class)
    Level level = RoughGranules.Options.DEFAULTS.level();

    @Widget(
        title = "Sizes only",
        description =
            "Counts the members of each part in place of listing them, for large granules.")
    boolean sizesOnly = RoughGranules.Options.DEFAULTS.sizesOnly();

    @Widget(
        title = "List the maximal classes",
        description =
            "Switch this off for a table that has too many; the second output is then empty.")
    boolean listClasses = true;

    @Widget(
        title = "Most classes",
        description = "With more maximal classes than this, the node fails before it lists any.",
        advanced = true)
    long maxClasses = RoughClasses.Options.DEFAULTS.maxClasses();

    Parameters() {}

    Parameters(NodeParametersInput input) {
      tolerance = new Tolerance(input);
    }

    @Override
    protected void check() {
      OptionException.check(
          level != Level.SC,
          "a row has many SC granules: take the maximal classes from the second output");
      options();
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      DataTableSpec spec = input.getInTableSpec(0);
      tolerance.features(spec);
      return List.of(Results.appended(spec, added()), Results.spec(RoughClasses.COLUMNS));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      Dataset data = tolerance.features(input.spec()).read(input);
      job.put(
          1,
          listClasses
              ? RoughClasses.run(
                  data, new RoughClasses.Options(tolerance.settings(), maxClasses), job.run())
              : ResultTable.of(RoughClasses.COLUMNS, List.of()));
      job.append(
          0,
          input,
          added(),
          rows -> rows.accept(data, RoughGranules.run(data, options(), job.run())));
    }

    private RoughGranules.Options options() {
      return new RoughGranules.Options(
          tolerance.settings(), level, sizesOnly, List.of(), maxClasses);
    }

    private List<ResultColumn> added() {
      return Results.without(RoughGranules.columns(options()), "id");
    }
  }
}
