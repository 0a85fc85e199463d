package org.setwise.knime.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.array.ArrayWidget;
import org.knime.node.parameters.migration.ConfigMigration;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.migration.Migration;
import org.knime.node.parameters.migration.NodeParametersMigration;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.knime.node.parameters.widget.choices.filter.ColumnFilterWidget;
import org.setwise.analysis.ObjectOptions;
import org.setwise.analysis.RowNeighbours;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.knime.Job;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.multiset.Aggregation;
import org.setwise.multiset.Aggregator;
import org.setwise.multiset.Measure;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.NumberUse;
import org.setwise.multiset.Perturbation;
import org.setwise.multiset.PerturbationDirection;
import org.setwise.multiset.Pool;
import org.setwise.multiset.WordUse;
import org.setwise.neighbours.NeighbourIndex;
import org.setwise.options.Settings;
import org.setwise.table.Dataset;
import org.setwise.table.Roles;

/** The Multiset Neighbours node, over {@link RowNeighbours}. */
public final class MultisetNeighboursNodeFactory extends DefaultNodeFactory {
  public MultisetNeighboursNodeFactory() {
    super(
        DefaultNode.create()
            .name("Multiset Neighbours")
            .icon("/icons/neighbours.png")
            .shortDescription("Finds the exact nearest rows by counts, categories and words.")
            .fullDescription(
                """
                <p>Treats each row as multisets: its counts as they are, each measurement by its place
                in the column's range, each category as one value, each text as its words. Two rows
                are near when little of either is absent from the other. The node's message says how
                the numbers and words were read.</p>
                <p>Each row gets its neighbours among the others. Add the optional input port to ask
                for the neighbours of other rows.</p>
                """)
            .sinceVersion(5, 8, 0)
            .dynamicPorts(
                ports ->
                    ports
                        .addInputPortGroup(
                            "Table",
                            port ->
                                port.name("Table")
                                    .description("The rows to search.")
                                    .fixed(BufferedDataTable.TYPE))
                        .addInputPortGroup(
                            "Queries",
                            port ->
                                port.name("Queries")
                                    .description(
                                        "The rows whose neighbours are wanted, with the same columns.")
                                    .optional()
                                    .supportedTypes(BufferedDataTable.TYPE))
                        .addOutputPortGroup(
                            "Neighbours",
                            port ->
                                port.name("Neighbours")
                                    .description(
                                        "Each query's neighbours by row id, nearest first. <i>further_ties</i> counts the rows that are just as near but not listed.")
                                    .fixed(BufferedDataTable.TYPE)))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .nodeType(NodeType.Manipulator)
            .keywords(
                "nearest neighbors",
                "kNN",
                "similarity search",
                "Jaccard",
                "Bray-Curtis",
                "Steinhaus"));
  }

  static final class Parameters extends SetwiseParameters {

    /** Numeric columns that are a multiset of their own. */
    static final class Group implements NodeParameters {
      @Widget(title = "Name", description = "What the group is called.")
      String name = "";

      @Widget(title = "Columns", description = "Its columns of counts.")
      @ChoicesProvider(ColumnChoice.Numeric.class)
      String[] columns = {};
    }

    /** Columns on one scale, whose values are counted in one multiset. */
    static final class Pooled implements NodeParameters {
      @Widget(title = "Name", description = "What the pool is called.")
      String name = "";

      @Widget(title = "Columns", description = "The columns whose values it counts.")
      @ChoicesProvider(ColumnChoice.Usable.class)
      String[] columns = {};
    }

    /**
     * Version 0.1.0 stored an exponent beside any aggregation, and only the power mean used it.
     * Such settings, which are known by having no pools, load with the default in its place.
     */
    static final class UnusedExponent implements NodeParametersMigration<Double> {
      @Override
      public List<ConfigMigration<Double>> getConfigMigrations() {
        return List.of(
            ConfigMigration.builder(stored -> Settings.NONE.get(Aggregator.EXPONENT))
                .withMatcher(UnusedExponent::isIn)
                .build());
      }

