package org.setwise.knime.workflows;

import java.nio.file.Path;
import org.setwise.options.Choices;

/** Builds the example workflows, which between them hold every node. */
enum Examples {
  CLUSTERING_COMPARISON {
    @Override
    void build(Workflow flow) throws Exception {
      Node animals = data(flow, "ANIMALS").at(0, 0, "Four ways to group animals");
      flow.add("clustering.ClusteringComparison", animals.port(0))
          .at(1, 0, "Which groupings agree?\nOpen the view");
      Node cafes = data(flow, "CAFES").at(0, 2, "Thirty cafes");
      Node trees =
          flow.add("clustering.DendrogramBuilder", cafes.port(0))
              .set("rows/standardise", true)
              .set("clusters", 4)
              .at(1, 1, "Six linkages,\neach cut into four");
      flow.add("clustering.DendrogramComparison", trees.port(0))
          .at(2, 1, "How much do the trees differ?");
      flow.add("clustering.ClusteringComparison", trees.port(2))
          .at(2, 2, "How much do the cuts differ?");
      flow.add("clustering.ClusterStability", cafes.port(0))
          .set("rows/standardise", true)
          .set("clusters", 4)
          .at(1, 3, "Which clusters can be trusted?");
    }
  },
  ROUGH_SETS {
    @Override
    void build(Workflow flow) throws Exception {
      Node.Port loans = data(flow, "LOANS").at(0, 1, "Loans, with gaps").port(0);
      flow.add("rough.Granulation", loans).at(1, 0, "Which loans are alike?");
      flow.add("rough.Approximation", loans).at(1, 1, "Whose outcome is certain?\nOpen the view");
      flow.add("rough.Reduct", loans).at(1, 2, "Which columns matter?");
      flow.add("rough.Query", loans)
          .set("query", "income > 80000 and history = good")
          .set("question", "POSSIBLY")
          .at(1, 3, "Who may match?");
      Node notes = data(flow, "NOTES").at(0, 4, "Short notes");
      flow.add("rough.GranuleSearch", notes.port(0))
          .set("query", "why is my bread dense?")
          .at(1, 4, "Also finds notes in other words");
    }
  },
  RULES {
    @Override
    void build(Workflow flow) throws Exception {
      Node.Port loans = data(flow, "LOANS").at(0, 1, "Loans, with gaps").port(0);
      Node learner =
          flow.add("rules.RuleLearner", loans).at(1, 0, "The second port lists the rules");
      flow.add("rules.RulePredictor", learner.port(0), loans)
          .set("explain", true)
          .at(2, 1, "Explains the training rows.\nTo measure accuracy, give it other rows");
      flow.add("rules.MultisetNeighbours", loans)
          .set("neighbours", 3)
          .at(1, 2, "Each loan's nearest three");
    }
  };

  /** The folder of the workflow of all three, which one JVM saves and the next loads. */
  static final Path SAVED = Workflow.SCRATCH.resolve("all-nodes");

  abstract void build(Workflow flow) throws Exception;

  static void buildAll(Workflow flow) throws Exception {
    for (Examples example : values()) {
      example.build(flow);
    }
  }

  String title() {
    return Choices.word(this);
  }

  private static Node data(Workflow flow, String table) throws Exception {
    return flow.add("ExampleData").set("example", table);
  }
}
