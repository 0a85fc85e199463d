package org.setwise.knime.clustering;

import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.setwise.analysis.ClusterStability;
import org.setwise.clustering.Bootstrap;
import org.setwise.clustering.Linkage;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.ReportView;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.Settings;
import org.setwise.report.StabilityReport;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;

/** The Cluster Stability node, over {@link ClusterStability}. */
public final class ClusterStabilityNodeFactory extends DefaultNodeFactory {
  public ClusterStabilityNodeFactory() {
    super(
        DefaultNode.create()
            .name("Cluster Stability")
            .icon("/icons/cluster-stability.png")
            .shortDescription("Tells which clusters can be trusted.")
            .fullDescription(
                """
                <p>Cuts a dendrogram into clusters, then clusters many bootstrap resamples of the
                rows in the same way. A cluster's stability is its mean Jaccard similarity to the
                most similar cluster of each resample: near 1 it is found every time, and below one
                half it dissolves. A resample that draws none of its rows counts as 0, so a lone outlier
                gets about 0.63.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable(
                            "Table", "The rows to cluster, or the matrix of their distances.")
                        .addOutputTable("Stability", "A row for each cluster.")
                        .addOutputTable(
                            "Clusters",
                            "The table, with each row's cluster and that cluster's stability."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .addView(view -> ReportView.of(view, "Each cluster's stability."))
            .nodeType(NodeType.Other)
            .keywords("bootstrap", "Jaccard", "resampling", "hierarchical clustering"));
  }

  static final class Parameters extends SetwiseParameters {
    private static final List<ResultColumn> ADDED =
        Results.without(ClusterStability.MEMBER_COLUMNS, "id");

    Linking rows = new Linking();

    @Widget(title = "Linkage", description = "How the tree is built.")
    Linkage linkage = Settings.NONE.get(ClusterStability.Options.LINKAGE);

    @Widget(title = "Clusters", description = "The number of clusters to cut the tree into.")
    int clusters = Settings.NONE.get(ClusterStability.Options.CLUSTERS);

    @Widget(title = "Resamples", description = "How often the rows are drawn and clustered again.")
    int resamples = Settings.NONE.get(Bootstrap.RESAMPLES);

    @Widget(title = "Seed", description = "The seed of those draws.", advanced = true)
    long seed = Settings.NONE.get(Bootstrap.SEED);

    Parameters() {}

    Parameters(NodeParametersInput input) {
      rows = new Linking(input);
    }

    @Override
    protected Settings settings() {
      return rows.settings()
          .with(ClusterStability.Options.LINKAGE, linkage)
          .with(ClusterStability.Options.CLUSTERS, clusters)
          .with(Bootstrap.RESAMPLES, resamples)
          .with(Bootstrap.SEED, seed);
    }

    @Override
    protected void check() {
      options();
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      DataTableSpec spec = input.getInTableSpec(0);
      rows.features(spec);
      return List.of(Results.spec(ClusterStability.COLUMNS), Results.appended(spec, ADDED));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      Dataset data = rows.features(input.spec()).read(input);
      ClusterStability.Result result = ClusterStability.run(data, options(), job.run());
      job.put(0, result.table());
      job.append(1, input, ADDED, added -> added.accept(data, result.members()));
      job.show(StabilityReport.of(result).html());
    }

    private ClusterStability.Options options() {
      return ClusterStability.Options.of(settings());
    }
  }
}
