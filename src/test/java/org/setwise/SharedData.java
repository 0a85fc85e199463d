package org.setwise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Where tests find files: the public data sets, which are not in the project, and its own. */
public final class SharedData {
  private SharedData() {}

  /**
   * A file or folder under the property {@code setwise.data}, such as "tables/vote.arff". The test
   * is skipped without the property, and fails if the file is absent.
   */
  public static Path file(String name) {
    String folder = System.getProperty("setwise.data", "");
    assumeTrue(!folder.isEmpty(), "the property setwise.data is not set");
    Path file = project(folder).resolve(name).normalize();
    assertThat(file).exists();
    return file;
  }

  /** A path from the project's root, such as "examples/students.csv". */
  public static Path project(String name) {
    return Path.of(System.getProperty("setwise.root", "")).toAbsolutePath().resolve(name);
  }
}
