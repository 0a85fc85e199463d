package org.setwise;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Weka and KNIME load plain jars, where nothing but this test holds them to the module's exports.
 */
class ExportsTest {
  private static final Path ENGINE = SharedData.project("src/main/java");
  private static final String PACKAGE = "(org\\.setwise(?:\\.[a-z]+)*)";

  @ParameterizedTest
  @ValueSource(strings = {"cli", "weka-package", "knime-plugin"})
  void aHostNamesOnlyExportedPackages(String host) throws IOException {
    List<String> exported = matches(ENGINE.resolve("module-info.java"), "exports " + PACKAGE);
    List<String> used =
        matches(SharedData.project(host + "/src/main/java"), PACKAGE + "\\.[A-Z]").stream()
            .filter(name -> Files.isDirectory(ENGINE.resolve(name.replace('.', '/'))))
            .toList();
    assertThat(used).contains("org.setwise.table").isSubsetOf(exported);
  }

  @Test
  void noTwoPublicTypesShareAName() throws IOException {
    assertThat(matches(ENGINE, "(?m)^public [a-z ]*(?:class|record|enum|interface) (\\w+)"))
        .contains("Setwise")
        .doesNotHaveDuplicates();
  }

  @Test
  void noMessageOfTheEngineSpellsAFlag() throws IOException {
    assertThat(matches(ENGINE, "\"[^\"\\n]*(--[a-z]+)")).isEmpty();
  }

  /** The first group of each match in the sources at or below a path. */
  private static List<String> matches(Path root, String pattern) throws IOException {
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
        Pattern.compile(pattern)
            .matcher(Files.readString(file))
            .results()
            .forEach(match -> found.add(match.group(1)));
      }
    }
    return found;
  }
}
