package org.setwise;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** A program that a test ran to its end, and what it printed. */
public record Program(int status, String out, String err) {
  private static final int MINUTES = 3;

  /** The launcher of the Java that runs the tests. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  public static Program run(ProcessBuilder command) throws IOException, InterruptedException {
    Path out = Files.createTempFile("setwise", ".out");
    Path err = Files.createTempFile("setwise", ".err");
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      assertThat(process.waitFor(MINUTES, TimeUnit.MINUTES))
          .as("%s ends", command.command())
          .isTrue();
      return new Program(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }
}
