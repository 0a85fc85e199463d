package org.setwise.knime.calls;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the plugin in step with the engine in a build that has no KNIME to compile it against. */
final class EngineCallsTest {
  private static final Path SOURCES =
      Path.of(System.getProperty("setwise.root"), "knime-plugin", "src");

  private static final String MARK = "// wrong";

  /** A class in the plugin's manner. Each marked line has a mistake, and no other line has. */
  private static final String PLANTED =
      """
      package org.setwise.knime;

      import org.knime.core.data.DataRow;
      import org.knime.core.node.NodeModel;
      import org.setwise.absent.Thing; // wrong
      import org.setwise.internal.Svg; // wrong: not exported
      import org.setwise.run.Absent; // wrong
      import org.setwise.run.Run;
      import org.setwise.table.Dataset;
      import static org.setwise.run.Run.absent; // wrong

      final class Planted extends NodeModel {
        Object threads = Run.THREADS;
        int absent = Run.ABSENT; // wrong
        Run.Absent nested; // wrong
        NominalColumn notImported; // wrong

        void calls(Job job, Dataset data, DataRow row) {
          inheritedFromKnime(job.run().threads(), INHERITED);
          inheritedFromKnime(job.run().absent()); // wrong
          Run.of(2).note("text");
          Run.of("two"); // wrong
          Run.of(); // wrong
          Run.threads(); // wrong: not static
          int threads = job.run().threads; // wrong: private
          new Run(1, null, null); // wrong: private
          String rows = data.rows(); // wrong
          job.run().forEach(2, item -> data.id(item));
          job.run().forEach(2, item -> data.absent(item)); // wrong
          java.util.function.IntSupplier count = data::absent; // wrong
          data.id(row.getNumCells());
          data.absent(row.getNumCells()); // wrong
          data.id(row.getNumCells(), 2); // wrong
          new Dataset(row.getKey()); // wrong
        }

        class Lazy implements Run.Range {} // wrong: lacks its method
      }
      """;

  @Test
  void thePluginUsesTheEngineAsItIs() throws Exception {
    assertThat(EngineCalls.check(SOURCES, Engine.read())).isEmpty();
  }

  @Test
  void mistakesPlantedInACopyAreEachReportedWithFileAndLine(@TempDir Path folder) throws Exception {
    Path copy = copyOfSources(folder.toRealPath().resolve("src"));
    List<String> planted = new ArrayList<>();
    planted.addAll(plant(copy.resolve("main/java/org/setwise/knime/Planted.java"), PLANTED));
    planted.addAll(
        plant(
            copy.resolve("test/java/org/setwise/knime/PlantedTest.java"),
            PLANTED.replace("Planted", "PlantedTest")));

    List<Finding> findings =
        EngineCalls.check(copy, Engine.read()).stream()
            .filter(finding -> finding.file().contains("Planted"))
            .toList();
    assertThat(findings)
        .map(Finding::message)
        .contains("The engine does not export org.setwise.internal");
    assertThat(findings)
        .map(finding -> finding.file() + ":" + finding.line())
        .hasSameElementsAs(planted);
  }

  private static Path copyOfSources(Path copy) throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(SOURCES.relativize(file)));
      }
    }
    return copy;
  }

  /** Writes a source, and gives the places of its marked lines. */
  private static List<String> plant(Path file, String source) throws IOException {
    Files.writeString(file, source);
    List<String> lines = source.lines().toList();
    return IntStream.range(0, lines.size())
        .filter(index -> lines.get(index).contains(MARK))
        .mapToObj(index -> file + ":" + (index + 1))
        .toList();
  }
}
