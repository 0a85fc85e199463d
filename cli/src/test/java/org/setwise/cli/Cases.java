package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.SharedData;

/** The small files, each of a kind that people have, that the tests run commands on. */
final class Cases {
  private Cases() {}

  static Path file(String name) {
    return SharedData.project("cli/src/test/resources/cases/" + name);
  }
}
