package org.setwise.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.MergeTableWriter;
import org.setwise.io.NewickWriter;
import org.setwise.io.OutputFile;

/** A folder of dendrograms, each as Newick and as scipy's and R's merge tables. */
record TreeFolder(Path folder) {
  private static final String NEWICK = ".nwk";
  private static final String SCIPY = ".scipy.txt";
  private static final String HCLUST = ".hclust.csv";
  private static final String LABELS = "labels.txt";

  /** The files that trees of these names are written to. */
  List<Path> files(List<String> trees) {
    Stream<String> ofTrees =
        trees.stream().flatMap(name -> Stream.of(name + NEWICK, name + SCIPY, name + HCLUST));
    return Stream.concat(ofTrees, Stream.of(LABELS)).map(folder::resolve).toList();
  }

  /** Writes trees that have the same leaves. */
  void write(List<Named<Tree>> trees) {
    OutputFile.makeFolder(folder);
    for (Named<Tree> named : trees) {
      Tree tree = named.value();
      write(named.name() + NEWICK, out -> out.write(NewickWriter.write(tree) + "\n"));
      write(named.name() + SCIPY, out -> MergeTableWriter.scipy(tree, out));
      write(named.name() + HCLUST, out -> MergeTableWriter.hclust(tree, out));
    }
    Items leaves = trees.get(0).value().items();
    write(LABELS, out -> MergeTableWriter.labels(leaves, out));
  }

  private void write(String name, OutputFile.Content content) {
    OutputFile.write(folder.resolve(name), content);
  }
}
