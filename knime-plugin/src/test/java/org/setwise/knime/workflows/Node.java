package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.context.ModifiableNodeCreationConfiguration;
import org.knime.core.node.context.ports.ExtendablePortGroup;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.workflow.AnnotationData;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeMessage;
import org.knime.core.node.workflow.NodeUIInformation;
import org.knime.core.node.workflow.WorkflowManager;
import org.knime.core.webui.node.DataServiceManager;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.view.NodeViewManager;

/** A node of a {@link Workflow}. Ports count from 0, leaving out KNIME's flow variable port. */
record Node(NativeNodeContainer container) {
  static final ObjectMapper JSON = new ObjectMapper();

  /** An output port. */
  record Port(Node node, int index) {}

  Port port(int index) {
    return new Port(this, index);
  }

  Node connect(int port, Port source) {
    manager()
        .addConnection(
            source.node().container().getID(), source.index() + 1, container.getID(), port + 1);
    return this;
  }

  /** Places the node on the canvas's grid, with a caption. */
  Node at(int column, int row, String caption) {
    container.setUIInformation(
        NodeUIInformation.builder()
            .setNodeLocation(100 + 260 * column, 60 + 160 * row, -1, -1)
            .build());
    AnnotationData annotation = container.getNodeAnnotation().getData().clone();
    annotation.setText(caption);
    container.getNodeAnnotation().copyFrom(annotation, true);
    return this;
  }

  /** Adds the optional input table of this name as the last port, and connects it. */
  Node withOptionalInput(String group, Port source) {
    ModifiableNodeCreationConfiguration ports =
        container.getNode().getCopyOfCreationConfig().orElseThrow();
    ((ExtendablePortGroup) ports.getPortConfig().orElseThrow().getGroup(group))
        .addPort(BufferedDataTable.TYPE);
    WorkflowManager manager = manager();
    manager.replaceNode(container.getID(), ports);
    Node replaced = new Node((NativeNodeContainer) manager.getNodeContainer(container.getID()));
    return replaced.connect(replaced.container().getNrInPorts() - 2, source);
  }

  /** What the dialog is opened with: its data, its schema and its layout. */
  JsonNode dialog() throws JsonProcessingException {
    DataServiceManager<NodeWrapper> service =
        NodeDialogManager.getInstance().getDataServiceManager();
    JsonNode answer = JSON.readTree(service.callInitialDataService(NodeWrapper.of(container)));
    assertThat(answer.has("result")).as(answer.toString()).isTrue();
    return answer.get("result");
  }

  JsonNode setting(String name) throws JsonProcessingException {
    return dialog().at("/data/model/" + name);
  }

  /** Changes a setting through the dialog and presses OK. */
  Node set(String name, Object value) throws JsonProcessingException {
    assertThat(refusal(name, value)).isEmpty();
    return this;
  }

  /** Sets a column filter to just these columns. */
  Node include(String filter, String... columns) throws JsonProcessingException {
    ObjectNode value = (ObjectNode) setting(filter);
    value.set(
        "manualFilter",
        JSON.valueToTree(
            Map.of(
                "manuallySelected",
                columns,
                "manuallyDeselected",
                List.of(),
                "includeUnknownColumns",
                false)));
    return set(filter, value);
  }

  /** The error that the dialog shows when this setting is applied, or nothing. */
  String refusal(String name, Object value) throws JsonProcessingException {
    JsonNode dialog = dialog();
    String scope = "#/properties/" + ("model/" + name).replace("/", "/properties/");
    assertThat(dialog.get("ui_schema").findValuesAsText("scope")).contains(scope);
    JsonPointer path = JsonPointer.compile("/data/model/" + name);
    ((ObjectNode) dialog.at(path.head()))
        .set(path.last().getMatchingProperty(), JSON.valueToTree(value));
    Map<String, Object> applied =
        Map.of("data", dialog.get("data"), "flowVariableSettings", Map.of());
    DataServiceManager<NodeWrapper> service =
        NodeDialogManager.getInstance().getDataServiceManager();
    JsonNode answer =
        JSON.readTree(
            service.callApplyDataService(
                NodeWrapper.of(container), JSON.writeValueAsString(applied)));
    return answer.get("isApplied").asBoolean() ? "" : answer.get("error").asText();
  }

  /** Executes the node, and expects each table to have the columns that configuring promised. */
  Node execute() {
    List<PortObjectSpec> promised = new ArrayList<>();
    for (int port = 1; port < container.getNrOutPorts(); port++) {
      promised.add(container.getOutPort(port).getPortObjectSpec());
    }
    start();
    await();
    assertThat(isExecuted()).as("%s: %s", container.getName(), message()).isTrue();
    for (int port = 0; port < promised.size(); port++) {
      if (promised.get(port) instanceof DataTableSpec spec) {
        assertThat(spec.equalStructure(spec(port))).as("%s is %s", spec(port), spec).isTrue();
      }
    }
    return this;
  }

  /** Executes the node, expects it to fail, and gives the error. */
  String failure() {
    start();
    await();
    assertThat(container.getNodeMessage().getMessageType())
        .as(message())
        .isEqualTo(NodeMessage.Type.ERROR);
    return message();
  }

  void start() {
    manager().executeUpToHere(container.getID());
  }

  void await() {
    try {
      assertThat(manager().waitWhileInExecution(2, TimeUnit.MINUTES)).isTrue();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  String message() {
    return container.getNodeMessage().getMessage();
  }

  boolean isReady() {
    return container.getNodeContainerState().isConfigured();
  }

  boolean isExecuted() {
    return container.getNodeContainerState().isExecuted();
  }

  DataTableSpec spec(int port) {
    return (DataTableSpec) container.getOutPort(port + 1).getPortObjectSpec();
  }

  Rows rows(int port) {
    return Rows.of((BufferedDataTable) container.getOutPort(port + 1).getPortObject());
  }

  /** Every output table. */
  List<Rows> tables() {
    List<Rows> tables = new ArrayList<>();
    for (int port = 1; port < container.getNrOutPorts(); port++) {
      if (container.getOutPort(port).getPortObject() instanceof BufferedDataTable table) {
        tables.add(Rows.of(table));
      }
    }
    return tables;
  }

  /** The HTML that the view's page is given. */
  String report() throws JsonProcessingException {
    DataServiceManager<NodeWrapper> service = NodeViewManager.getInstance().getDataServiceManager();
    String answer = service.callInitialDataService(NodeWrapper.of(container));
    service.deactivateDataServices(NodeWrapper.of(container));
    return JSON.readTree(answer).get("result").asText();
  }

  private WorkflowManager manager() {
    return container.getParent();
  }
}
