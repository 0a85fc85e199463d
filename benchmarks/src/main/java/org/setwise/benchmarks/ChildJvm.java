package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A main class run in a JVM of its own, on this one's class path: the way to hold it to a heap. */
record ChildJvm(int status, String output) {
  /** Runs to the end, with a heap such as "256m". Standard error is passed on. */
  static ChildJvm run(String heap, Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    Process child =
        command(heap, main, arguments).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8).strip();
    return new ChildJvm(child.waitFor(), output);
  }

  static ProcessBuilder command(String heap, Class<?> main, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx" + heap, "-cp", System.getProperty("java.class.path")));
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith("setwise.") || name.startsWith("com.github.fommil.")) {
        command.add("-D" + name + "=" + System.getProperty(name));
      }
    }
    command.add(main.getName());
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  boolean succeeded() {
    return status == 0;
  }
}
