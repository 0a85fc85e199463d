package org.setwise.knime.clustering;

import java.util.List;
import java.util.stream.Stream;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.setwise.analysis.Dendrograms;
import org.setwise.clustering.Linkage;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.ReportView;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.Choices;
import org.setwise.options.Settings;
import org.setwise.report.DendrogramsReport;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;

/** The Dendrogram Builder node, over {@link Dendrograms}. */
public final class DendrogramBuilderNodeFactory extends DefaultNodeFactory {
  public DendrogramBuilderNodeFactory() {
    super(
        DefaultNode.create()
            .name("Dendrogram Builder")
            .icon("/icons/dendrogram-builder.png")
            .shortDescription("Clusters the rows by up to six linkages at once.")
            .fullDescription(
                """
                <p>Builds a tree of the rows by each chosen linkage. Leaves are named by row id.
                Pass the trees to the Dendrogram Comparison, or their cuts to the Clustering
                Comparison, to see how much the linkage matters.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable(
                            "Table", "The rows to cluster, or the matrix of their distances.")
                        .addOutputTable(
                            "Trees", "A row for each linkage, with its tree as Newick text.")
                        .addOutputTable(
                            "Merges",
                            "Each tree's merges, numbered as in R: -i is the i-th row, and k the result of step k.")
                        .addOutputTable(
                            "Clusters", "The table, with each row's cluster in each cut tree."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .addView(view -> ReportView.of(view, "Each dendrogram."))
            .nodeType(NodeType.Learner)
            .keywords("hierarchical clustering", "linkage", "Ward", "Newick"));
  }

  static final class Parameters extends SetwiseParameters {
    /** The engine's linkages. */
    static final class Linkages implements StringChoicesProvider {
      @Override
      public List<String> choices(NodeParametersInput input) {
        return Choices.words(Linkage.class);
      }
    }

    Linking rows = new Linking();

    @Widget(title = "Linkages", description = "One tree is built by each.")
    @ChoicesProvider(Linkages.class)
    String[] linkages =
        Settings.NONE.get(Dendrograms.Options.LINKAGES).stream()
            .map(Choices::word)
            .toArray(String[]::new);

    @Widget(
        title = "Clusters",
        description =
            "The number of clusters to cut each tree into. At 0 the third output is the table as it came.")
    int clusters = Settings.NONE.get(Dendrograms.Options.CLUSTERS);

    Parameters() {}

    Parameters(NodeParametersInput input) {
      rows = new Linking(input);
    }

    @Override
    protected Settings settings() {
      return rows.settings()
          .with(
              Dendrograms.Options.LINKAGES,
              Stream.of(linkages).map(word -> Choices.parse(Linkage.class, word)).toList())
          .with(Dendrograms.Options.CLUSTERS, clusters);
    }

    @Override
    protected void check() {
      options();
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      DataTableSpec spec = input.getInTableSpec(0);
      rows.features(spec);
      return List.of(
          Results.spec(Dendrograms.TREE_COLUMNS),
          Results.spec(Dendrograms.MERGE_COLUMNS),
          Results.appended(spec, cuts()));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      Dataset data = rows.features(input.spec()).read(input);
      Dendrograms.Result result = Dendrograms.run(data, options(), job.run());
      job.put(0, result.newick());
      job.put(1, result.merges());
      if (clusters == 0) {
        job.put(2, input.table());
      } else {
        job.append(2, input, cuts(), added -> added.accept(data, result.clusters()));
      }
      job.show(DendrogramsReport.of(result).html());
    }

    private Dendrograms.Options options() {
      return Dendrograms.Options.of(settings());
    }

    private List<ResultColumn> cuts() {
      return clusters == 0
          ? List.of()
          : Results.without(Dendrograms.clusterColumns(options()), "id");
    }
  }
}
