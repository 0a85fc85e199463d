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
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.Message;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.rough.Level;
import org.setwise.rough.MaximalClasses;
import org.setwise.run.InputException;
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
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .nodeType(NodeType.Manipulator)
            .keywords("tolerance", "missing values", "similar rows", "dominance"));
  }

  static final class Parameters extends SetwiseParameters {
    private static final String LIST_CLASSES = "List the maximal classes";

    Tolerance tolerance = new Tolerance();

    @Widget(title = "Granule", description = "How wide each row's granule is.")
    @ChoicesProvider(Levels.Single.class)
    Level level = Settings.NONE.get(Level.OPTION);

    @Widget(
        title = "Sizes only",
        description =
            "Counts the members of each part in place of listing them, for large granules.")
    boolean sizesOnly = Settings.NONE.get(RoughGranules.Options.SIZES);

    @Widget(
        title = LIST_CLASSES,
        description =
            "Switch this off for a table that has too many; the second output is then empty.")
    boolean listClasses = true;

    @Widget(
        title = "Most classes",
        description = "With more maximal classes than this, the node fails before it lists any.",
        advanced = true)
    long maxClasses = Settings.NONE.get(MaximalClasses.MAX_CLASSES);

    Parameters() {}

    Parameters(NodeParametersInput input) {
      tolerance = new Tolerance(input);
    }

    @Override
    protected Settings settings() {
      return tolerance
          .settings()
          .with(Level.OPTION, level)
          .with(RoughGranules.Options.SIZES, sizesOnly)
          .with(MaximalClasses.MAX_CLASSES, maxClasses);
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
      putClasses(job, data);
      job.append(
          0,
          input,
          added(),
          rows -> rows.accept(data, RoughGranules.run(data, options(), job.run())));
    }

    private void putClasses(Job job, Dataset data) {
      try {
        job.put(
            1,
            listClasses
                ? RoughClasses.run(data, RoughClasses.Options.of(settings()), job.run())
                : ResultTable.of(RoughClasses.COLUMNS, List.of()));
      } catch (InputException e) {
        // The engine advises granules without the classes, which in this node takes a switch.
        throw e.message().options().contains(MaximalClasses.MAX_CLASSES)
            ? new InputException(Message.of("%s (switch off '%s')", e.message(), LIST_CLASSES), e)
            : e;
      }
    }

    private RoughGranules.Options options() {
      return RoughGranules.Options.of(settings());
    }

    private List<ResultColumn> added() {
      return Results.without(RoughGranules.columns(options()), "id");
    }
  }
}
