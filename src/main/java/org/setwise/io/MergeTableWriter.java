package org.setwise.io;

import java.io.IOException;
import java.io.Writer;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;
import org.setwise.run.InputException;

/** Writes a dendrogram, which is a binary tree with heights, as the merge table of scipy or R. */
public final class MergeTableWriter {
  private MergeTableWriter() {}

  /** Writes a linkage matrix for {@code numpy.loadtxt}. */
  public static void scipy(Tree tree, Writer out) throws IOException {
    requireDendrogram(tree);
    for (int node = tree.leafCount(); node < tree.nodeCount(); node++) {
      out.write(tree.child(node, 0) + " " + tree.child(node, 1) + " ");
      out.write(Numbers.full(tree.height(node)) + " " + tree.size(node) + "\n");
    }
  }

  /** Writes the {@code merge} and {@code height} of an {@code hclust}, for {@code read.csv}. */
  public static void hclust(Tree tree, Writer out) throws IOException {
    requireDendrogram(tree);
    out.write("first,second,height\n");
    for (int node = tree.leafCount(); node < tree.nodeCount(); node++) {
      out.write(hclustNumber(tree, tree.child(node, 0)) + ",");
      out.write(hclustNumber(tree, tree.child(node, 1)) + ",");
      out.write(Numbers.full(tree.height(node)) + "\n");
    }
  }

  /** Writes the names of a merge table's leaves, one a line. */
  public static void labels(Items leaves, Writer out) throws IOException {
    for (int leaf = 0; leaf < leaves.size(); leaf++) {
      String name = leaves.name(leaf);
      if (name.lines().count() != 1) {
        throw new InputException("the name of leaf " + (leaf + 1) + " is not one line of text");
      }
      boolean bare = name.equals(name.strip()) && !name.startsWith("\"");
      out.write((bare ? name : '"' + name.replace("\"", "\"\"") + '"') + "\n");
    }
  }

  /** R's number for a node: -i for the i-th leaf and k for the k-th merge, both from 1. */
  public static int hclustNumber(Tree tree, int node) {
    return tree.isLeaf(node) ? -(node + 1) : node - tree.leafCount() + 1;
  }

  private static void requireDendrogram(Tree tree) {
    for (int node = tree.leafCount(); node < tree.nodeCount(); node++) {
      if (tree.childCount(node) != 2 || !tree.hasHeights()) {
        throw new InputException(
            "a merge table holds only a binary tree with heights; write this tree as Newick");
      }
    }
  }
}
