package org.setwise.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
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
    return csv("data.csv", data);
  }

  Path csv(String name, Dataset data) {
    return csv(name, ResultTable.of(data.withClassLast()));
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

  /** Writes little-endian numbers, which numpy reads at once, over the last such file. */
  Path integers(IntStream numbers) throws IOException {
    int[] values = numbers.toArray();
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(values);
    return Files.write(folder.resolve("numbers.int32"), bytes.array());
  }

  Path doubles(DoubleStream numbers) throws IOException {
    double[] values = numbers.toArray();
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer().put(values);
    return Files.write(folder.resolve("numbers.float64"), bytes.array());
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
