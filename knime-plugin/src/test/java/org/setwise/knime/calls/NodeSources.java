package org.setwise.knime.calls;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The source text of a node's factory, and of the groups of parameters that it shares. */
final class NodeSources {
  private static final Path PLUGIN =
      Path.of(System.getProperty("setwise.root"), "knime-plugin/src/main/java/org/setwise/knime");

  private NodeSources() {}

  /**
   * The text, without comments or white space. A shared group is one that the factory constructs.
   */
  static String of(String node) throws IOException {
    Path factory = PLUGIN.resolve(node.replace('.', '/') + "NodeFactory.java");
    List<String> sources = new ArrayList<>(List.of(Files.readString(factory)));
    try (Stream<Path> siblings = Files.list(factory.getParent())) {
      for (Path file : siblings.toList()) {
        String name = file.getFileName().toString().replace(".java", "");
        if (sources.get(0).contains("new " + name + "(")) {
          sources.add(Files.readString(file));
        }
      }
    }
    return Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\\s")
        .matcher(String.join("\n", sources))
        .replaceAll("");
  }
}
