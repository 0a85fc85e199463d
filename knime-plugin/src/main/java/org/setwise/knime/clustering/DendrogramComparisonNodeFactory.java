package org.setwise.knime.clustering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.TreeComparison;
import org.setwise.hypergraph.ItemPolicy;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.TreeReader;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.ReportView;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.Settings;
import org.setwise.report.TreeComparisonReport;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.ResultTable;

/** The Dendrogram Comparison node, over {@link TreeComparison}. */
public final class DendrogramComparisonNodeFactory extends DefaultNodeFactory {
  public DendrogramComparisonNodeFactory() {
    super(
        DefaultNode.create()
            .name("Dendrogram Comparison")
            .icon("/icons/dendrogram-comparison.png")
            .shortDescription("Measures how far apart trees are, and shows which clades differ.")
            .fullDescription(
                """
                <p>Each row holds a tree as Newick text, such as the Dendrogram Builder
                gives. The clades of two trees are matched one to one, and the distance is the mean
                share of leaves in which matched clades differ. The Robinson-Foulds distance stands
                beside it.</p>
                <p>Unrooted trees, as most phylogeny programs write them, are compared by their
                splits. A pair that shares too few leaves to differ has a missing distance.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(
                ports ->
                    ports
                        .addInputTable("Trees", "A tree in each row.")
                        .addOutputTable("Distances", "A row for each pair of trees.")
                        .addOutputTable("Matches", "Each clade with its match in the other tree."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .addView(
                view ->
                    ReportView.of(
                        view,
                        "The distances, and a tanglegram of the pair that is farthest apart."))
            .nodeType(NodeType.Other)
            .keywords("Newick", "tanglegram", "Robinson-Foulds", "phylogeny", "tree distance"));
  }

  static final class Parameters extends SetwiseParameters {
    @Widget(title = "Newick column", description = "The trees. A missing cell is skipped.")
    @ChoicesProvider(ColumnChoice.Strings.class)
    String newickColumn = "";

    @Widget(
        title = "Name column",
        description = "What results call each tree; otherwise its row id.")
    @ChoicesProvider(ColumnChoice.Usable.class)
    Optional<String> nameColumn = Optional.empty();

    @Widget(
        title = "Reference",
        description =
            "The name of the tree that all others are compared with, in place of every pair.")
    Optional<String> reference = Optional.empty();

    @Widget(
        title = "Leaves",
        description =
            "What to do when two trees have different leaves: insist on the <i>same</i>, prune to those in <i>common</i>, or take <i>all</i>.")
    @ValueSwitchWidget
    ItemPolicy leaves = Settings.NONE.get(ItemPolicy.OPTION);

    @Widget(
        title = "Rooting",
        description =
            "Whether the roots count. With <i>auto</i> they do, unless a tree is marked [&amp;U], or is unmarked and has three branches at its root.")
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    TreeComparison.Rooting rooting = TreeComparison.Options.DEFAULTS.rooting();

    @Widget(
        title = "Outgroup",
        description = "A leaf at which every tree is rooted first; empty for none.")
    @Migrate(loadDefaultIfAbsent = true)
    String outgroup = "";

    Comparing comparing = new Comparing();

    Parameters() {}

    Parameters(NodeParametersInput input) {
      List<String> strings = new ColumnChoice.Strings().names(input);
      if (!strings.isEmpty()) {
        newickColumn =
            strings.stream()
                .filter("newick"::equalsIgnoreCase)
                .findFirst()
                .orElse(strings.get(strings.size() - 1));
        nameColumn = strings.stream().filter(name -> !name.equals(newickColumn)).findFirst();
      }
    }

    @Override
    protected Settings settings() {
      return comparing
          .settings()
          .with(ComparisonOptions.REFERENCE, reference.orElse(null))
          .with(ItemPolicy.OPTION, leaves)
          .with(TreeComparison.Options.ROOTED, rooting == TreeComparison.Rooting.ROOTED)
          .with(TreeComparison.Options.UNROOTED, rooting == TreeComparison.Rooting.UNROOTED)
          .with(TreeComparison.Options.OUTGROUP, outgroup.isEmpty() ? null : outgroup);
    }

    @Override
    protected void check() {
      options();
      TreeComparison.Options.of(settings());
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      DataTableSpec spec = input.getInTableSpec(0);
      new ColumnChoice.Strings().one(newickColumn, "Newick column", spec);
      nameColumn.ifPresent(name -> new ColumnChoice.Usable().one(name, "name column", spec));
      return List.of(
          Results.spec(TreeComparison.columns(options())),
          Results.spec(TreeComparison.MATCH_COLUMNS));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      if (input.rows() == 0) {
        job.put(0, ResultTable.of(TreeComparison.columns(options()), List.of()));
        job.put(1, ResultTable.of(TreeComparison.MATCH_COLUMNS, List.of()));
        return;
      }
      ComparisonResult<Tree> result =
          TreeComparison.run(
              trees(input), options(), TreeComparison.Options.of(settings()), job.run());
      comparing.put(job, result, TreeComparisonReport.of(result));
    }

    private ComparisonOptions options() {
      return ComparisonOptions.of(settings(), Run.single());
    }

    private List<Named<Tree>> trees(Input input) {
      Dataset rows =
          input.dataset(
              Stream.concat(Stream.of(newickColumn), nameColumn.stream())
                  .map(Field::text)
                  .toList());
      List<Named<Tree>> trees = new ArrayList<>();
      List<String> skipped = new ArrayList<>();
      for (int row = 0; row < rows.rows(); row++) {
        String newick = rows.features().column(0).text(row);
        String name = nameColumn.isPresent() ? rows.features().column(1).text(row) : null;
        if (newick == null) {
          skipped.add(rows.id(row));
        } else {
          trees.addAll(TreeReader.parse(newick, name == null ? rows.id(row) : name, input.run()));
        }
      }
      if (!skipped.isEmpty()) {
        input
            .run()
            .note(
                "rows skipped because they have no tree: "
                    + skipped.size()
                    + ", first '"
                    + skipped.get(0)
                    + "'");
      }
      return trees;
    }
  }
}