      private static boolean isIn(NodeSettingsRO stored) {
        return !stored.containsKey("pools")
            && !Aggregation.POWER_MEAN.name().equals(stored.getString("aggregation", ""));
      }
    }

    /** How much one multiset counts. */
    static final class Weight implements NodeParameters {
      @Widget(
          title = "Multiset",
          description = "The name of a group, a pool or a column, or <i>numbers</i>.")
      String name = "";

      @Widget(title = "Weight", description = "Multisets that are not listed weigh 1.")
      double weight = 1;
    }

    @Widget(title = "Columns", description = "The columns to compare.")
    @ColumnFilterWidget(choicesProvider = ColumnChoice.Usable.class)
    ColumnFilter columns = new ColumnFilter().withIncludeUnknownColumns();

    @Widget(
        title = "Class column",
        description = "A column that is not compared, but shown for each neighbour.")
    @ChoicesProvider(ColumnChoice.Usable.class)
    Optional<String> classColumn = Optional.empty();

    @Widget(
        title = "Group by",
        description =
            "Joins the rows that share this column's value into one object, such as a customer's purchases. Results then name objects by that value, and show no class.")
    @ChoicesProvider(ColumnChoice.Usable.class)
    @Migrate(loadDefaultIfAbsent = true)
    Optional<String> groupBy = Optional.empty();

    @Widget(
        title = "Neighbours",
        description = "How many for each query. Of rows that tie, the earlier ones come first.")
    int neighbours = Settings.NONE.get(NeighbourIndex.K);

    @Widget(title = "List ties", description = "Also lists the rows that tie with the last.")
    @Migrate(loadDefaultIfAbsent = true)
    boolean listTies = Settings.NONE.get(RowNeighbours.Options.LIST_TIES);

    @Widget(
        title = "Largest distance",
        description =
            "Leaves out the neighbours that are farther than this. For all the rows within it, also raise Neighbours.")
    Optional<Double> radius = Optional.empty();

    @Widget(title = "Explain", description = "Lists the values in which each pair differs.")
    boolean explain = Settings.NONE.get(ObjectOptions.EXPLAIN);

    ColumnKinds kinds = new ColumnKinds();

    @Widget(
        title = "Perturbation",
        description =
            "What a difference is divided by: the union of two multisets (Steinhaus), or their sum (Bray-Curtis).",
        advanced = true)
    Perturbation perturbation = Settings.NONE.get(Measure.MEASURE);

    @Widget(
        title = "Direction",
        description =
            "Both is symmetric. Forward is 0 when the neighbour contains the query, and backward when the query contains the neighbour.",
        advanced = true)
    PerturbationDirection direction = Settings.NONE.get(Measure.DIRECTION);

    @Widget(
        title = "Numbers are",
        description =
            "Counts are taken as they are; measurements are scaled to their column's range. Auto takes counts for tables that are mostly zeros.",
        advanced = true)
    NumberUse numbers = Settings.NONE.get(MultisetOptions.NUMBERS);

    @Widget(
        title = "Counts",
        description =
            "Where numbers are Auto, the columns that are counts whatever they look like.",
        advanced = true)
    @ChoicesProvider(ColumnChoice.Numeric.class)
    @Migrate(loadDefaultIfAbsent = true)
    String[] counts = {};

    @Widget(
        title = "Words count by",
        description = "By tf-idf, rare words weigh most; by counts, each occurrence weighs 1.",
        advanced = true)
    @Migrate(loadDefaultIfAbsent = true)
    WordUse words = Settings.NONE.get(MultisetOptions.WORDS);

    @Widget(
        title = "Combine multisets by",
        description = "How the distances of a row's multisets become one.",
        advanced = true)
    Aggregation aggregation = Settings.NONE.get(Aggregator.AGGREGATION);

    @Widget(title = "Exponent", description = "The exponent of the power mean.", advanced = true)
    @Migration(UnusedExponent.class)
    double exponent = Settings.NONE.get(Aggregator.EXPONENT);

