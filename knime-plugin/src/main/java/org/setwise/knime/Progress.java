package org.setwise.knime;

import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionMonitor;
import org.setwise.options.OptionNames;
import org.setwise.run.Run;

/** Shows the engine's progress on the node, and tells the engine when the user cancels. */
record Progress(ExecutionMonitor monitor) implements Run.Listener {
  @Override
  public void progress(String stage, long done, long total) {
    monitor.setProgress(total <= 0 ? 0 : (double) done / total, stage);
  }

  @Override
  public OptionNames optionNames() {
    return DialogTitles.INSTANCE;
  }

  @Override
  public boolean cancelled() {
    try {
      monitor.checkCanceled();
      return false;
    } catch (CanceledExecutionException e) {
      return true;
    }
  }
}
