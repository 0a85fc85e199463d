package org.setwise.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * Runs a few commands on the examples, so that the launcher can archive the classes that they load
 * and later calls start sooner.
 */
public final class Rehearsal {
  /** A name after &lt; is an example, and one after &gt; is written to a temporary folder. */
  private static final List<String> CALLS =
      List.of(
          "compare-trees <animals-by-descent.nwk <animals-by-looks.nwk",
          "compare-clusterings <animals.csv --format=csv",
          "train <loans.csv --model >loans.json",
          "predict <loans.csv --model >loans.json --out >predicted.csv",
          "neighbours <recipes.csv --format=json",
          "dendrograms <cafes.csv",
          "stability <cafes.csv -k=3",
          "approximate <loans.csv",
          "reduct <loans.csv",
          "search <notes.csv --query=tyre");

  private Rehearsal() {}

  /** Takes the folder of examples. */
  public static void main(String[] examples) throws IOException {
    Path written = Files.createTempDirectory("setwise");
    for (String call : CALLS) {
      String[] words = call.split(" ");
      Arrays.setAll(words, at -> located(words[at], Path.of(examples[0]), written));
      Main.run(words, Writer.nullWriter(), Writer.nullWriter());
    }
    PathUtils.deleteDirectory(written);
  }

  private static String located(String word, Path examples, Path written) {
    return switch (word.charAt(0)) {
      case '<' -> examples.resolve(word.substring(1)).toString();
      case '>' -> written.resolve(word.substring(1)).toString();
      default -> word;
    };
  }
}
