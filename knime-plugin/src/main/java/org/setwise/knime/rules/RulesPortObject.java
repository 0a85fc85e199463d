package org.setwise.knime.rules;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import javax.swing.JComponent;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortObjectZipInputStream;
import org.knime.core.node.port.PortObjectZipOutputStream;
import org.knime.core.node.port.PortType;
import org.knime.core.node.port.PortTypeRegistry;
import org.setwise.rules.ModelFile;
import org.setwise.rules.RuleModel;
import org.setwise.run.InputException;

/** A rule model on its way from a learner to a predictor. */
public final class RulesPortObject implements PortObject {
  /** Saves the model with a workflow as the engine's model file, which has a format version. */
  public static final class Serializer extends PortObjectSerializer<RulesPortObject> {
    @Override
    public void savePortObject(
        RulesPortObject port, PortObjectZipOutputStream out, ExecutionMonitor monitor)
        throws IOException {
      out.putNextEntry(new ZipEntry("model.json"));
      out.write(ModelFile.toJson(port.model).getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public RulesPortObject loadPortObject(
        PortObjectZipInputStream in, PortObjectSpec spec, ExecutionMonitor monitor)
        throws IOException {
      in.getNextEntry();
      try {
        return new RulesPortObject(ModelFile.read(in));
      } catch (InputException e) {
        throw new IOException(e.getMessage(), e);
      }
    }
  }

  static final PortType TYPE = PortTypeRegistry.getInstance().getPortType(RulesPortObject.class);

  private final RuleModel model;

  RulesPortObject(RuleModel model) {
    this.model = model;
  }

  RuleModel model() {
    return model;
  }

  @Override
  public String getSummary() {
    return model.rules().size() + " rules for '" + model.classColumn() + "'";
  }

  @Override
  public RulesPortSpec getSpec() {
    return new RulesPortSpec(model.classes(), model.narrowed().schema().fields());
  }

  /** None: the learner's second output lists the rules. */
  @Override
  public JComponent[] getViews() {
    return new JComponent[0];
  }
}
