package org.setwise.knime;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultModel.ConfigureOutput;
import org.knime.node.DefaultModel.ExecuteInput;
import org.knime.node.DefaultModel.ExecuteOutput;
import org.knime.node.DefaultModel.RequireModelParameters;
import org.knime.node.parameters.NodeParameters;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.run.InputException;

/**
 * The fields of a node's dialog, and what the node does with them. Subclasses throw the engine's
 * exceptions; here those become KNIME's.
 *
 * <p>Each option of the node's task is a field with the option's title and default, which {@link
 * #settings} gives to the engine.
 *
 * <p>Saved workflows and flow variables name the fields, so a field is never renamed, and a new one
 * needs {@link org.knime.node.parameters.migration.Migrate}.
 */
public abstract class SetwiseParameters implements NodeParameters {
  private static final int FORMAT_VERSION = 1;

  int formatVersion = FORMAT_VERSION;

  /** The model of a node with these settings. */
  public static DefaultModel model(
      RequireModelParameters model, Class<? extends SetwiseParameters> type) {
    return model
        .parametersClass(type)
        .configure(SetwiseParameters::configure)
        .execute(SetwiseParameters::execute);
  }

  /** The fields as the engine's options. */
  protected Settings settings() {
    return Settings.NONE;
  }

  /** Throws an {@link OptionException} for a setting that is wrong whatever the input. */
  protected void check() {}

  /** Checks the settings against the input columns, and gives the spec of each output port. */
  protected abstract List<? extends @Nullable PortObjectSpec> outputs(ConfigureInput input);

  /** Reads the inputs, runs the engine and fills the output ports. */
  protected abstract void run(Job job);

  @Override
  public final void validate() throws InvalidSettingsException {
    if (formatVersion > FORMAT_VERSION) {
      throw new InvalidSettingsException("These settings need a later release of Setwise.");
    }
    try {
      check();
    } catch (InputException e) {
      throw new InvalidSettingsException(worded(e), e);
    }
  }

  private static void configure(ConfigureInput input, ConfigureOutput output)
      throws InvalidSettingsException {
    try {
      output.setOutSpecs(
          input.<SetwiseParameters>getParameters().outputs(input).toArray(PortObjectSpec[]::new));
    } catch (InputException e) {
      throw new InvalidSettingsException(worded(e), e);
    }
  }

  private static void execute(ExecuteInput input, ExecuteOutput output)
      throws CanceledExecutionException, KNIMEException {
    Job job = new Job(input, output);
    try {
      input.<SetwiseParameters>getParameters().run(job);
    } catch (InputException e) {
      throw new KNIMEException(worded(e), e);
    } catch (CancellationException e) {
      throw new CanceledExecutionException();
    }
    List<String> notes = job.run().notes();
    if (!notes.isEmpty()) {
      output.setWarningMessage(String.join("\n", notes));
    }
  }

  private static String worded(InputException error) {
    return error.message().text(DialogTitles.INSTANCE);
  }
}
