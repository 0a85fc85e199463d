package org.setwise.knime.clustering;

import java.util.List;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.hypergraph.Chance;
import org.setwise.knime.Job;
import org.setwise.options.Settings;
import org.setwise.report.Page;
import org.setwise.table.ResultTable;

/** The settings and outputs that the comparisons of clusterings and of trees share. */
final class Comparing implements NodeParameters {
  @Widget(
      title = "List the matches",
      description =
          "Fills the second output, which has a row for each cluster or clade of each pair.",
      advanced = true)
  boolean listMatches = true;

  @Widget(
      title = "Permutations",
      description = "The number of shuffles in a test against chance; 0 for no test.",
      advanced = true)
  int permutations = Settings.NONE.get(Chance.PERMUTATIONS);

  @Widget(title = "Seed", description = "The seed of those shuffles.", advanced = true)
  long seed = Settings.NONE.get(ComparisonOptions.SEED);

  Settings settings() {
    return Settings.NONE.with(Chance.PERMUTATIONS, permutations).with(ComparisonOptions.SEED, seed);
  }

  void put(Job job, ComparisonResult<?> result, Page report) {
    job.put(0, result.distances());
    job.put(
        1, listMatches ? result.matches() : ResultTable.of(result.matches().columns(), List.of()));
    job.show(report.html());
  }
}
