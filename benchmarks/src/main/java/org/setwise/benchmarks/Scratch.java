package org.setwise.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.setwise.hypergraph.Tree;
import org.setwise.io.NewickWriter;
import org.setwise.io.OutputFile;
import org.setwise.io.ResultWriter;
import org.setwise.table.Dataset;
import org.setwise.table.ResultTable;

/** A temporary folder of inputs, deleted on closing. */
record Scratch(Path folder) implements AutoCloseable {
  static Scratch create() throws IOException {
    return new Scratch(Files.createTempDirectory("setwise"));
  }

  /** Writes the features and any class as CSV, over the last such file. */
  Path csv(Dataset data) {
    return csv("data.csv", ResultTable.of(data.withClassLast()));
  }

  Path csv(String name, ResultTable cells) {
    Path file = folder.resolve(name);
    OutputFile.write(file, out -> ResultWriter.separated(cells, ',', out));
    return file;
  }

  /** Writes trees as Newick, over the last such file. */
  Path newick(List<Tree> trees) throws IOException {
    return Files.write(
        folder.resolve("trees.nwk"), trees.stream().map(NewickWriter::write).toList());
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }
}
