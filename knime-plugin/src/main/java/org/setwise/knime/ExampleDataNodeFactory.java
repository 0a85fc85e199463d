package org.setwise.knime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.FileLocator;
import org.knime.core.data.RowKey;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.util.FileUtil;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.Label;
import org.osgi.framework.FrameworkUtil;
import org.setwise.io.CsvTableReader;
import org.setwise.options.Choices;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultTable;
import org.setwise.table.Roles;

/** The Setwise Example Data node, over the tables in the project's examples folder. */
public final class ExampleDataNodeFactory extends DefaultNodeFactory {
  public ExampleDataNodeFactory() {
    super(
        DefaultNode.create()
            .name("Setwise Example Data")
            .icon("/icons/example-data.png")
            .shortDescription("Gives a small table to try the Setwise nodes on.")
            .fullDescription(
                """
                <p>The tables are made up for the purpose, and are those that the manual uses.</p>
                """)
            .sinceVersion(5, 8, 0)
            .ports(ports -> ports.addOutputTable("Table", "The chosen table."))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .nodeType(NodeType.Source)
            .keywords("sample", "demo"));
  }

  static final class Parameters extends SetwiseParameters {
    /** Each is the file of its name in the bundle's folder {@code examples}. */
    enum Example {
      @Label(value = "Animals", description = "Four ways to group some animals.")
      ANIMALS,
      @Label(value = "Cafes", description = "Numbers about cafes, to cluster.")
      CAFES,
      @Label(value = "Loans", description = "Loans with gaps, and whether each was repaid.")
      LOANS,
      @Label(value = "Notes", description = "Short documents with a year and a rating.")
      NOTES
    }

    @Widget(title = "Table", description = "The table to give.")
    Example example = Example.LOANS;

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      return List.of(Results.spec(ResultTable.of(read().features()).columns()));
    }

    @Override
    protected void run(Job job) {
      Dataset data = read();
      job.put(0, ResultTable.of(data.features()), row -> new RowKey(data.id((int) row)));
    }

    private Dataset read() {
      URL entry =
          FrameworkUtil.getBundle(Parameters.class)
              .getEntry("examples/" + Choices.word(example) + ".csv");
      try {
        Path file = FileUtil.getFileFromURL(FileLocator.toFileURL(entry)).toPath();
        Run run = Run.single();
        return new Roles(Roles.NONE, null, List.of())
            .apply(CsvTableReader.read(file, run), false, run);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
