package org.setwise.weka;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.Program;
import org.setwise.SharedData;
import weka.core.Instances;
import weka.core.Utils;
import weka.core.converters.ConverterUtils.DataSource;

/**
 * The built zip, installed in an empty Weka home. Every step is a JVM with only Weka's own jars.
 */
@ParameterizedClass(name = "Weka {0}")
@ValueSource(strings = {"3.8.6", "3.8.7"})
class InstalledPackageIT {
  private static final String VERSION = System.getProperty("setwise.version");
  private static final Path TARGET = SharedData.project("weka-package/target");

  /** Two words tell the classes apart, and one of them is the name of the class attribute. */
  private static final String TEXTS =
      "@relation texts\n@attribute text string\n@attribute class {farm,school}\n@data\n"
          + "'the wheat is in',farm\n'the class is in',school\n'wheat sold',farm\n'class over',school\n"
              .repeat(10);

  /** A command in the manual, and the block of its output right below. */
  private static final Pattern EXAMPLE =
      Pattern.compile("java -cp weka.jar (.*)\n```\n```\n([^`]*)```");

  @TempDir static Path folder;

  private final String weka;

  InstalledPackageIT(String weka) {
    this.weka = weka;
  }

  @BeforeAll
  static void writeData() throws Exception {
    Files.writeString(folder.resolve("texts.arff"), TEXTS);
    Path examples = Files.createDirectories(folder.resolve("examples"));
    for (String name : List.of("experiment.xml", "loans.arff", "students.csv")) {
      Files.copy(SharedData.project("examples/" + name), examples.resolve(name));
    }
  }

  @BeforeParameterizedClassInvocation
  static void install(String weka) throws Exception {
    Path zip = TARGET.resolve("setwise-weka-" + VERSION + ".zip");
    run(weka, "weka.core.WekaPackageManager", "-offline", "-install-package", zip.toString());
    Properties descriptor = new Properties();
    try (Reader text =
        Files.newBufferedReader(home(weka).resolve("packages/setwise/Description.props"))) {
      descriptor.load(text);
    }
    assertThat(descriptor.getProperty("Version")).isEqualTo(VERSION);
    assertThat(descriptor.getProperty("PackageURL")).endsWith(zip.getFileName().toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"BoostedPerturbationRules", "PerturbationRules", "PerturbationRulesUpdateable"})
  void aModelSavedInOneJvmPredictsInAnother(String scheme) throws Exception {
    String name = "weka.classifiers.rules." + scheme;
    assertThat(scheme(name, "-t", "texts.arff", "-no-cv", "-d", "rules.model")).contains("wheat");
    assertThat(scheme(name, "-l", "rules.model", "-T", "texts.arff"))
        .contains("wheat")
        .containsPattern("Correctly Classified Instances +40 ");
  }

  @Test
  void rawTextGoesThroughAFilterToTheIndexedSearch() throws Exception {
    String name = "weka.classifiers.meta.FilteredClassifier";
    scheme(
        name,
        "-t",
        "texts.arff",
        "-no-cv",
        "-d",
        "near.model",
        "-F",
        "weka.filters.unsupervised.attribute.StringToWordVector -C -P word_",
        "-W",
        "weka.classifiers.lazy.IBk",
        "--",
        "-A",
        "weka.core.neighboursearch.MultisetSearch");
    assertThat(scheme(name, "-l", "near.model", "-T", "texts.arff"))
        .containsPattern("Correctly Classified Instances +40 ");
  }

  @Test
  void theExampleExperimentRuns() throws Exception {
    Path results = folder.resolve("results.arff");
    Files.deleteIfExists(results);
    run(weka, "weka.experiment.Experiment", "-l", "examples/experiment.xml", "-r");
    Instances rows = DataSource.read(results.toString());
    assertThat(rows).hasSize(3 * 10);
    assertThat(rows.attribute("Key_Scheme").value(0)).endsWith("BoostedPerturbationRules");
    assertThat(rows.firstInstance().value(rows.attribute("measureNumConditions"))).isPositive();
  }

  @Test
  void theManualShowsWhatItsCommandsPrint() throws Exception {
    List<MatchResult> examples =
        EXAMPLE.matcher(Files.readString(SharedData.project("docs/weka.md"))).results().toList();
    assertThat(examples).isNotEmpty();
    for (MatchResult example : examples) {
      assertThat(run(weka, Utils.splitOptions(example.group(1))).lines())
          .containsSubsequence(
              example.group(2).lines().filter(line -> !line.equals("[...]")).toList());
    }
  }

  private String scheme(String name, String... options) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("weka.Run", "-no-scan", name));
    arguments.addAll(List.of(options));
    return run(weka, arguments.toArray(String[]::new));
  }

  private static Path home(String weka) {
    return folder.resolve("weka home " + weka);
  }

  /** Weka exits with 0 after most failures, so its standard error is what tells. */
  private static String run(String weka, String... arguments) throws Exception {
    String jars =
        TARGET.resolve("weka/weka-stable-" + weka + ".jar")
            + File.pathSeparator
            + TARGET.resolve("weka/lib")
            + "/*";
    List<String> command =
        new ArrayList<>(
            List.of(
                Program.java(),
                "-XX:TieredStopAtLevel=1",
                "-Dweka.packageManager.offline=true",
                "-cp",
                jars));
    command.addAll(List.of(arguments));
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    process.environment().put("WEKA_HOME", home(weka).toString());
    Program program = Program.run(process);
    assertThat(program.err()).doesNotContain("Exception", "Error");
    return program.out();
  }
}