    @Widget(
        title = "Groups of numbers",
        description =
            "Columns of counts that are a multiset of their own. Other numeric columns are the group <i>numbers</i>.",
        advanced = true)
    @ArrayWidget(addButtonText = "Add a group", elementTitle = "Group")
    Group[] groups = {};

    @Widget(
        title = "Pools",
        description =
            "Columns that share a scale, such as the grades of four subjects. Their values are counted in one multiset, whichever column each stands in.",
        advanced = true)
    @ArrayWidget(addButtonText = "Add a pool", elementTitle = "Pool")
    @Migrate(loadDefaultIfAbsent = true)
    Pooled[] pools = {};

    @Widget(title = "Weights", description = "The weights of the weighted mean.", advanced = true)
    @ArrayWidget(addButtonText = "Add a weight", elementTitle = "Weight")
    Weight[] weights = {};

    Parameters() {}

    Parameters(NodeParametersInput input) {
      columns = Features.guess(new ColumnChoice.Usable(), input);
      classColumn = Features.usualClass(input);
    }

    @Override
    protected Settings settings() {
      Map<String, Double> weighed = new LinkedHashMap<>();
      Stream.of(weights).forEach(each -> weighed.put(each.name, each.weight));
      return Settings.NONE
          .with(NeighbourIndex.K, neighbours)
          .with(NeighbourIndex.RADIUS, radius.orElse(null))
          .with(RowNeighbours.Options.LIST_TIES, listTies)
          .with(ObjectOptions.EXPLAIN, explain)
          .with(ObjectOptions.GROUP_BY, groupBy.orElse(null))
          .with(Measure.MEASURE, perturbation)
          .with(Measure.DIRECTION, direction)
          .with(MultisetOptions.NUMBERS, numbers)
          .with(Roles.COUNTS, List.of(counts))
          .with(MultisetOptions.WORDS, words)
          .with(Aggregator.AGGREGATION, aggregation)
          .with(Aggregator.EXPONENT, exponent)
          .with(MultisetOptions.WEIGHTS, weighed)
          .with(MultisetOptions.GROUPS, byName(groups, group -> group.name, group -> group.columns))
          .with(Pool.POOLS, byName(pools, pool -> pool.name, pool -> pool.columns));
    }

    @Override
    protected void check() {
      kinds.check(counts);
      options();
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      DataTableSpec[] specs = input.getInTableSpecs();
      Features features = features(specs[0]);
      if (specs.length > 1) {
        ColumnChoice.require(features.fields(), "queries' column", specs[1]);
      }
      return List.of(Results.spec(RowNeighbours.columns(options(), features.classField() != null)));
    }

    @Override
    protected void run(Job job) {
      Dataset data = kinds.read(features(job.table(0).spec()), job.table(0));
      Dataset queries =
          job.inputCount() > 1 ? job.table(1).dataset(data.features().schema().fields()) : null;
      job.put(0, RowNeighbours.run(data, queries, options(), job.run()));
    }

    private Features features(DataTableSpec spec) {
      Features compared =
          kinds
              .checked(
                  Features.of(new ColumnChoice.Usable(), columns, spec)
                      .withClass(classColumn, spec),
                  counts)
              .requiring(Stream.of(pools).flatMap(pool -> Stream.of(pool.columns)).toList());
      return groupBy.map(name -> compared.groupedBy(name, spec)).orElse(compared);
    }

    private RowNeighbours.Options options() {
      return RowNeighbours.Options.of(settings());
    }

    /** The columns of all the entries with each name. */
    private static <E> Map<String, List<String>> byName(
        E[] entries, Function<E, String> name, Function<E, String[]> columns) {
      Map<String, List<String>> named = new LinkedHashMap<>();
      for (E entry : entries) {
        named
            .computeIfAbsent(name.apply(entry), unused -> new ArrayList<>())
            .addAll(List.of(columns.apply(entry)));
      }
      return named;
    }
  }
}
