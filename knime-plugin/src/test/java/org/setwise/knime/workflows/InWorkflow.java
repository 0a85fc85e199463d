package org.setwise.knime.workflows;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a new workflow. */
abstract class InWorkflow {
  Workflow workflow;

  @BeforeEach
  final void open() throws Exception {
    workflow = Workflow.create();
  }

  @AfterEach
  final void close() {
    workflow.close();
  }

  /** A file of the examples folder, as KNIME's CSV Reader would give it. */
  final Node.Port example(String file) throws IOException {
    return workflow.table(Files.readString(Workflow.EXAMPLES.resolve(file)));
  }
}
