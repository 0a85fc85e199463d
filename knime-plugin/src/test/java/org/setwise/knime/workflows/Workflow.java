package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.extension.NodeFactoryProvider;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.WorkflowCreationHelper;
import org.knime.core.node.workflow.WorkflowLoadHelper;
import org.knime.core.node.workflow.WorkflowManager;
import org.knime.core.node.workflow.WorkflowPersistor.LoadResultEntry.LoadResultEntryType;
import org.knime.core.node.workflow.WorkflowPersistor.WorkflowLoadResult;
import org.knime.core.node.workflow.contextv2.WorkflowContextV2;
import org.knime.core.util.LoadVersion;
import org.knime.core.util.Version;
import org.knime.core.webui.node.view.NodeViewManager;

/** A workflow in KNIME's workflow manager, built as a user builds one. */
record Workflow(WorkflowManager manager, Path folder) implements AutoCloseable {
  static final Path SCRATCH = Path.of(System.getProperty("setwise.scratch"));
  static final Path EXAMPLES = Path.of(System.getProperty("setwise.root"), "examples");

  static Workflow create() throws Exception {
    return create(Files.createTempDirectory(SCRATCH, "workflow"));
  }

  static Workflow create(Path folder) throws Exception {
    Files.createDirectories(folder);
    WorkflowCreationHelper creation =
        new WorkflowCreationHelper(WorkflowContextV2.forTemporaryWorkflow(folder, null));
    return new Workflow(
        WorkflowManager.ROOT.createAndAddProject(folder.getFileName().toString(), creation),
        folder);
  }

  /**
   * Loads a saved workflow, and expects not even a warning. It may come from a later build of KNIME
   * than this one, where a user would press "Load Anyway".
   */
  static Workflow load(Path folder) throws Exception {
    WorkflowLoadHelper helper =
        new WorkflowLoadHelper(WorkflowContextV2.forTemporaryWorkflow(folder, null)) {
          @Override
          public UnknownKNIMEVersionLoadPolicy getUnknownKNIMEVersionLoadPolicy(
              LoadVersion format, Version savedBy, boolean isNightly) {
            return UnknownKNIMEVersionLoadPolicy.Try;
          }
        };
    WorkflowLoadResult result =
        WorkflowManager.loadProject(folder.toFile(), new ExecutionMonitor(), helper);
    assertThat(result.getType())
        .as(result.getFilteredError("", LoadResultEntryType.Warning))
        .isEqualTo(LoadResultEntryType.Ok);
    return new Workflow(result.getWorkflowManager(), folder);
  }

  /** Adds the node that plugin.xml registers as {@code org.setwise.knime.NAMENodeFactory}. */
  Node add(String name, Node.Port... inputs) throws Exception {
    return add(
        NodeFactoryProvider.getInstance()
            .getNodeFactory("org.setwise.knime." + name + "NodeFactory")
            .orElseThrow(),
        inputs);
  }

  /** Adds a node that gives this table. */
  Node.Port table(DataTableSpec spec, Iterable<? extends DataRow> rows) {
    return add(TestNode.source(spec, rows)).port(0);
  }

  /** Adds a node that gives the table of this CSV text. */
  Node.Port table(String csv) {
    CsvTable table = CsvTable.parse(csv);
    return table(table.spec(), table.rows());
  }

  List<Node> nodes() {
    return manager.getNodeContainers().stream()
        .map(node -> new Node((NativeNodeContainer) node))
        .toList();
  }

  Workflow execute() {
    manager.executeAllAndWaitUntilDone();
    nodes().forEach(node -> assertThat(node.isExecuted()).as(node.message()).isTrue());
    return this;
  }

  /** Resets the nodes that feed no other. */
  Workflow resetLastNodes() {
    nodes().stream()
        .map(node -> node.container().getID())
        .filter(id -> manager.getOutgoingConnectionsFor(id).isEmpty())
        .forEach(manager::resetAndConfigureNode);
    return this;
  }

  List<Rows> tables() {
    return nodes().stream().flatMap(node -> node.tables().stream()).toList();
  }

  List<String> reports() throws IOException {
    List<String> reports = new ArrayList<>();
    for (Node node : nodes()) {
      if (NodeViewManager.hasNodeView(node.container())) {
        reports.add(node.report());
      }
    }
    return reports;
  }

  void save() throws Exception {
    manager.save(folder.toFile(), new ExecutionMonitor(), true);
  }

  @Override
  public void close() {
    manager.shutdown();
    WorkflowManager.ROOT.removeProject(manager.getID());
  }

  Node add(NodeFactory<?> factory, Node.Port... inputs) {
    NodeContainer container = manager.getNodeContainer(manager.createAndAddNode(factory));
    Node node = new Node((NativeNodeContainer) container);
    for (int port = 0; port < inputs.length; port++) {
      node.connect(port, inputs[port]);
    }
    return node;
  }
}
