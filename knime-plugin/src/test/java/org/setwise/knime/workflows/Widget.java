package org.setwise.knime.workflows;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A setting in a dialog's schema.
 *
 * @param path what {@link Node#set} calls it; for a field of a list's entries, that of the list
 */
record Widget(String path, JsonNode schema) {
  /** The widgets of a node that have this title. */
  static List<Widget> titled(String title, Node node) throws JsonProcessingException {
    List<Widget> found = new ArrayList<>();
    new Widget("", node.dialog().at("/schema/properties/model")).collect(title, found);
    return found;
  }

  String type() {
    return schema.path("type").asText();
  }

  /** The names of the constants to choose among, if the schema lists any. */
  List<String> constants() {
    return schema.path("oneOf").findValuesAsText("const");
  }

  private void collect(String title, List<Widget> found) {
    for (Map.Entry<String, JsonNode> field : schema.path("properties").properties()) {
      String name = (path.isEmpty() ? "" : path + "/") + field.getKey();
      Widget inner = new Widget(name, field.getValue());
      if (inner.holds(title)) {
        found.add(inner);
      }
      inner.collect(title, found);
    }
  }

  private boolean holds(String title) {
    return schema.path("title").asText().equals(title)
        || schema.at("/items/properties").findValuesAsText("title").contains(title);
  }
}
