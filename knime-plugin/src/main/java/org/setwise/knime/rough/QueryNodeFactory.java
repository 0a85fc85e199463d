package org.setwise.knime.rough;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.text.TextAreaWidget;
import org.setwise.analysis.RoughQuery;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.rough.Approximator;
import org.setwise.rough.Level;
import org.setwise.rough.MaximalClasses;
import org.setwise.rough.query.Query;
import org.setwise.table.ResultTable;
import org.setwise.table.Schema;

/** The Rough Set Query node, over {@link RoughQuery}. */
public final class QueryNodeFactory extends DefaultNodeFactory {
  public QueryNodeFactory() {
    super(
        DefaultNode.create()
            .name("Rough Set Query")
            .icon("/icons/query.png")
            .shortDescription(
                "Finds the rows that match a condition despite gaps, and the rows around them.")
            .fullDescription(
                """
                <p>A comparison with a missing cell is unknown, not false, so such rows are found
                too and marked. Ask for the rows that match <b>certainly</b> or <b>possibly</b>, or
                add those that are like a match but a little <b>better</b> or <b>worse</b>. A row
                with nothing known is left out, unless the query finds it by its class.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable("Table", "The rows to search.")
                        .addOutputTable("Rows", "The rows of the answer, unchanged.")
                        .addOutputTable(
                            "Answer",
                            "Why each row is in the answer, and which match brought it in."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .nodeType(NodeType.Manipulator)
            .keywords("row filter", "missing values", "similar rows"));
  }

  static final class Parameters extends SetwiseParameters {

    @Widget(
        title = "Query",
        description =
            "Comparisons joined by <i>and</i>, <i>or</i> and <i>not</i>, as in <i>income &gt; 50000 and history = good</i>.")
    @TextAreaWidget
    String query = "";

    @Widget(
        title = "Ask for",
        description =
            "The matches alone; those whose whole class matches (consistently), and is known to (certainly); the matches with their granules (possibly) or with one or two parts of them; or the maximal classes that hold a match.")
    Questions question = Questions.MATCHES;

    @Widget(
        title = "Class column",
        description = "A column that the query may name although it is not compared.")
    @ChoicesProvider(ColumnChoice.Usable.class)
    Optional<String> classColumn = Optional.empty();

    Tolerance tolerance = new Tolerance();

    @Widget(title = "Granule", description = "The granules that bring rows in.", advanced = true)
    @ChoicesProvider(Levels.class)
    Level level = Settings.NONE.get(Level.OPTION);

    @Widget(
        title = "Most alternatives",
        description = "At level SC, the most alternative answers.",
        advanced = true)
    int maxAlternatives = Settings.NONE.get(RoughQuery.Options.MAX_ALTERNATIVES);

    @Widget(
        title = "Most classes",
        description = "For mutually similar rows, the most classes.",
        advanced = true)
    long maxClasses = Settings.NONE.get(MaximalClasses.MAX_CLASSES);

    @Widget(
        title = "Search steps",
        description =
            "For consistently and certainly, the steps after which a row is left undecided.",
        advanced = true)
    long searchSteps = Settings.NONE.get(Approximator.SEARCH_STEPS);

    Parameters() {}

    Parameters(NodeParametersInput input) {
      classColumn = Features.usualClass(input);
      tolerance = new Tolerance(input);
    }

    @Override
    protected Settings settings() {
      return tolerance
          .settings()
          .with(RoughQuery.Options.ASK, question.questions())
          .with(Level.OPTION, level)
          .with(RoughQuery.Options.MAX_ALTERNATIVES, maxAlternatives)
          .with(MaximalClasses.MAX_CLASSES, maxClasses)
          .with(Approximator.SEARCH_STEPS, searchSteps);
    }

    @Override
    protected void check() {
      options();
      if (!query.isBlank()) {
        Query.parse(query);
      }
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      OptionException.check(!query.isBlank(), "type a query in the node's dialog");
      DataTableSpec spec = input.getInTableSpec(0);
      Query.parse(query).check(new Schema(features(spec).all()), options().tolerance());
      return List.of(spec, Results.spec(RoughQuery.columns(options())));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      ResultTable answer =
          RoughQuery.run(
              features(input.spec()).read(input), Query.parse(query), options(), job.run());
      int id = answer.names().indexOf("id");
      Set<Object> ids = new HashSet<>();
      job.put(
          1,
          new ResultTable(
              answer.columns(),
              sink ->
                  answer
                      .source()
                      .writeTo(
                          row -> {
                            ids.add(row[id]);
                            sink.row(row);
                          })));
      job.keepRows(0, input, ids);
    }

    private Features features(DataTableSpec spec) {
      return tolerance.checked(tolerance.features(spec).withClass(classColumn, spec));
    }

    private RoughQuery.Options options() {
      return RoughQuery.Options.of(settings());
    }
  }
}
