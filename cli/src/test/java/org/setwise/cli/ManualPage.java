package org.setwise.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.setwise.SharedData;

/** A page of the manual, with its Markdown. */
record ManualPage(Path file, String text) {
  private static final Pattern BLOCK =
      Pattern.compile("(?sm)^```(\\w*)\n(.*?)^```(?:\\s*```text\n(.*?)^```)?");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  /**
   * A fenced block. A {@code text} block right below it is its output, which is otherwise empty.
   */
  record Block(String language, String code, String output) {}

  static ManualPage read(Path file) throws IOException {
    return new ManualPage(file, Files.readString(file));
  }

  /** The README, the change log and the pages under docs. */
  static List<Path> files() throws IOException {
    try (Stream<Path> docs = Files.list(SharedData.project("docs"))) {
      return Stream.concat(
              Stream.of("README.md", "CHANGELOG.md").map(SharedData::project),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  List<Block> blocks() {
    return BLOCK
        .matcher(text)
        .results()
        .map(at -> new Block(at.group(1), at.group(2), Objects.toString(at.group(3), "")))
        .toList();
  }

  /** The targets of the links and pictures that stay within the project. */
  List<String> links() {
    return inProse(LINK).toList();
  }

  /** The names by which links reach the headings, as GitHub makes them. */
  List<String> anchors() {
    return inProse(HEADING)
        .map(heading -> LINK.matcher(heading).replaceAll("").toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
        .toList();
  }

  private Stream<String> inProse(Pattern pattern) {
    return pattern.matcher(BLOCK.matcher(text).replaceAll("")).results().map(at -> at.group(1));
  }
}
