package org.setwise.knime.clustering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.knime.node.parameters.widget.choices.filter.ColumnFilterWidget;
import org.setwise.analysis.ClusteringComparison;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.ItemWeights;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Omega;
import org.setwise.io.LabelColumns;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.ColumnReader;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.ReportView;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.report.ClusteringComparisonReport;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;

/** The Clustering Comparison node, over {@link ClusteringComparison}. */
public final class ClusteringComparisonNodeFactory extends DefaultNodeFactory {
  public ClusteringComparisonNodeFactory() {
    super(
        DefaultNode.create()
            .name("Clustering Comparison")
            .icon("/icons/clustering-comparison.png")
            .shortDescription(
                "Measures how far apart clusterings are, and shows which clusters differ.")
            .fullDescription(
                """
                <p>Each chosen column is a clustering of the rows. A cell holds the row's cluster,
                or a list or set of them where clusters overlap. A row with a missing cell sits out
                of that column's comparisons. A row with an empty list is a cluster of its own.</p>
                <p>The distance is that of the worst-matched clusters: 0 for equal clusterings, and
                near 1 when some cluster has no counterpart. The mean over all clusters, the
                adjusted Rand index and NMI stand beside it.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable("Table", "A column for each clustering.")
                        .addOutputTable("Distances", "A row for each pair of clusterings.")
                        .addOutputTable(
                            "Matches", "Each cluster with its best match in the other clustering."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .addView(
                view -> ReportView.of(view, "The distances, and the clusters that match worst."))
            .nodeType(NodeType.Other)
            .keywords(
                "Marczewski-Steinhaus",
                "Jaccard",
                "adjusted Rand",
                "NMI",
                "overlapping",
                "scorer"));
  }

  static final class Parameters extends SetwiseParameters {
    @Widget(
        title = "Clusterings",
        description = "Two or more columns of cluster labels, or of collections of them.")
    @ColumnFilterWidget(choicesProvider = ClusterColumns.class)
    ColumnFilter columns = new ColumnFilter().withIncludeUnknownColumns();

    @Widget(
        title = "Reference",
        description = "Compares each clustering with this one, in place of every pair.")
    @ChoicesProvider(ClusterColumns.class)
    Optional<String> reference = Optional.empty();

    @Widget(
        title = "Weights",
        description = "How much each row counts; otherwise each counts once.")
    @ChoicesProvider(ColumnChoice.Numeric.class)
    Optional<String> weights = Optional.empty();

    @Widget(
        title = "Noise label",
        description = "The label of rows that are in no cluster, such as DBSCAN's <i>Noise</i>.")
    String noise = Settings.NONE.get(ClusteringComparison.Options.NOISE);

    @Widget(
        title = "Always give Omega and overlapping NMI",
        description =
            "Otherwise they are given only for overlapping clusters, and where that is quick.",
        advanced = true)
    boolean coverMeasures = Settings.NONE.get(Omega.COVER_MEASURES);

    @Widget(
        title = "Keep counts and identifiers",
        description =
            "Otherwise a column that holds measurements, counts or the rows' names is left out, with a warning.",
        advanced = true)
    @Migrate(loadDefaultIfAbsent = true)
    boolean keepAll;

    Comparing comparing = new Comparing();

    Parameters() {}

    Parameters(NodeParametersInput input) {
      List<DataColumnSpec> offered = new ClusterColumns().columnChoices(input);
      if (!offered.isEmpty()) {
        columns =
            new ColumnFilter(
                    offered.stream()
                        .filter(ColumnChoice::holdsLabels)
                        .filter(column -> !column.getName().equalsIgnoreCase("id"))
                        .toList())
                .withExcludeUnknownColumns();
      }
    }

    @Override
    protected Settings settings() {
      return comparing
          .settings()
          .with(ComparisonOptions.REFERENCE, reference.orElse(null))
          .with(ClusteringComparison.Options.NOISE, noise)
          .with(Omega.COVER_MEASURES, coverMeasures);
    }

    @Override
    protected void check() {
      options();
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      clusterings(input.getInTableSpec(0));
      return List.of(
          Results.spec(ClusteringComparison.columns(options())),
          Results.spec(ClusteringComparison.MATCH_COLUMNS));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      Items items = Items.positional(input.rows());
      List<ColumnReader<Optional<Clustering>>> readers =
          clusterings(input.spec()).stream()
              .map(
                  column ->
                      ClusterColumns.reader(
                          column,
                          items,
                          keepAll || column.getName().equals(reference.orElse(null))))
              .toList();
      Optional<ColumnReader<Column>> weighing =
          weights.map(name -> ColumnReader.of(Field.numeric(name), items.size()));
      input.read(Stream.<ColumnReader<?>>concat(readers.stream(), weighing.stream()).toList());
      List<Named<Clustering>> read = new ArrayList<>();
      List<String> leftOut = new ArrayList<>();
      for (ColumnReader<Optional<Clustering>> reader : readers) {
        reader
            .result()
            .get()
            .ifPresentOrElse(
                found -> read.add(new Named<>(reader.column(), found)),
                () -> leftOut.add(reader.column()));
      }
      if (!leftOut.isEmpty()) {
        String note = LabelColumns.leftOut(leftOut) + " (see 'Keep counts and identifiers')";
        OptionException.check(read.size() >= 2, note + ", and fewer than two clusterings are left");
        job.run().note(note);
      }

      // Results name a row only if it is in no cluster, and naming a million rows takes time.
      boolean singletons =
          read.stream()
              .map(Named::value)
              .anyMatch(
                  each -> each.unassignedCount() > each.unknownCount() || each.hasCluster(noise));
      Items named =
          singletons ? LabelColumns.items(input.dataset(List.of()).ids(), items.size()) : items;
      List<Named<Clustering>> clusterings =
          read.stream()
              .map(each -> new Named<>(each.name(), each.value().withItems(named)))
              .toList();
      ItemWeights itemWeights =
          weighing
              .map(
                  reader -> ItemWeights.of(named, ((NumericColumn) reader.result().get()).values()))
              .orElse(null);
      ComparisonResult<Clustering> result =
          ClusteringComparison.run(
              clusterings,
              options().withWeights(itemWeights),
              ClusteringComparison.Options.of(settings()),
              job.run());
      comparing.put(job, result, ClusteringComparisonReport.of(result));
    }

    private ComparisonOptions options() {
      return ComparisonOptions.of(settings(), Run.single());
    }

    /** The chosen columns and the reference, but never the weights. */
    private List<DataColumnSpec> clusterings(DataTableSpec spec) {
      ColumnChoice choice = new ClusterColumns();
      weights.ifPresent(name -> new ColumnChoice.Numeric().one(name, "weight column", spec));
      List<DataColumnSpec> chosen =
          Stream.concat(
                  choice.chosen(columns, spec).stream(),
                  reference.map(name -> choice.one(name, "reference column", spec)).stream())
              .distinct()
              .filter(column -> !column.getName().equals(weights.orElse(null)))
              .toList();
      OptionException.check(chosen.size() >= 2, "include two or more columns of clusters");
      return chosen;
    }
  }
}
