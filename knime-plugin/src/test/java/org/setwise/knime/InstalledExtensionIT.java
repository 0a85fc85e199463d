package org.setwise.knime;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Installs the update site into a copy of KNIME, as a user would, and runs the tests of the package
 * {@code workflows} inside it. KNIME's classes work nowhere else.
 */
final class InstalledExtensionIT {
  private static Installation knime;

  @BeforeAll
  static void install() throws IOException, InterruptedException {
    Path zip = Path.of(System.getProperty("knime.zip"));
    knime =
        new Installation(
            Path.of(System.getProperty("installed.home")), zip.resolveSibling("installed"));
    knime.install(zip, "org.setwise.knime.feature");
    knime.addTests(zip.resolveSibling("test-classes"));
  }

  @Test
  void nodesRunAndTheirWorkflowRunsAgainInANewJvm() throws IOException, InterruptedException {
    runInKnime("*Test");
    runInKnime("ReloadedWorkflow");
  }

  @Test
  @EnabledIfSystemProperty(named = "knime.benchmark", matches = "true")
  void benchmark() throws IOException, InterruptedException {
    runInKnime("NodeTimes");
  }

  private static void runInKnime(String classes) throws IOException, InterruptedException {
    knime.run("org.setwise.knime.tests.run", classes);
  }
}
