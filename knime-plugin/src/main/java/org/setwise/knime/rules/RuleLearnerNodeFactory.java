package org.setwise.knime.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.knime.core.data.DataCell;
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
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.knime.node.parameters.widget.choices.filter.ColumnFilterWidget;
import org.setwise.analysis.RuleLearning;
import org.setwise.knime.Cells;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.Settings;
import org.setwise.rules.Learner;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;

/** The Perturbation Rule Learner node, over {@link RuleLearning}. */
public final class RuleLearnerNodeFactory extends DefaultNodeFactory {
  public RuleLearnerNodeFactory() {
    super(
        DefaultNode.create()
            .name("Perturbation Rule Learner")
            .icon("/icons/learner.png")
            .shortDescription(
                "Learns readable rules that classify rows of numbers, categories and text.")
            .fullDescription(
                """
                <p>Learns rules such as <i>debt above 20000 and history = poor</i>, each with a
                strength for or against a class. The Perturbation Rule Predictor adds up the rules
                that hold for a row.</p>
                <p>Missing cells need no filling in, and text needs no preparing. Rows without a
                class are left out.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable("Table", "Rows with a class.")
                        .addOutputPort(
                            "Model",
                            "The rules, for a Perturbation Rule Predictor.",
                            RulesPortObject.TYPE)
                        .addOutputTable("Rules", "A row for each rule, strongest first."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .nodeType(NodeType.Learner)
            .keywords("classification", "rule induction", "boosting", "text classification"));
  }

  static final class Parameters extends SetwiseParameters {
    @Widget(
        title = "Class column",
        description = "What the rules predict. It is never one of their columns.")
    @ChoicesProvider(ColumnChoice.Usable.class)
    String classColumn = "";

    @Widget(title = "Columns", description = "The columns that rules may use.")
    @ColumnFilterWidget(choicesProvider = ColumnChoice.Usable.class)
    ColumnFilter columns = new ColumnFilter().withIncludeUnknownColumns();

    ColumnKinds kinds = new ColumnKinds();

    @Widget(
        title = "Learner",
        description =
            "Boosted rules are the most accurate, and one-pass rules the fastest. As published follows Krawczak and Szkatuła to the letter.")
    @ValueSwitchWidget
    Learner learner = Settings.NONE.get(Learner.OPTION);

    @Widget(
        title = "Most rules",
        description =
            "For boosted rules, the most that the model may have. At 0 the learner stops by itself.")
    int maxRules = Settings.NONE.get(BoostOptions.MAX_RULES);

    @Widget(
        title = "Alpha",
        description =
            "For the other learners, the least perturbation, from 0 to 1, that makes a rule.",
        advanced = true)
    Optional<Double> alpha = Optional.empty();

    Parameters() {}

    Parameters(NodeParametersInput input) {
      classColumn = Features.guessClass(input);
      columns = Features.guess(new ColumnChoice.Usable(), input);
    }

    @Override
    protected Settings settings() {
      return Settings.NONE
          .with(Learner.OPTION, learner)
          .with(BoostOptions.MAX_RULES, maxRules)
          .with(OnePassOptions.ALPHA, alpha.orElse(null));
    }

    @Override
    protected void check() {
      kinds.check();
      options();
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      DataTableSpec spec = input.getInTableSpec(0);
      features(spec);
      return List.of(
          new RulesPortSpec(domain(spec), List.of()), Results.spec(RuleLearning.COLUMNS));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      Dataset data = kinds.read(features(input.spec()), input);
      NominalColumn classes = data.requireClasses();
      // The predictor was promised a column for each class of the domain, with rows or without.
      List<String> all =
          Stream.concat(classes.labels().stream(), domain(input.spec()).stream())
              .distinct()
              .toList();
      RuleLearning.Result result =
          RuleLearning.run(Dataset.of(data.features(), classes.recoded(all)), options(), job.run());
      job.put(0, new RulesPortObject(result.model()));
      job.put(1, result.table());
    }

    private Features features(DataTableSpec spec) {
      return kinds.checked(
          Features.of(new ColumnChoice.Usable(), columns, spec).needingClass(classColumn, spec));
    }

    /** The classes that KNIME knows of without reading the rows; it may know of none. */
    private List<String> domain(DataTableSpec spec) {
      Set<DataCell> values = spec.getColumnSpec(classColumn).getDomain().getValues();
      return values == null
          ? List.of()
          : values.stream().map(Cells::text).filter(Objects::nonNull).toList();
    }

    private RuleLearning.Options options() {
      return RuleLearning.Options.of(settings());
    }
  }
}
