package org.setwise.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hands numbers to a Python script in a temporary file that numpy reads at once. */
final class IntegerFile {
  private IntegerFile() {}

  /** Runs the script with the file as its first argument. */
  static Map<String, Double> passTo(String script, IntStream numbers, Object... arguments)
      throws IOException, InterruptedException {
    int[] values = numbers.toArray();
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(values);
    Path file = Files.write(Files.createTempFile("setwise", ".int32"), bytes.array());
    try {
      return PeerScript.run(script, Stream.concat(Stream.of(file), Stream.of(arguments)).toArray());
    } finally {
      Files.delete(file);
    }
  }
}
