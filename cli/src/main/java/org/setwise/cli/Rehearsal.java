package org.setwise.cli;

import java.io.Writer;
import java.util.List;

/**
 * Runs a few commands on the examples, so that the launcher can archive the classes that they load
 * and later calls start sooner.
 */
public final class Rehearsal {
  private static final List<String> CALLS =
      List.of(
          "compare-trees karonski-palka.nwk",
          "compare-clusterings animals.csv --format=csv",
          "train loans.csv",
          "neighbours recipes.csv --format=json",
          "dendrograms cafes.csv",
          "approximate loans.csv",
          "search notes.csv --query=tyre");

  private Rehearsal() {}

  /** Takes the folder of examples. */
  public static void main(String[] folder) {
    for (String call : CALLS) {
      String[] words = call.split(" ");
      words[1] = folder[0] + "/" + words[1];
      Main.run(words, Writer.nullWriter(), Writer.nullWriter());
    }
  }
}
