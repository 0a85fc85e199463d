package org.setwise.io;

import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;
import org.setwise.io.trees.NewickParser;
import org.setwise.io.trees.TextScanner;

/**
 * Writes a tree of any depth as Newick, with labels and branch lengths that read back exactly. It
 * is marked {@code [&R]} or {@code [&U]} where its shape would say otherwise.
 */
public final class NewickWriter {
  private NewickWriter() {}

  /** The tree's text, with its semicolon and without a line break. */
  public static String write(Tree tree) {
    StringBuilder text = new StringBuilder();
    if (tree.isRooted() != NewickParser.looksRooted(tree.childCount(tree.root()))) {
      text.append(tree.isRooted() ? "[&R] " : "[&U] ");
    }
    if (tree.nodeCount() == 1) {
      return node(tree, 0, text.append('(')).append(");").toString();
    }
    int[] childrenWritten = new int[tree.nodeCount()];
    int node = tree.root();
    while (node >= 0) {
      if (childrenWritten[node] < tree.childCount(node)) {
        text.append(childrenWritten[node] == 0 ? '(' : ',');
        int child = childrenWritten[node]++;
        node = tree.child(node, child);
      } else {
        node(tree, node, tree.isLeaf(node) ? text : text.append(')'));
        node = tree.parent(node);
      }
    }
    return text.append(';').toString();
  }

  private static StringBuilder node(Tree tree, int node, StringBuilder text) {
    String label = tree.label(node);
    boolean bare = label.chars().noneMatch(NewickWriter::needsQuotes);
    text.append(bare ? label : "'" + label.replace("'", "''") + "'");
    double length = tree.length(node);
    return Double.isNaN(length) ? text : text.append(':').append(Numbers.full(length));
  }

  private static boolean needsQuotes(int character) {
    return character < ' '
        || TextScanner.isSpace(character)
        || "()[]{}':;,=\\\"".indexOf(character) >= 0;
  }
}
