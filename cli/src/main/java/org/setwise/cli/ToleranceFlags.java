package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.rough.Combination;
import org.setwise.rough.ToleranceSettings;
import picocli.CommandLine.Option;

/** The options of the rough-set commands that say when rows are alike, and which is better. */
final class ToleranceFlags {
  @Option(
      names = "--settings",
      order = 400,
      paramLabel = "FILE.json",
      description = "Tolerance settings; the next eight options override them.")
  private @Nullable Path file;

  @Option(
      names = "--lambda",
      order = 401,
      paramLabel = "[COLUMN=]X",
      description = "How similar two values must be, from 0 to 1 (default: 0.9).")
  private List<String> lambdas = new ArrayList<>();

  @Option(
      names = "--range",
      order = 402,
      paramLabel = "COLUMN=R",
      description =
          "What differences are divided by (default: the observed range, without stray values).")
  private List<String> ranges = new ArrayList<>();

  @Option(
      names = "--order",
      order = 403,
      paramLabel = "COLUMN=A,B,...",
      description = "All the values of an ordered column, least first.")
  private List<String> orders = new ArrayList<>();

  @Option(
      names = "--similar",
      order = 404,
      paramLabel = "COLUMN=A,B[,S]",
      description = "Two categories that are alike, with similarity S (default: 1).")
  private List<String> similar = new ArrayList<>();

  @Option(
      names = "--better",
      order = 405,
      paramLabel = "COLUMN=WAY",
      description = "Which values are better: more (the default), less or neither.")
  private List<String> better = new ArrayList<>();

  @Option(
      names = "--combine",
      order = 406,
      paramLabel = "HOW",
      description = "Rows are alike when all columns are (the default), half are, or by their sum.")
  private @Nullable Combination combination;

  @Option(
      names = "--threshold",
      order = 407,
      paramLabel = "X",
      description = "For sum, what the similarities must reach (default: the sum of the lambdas).")
  private @Nullable Double threshold;

  @Option(
      names = "--min-known",
      order = 408,
      paramLabel = "N",
      description = "Columns that must be known in both rows (default: 0).")
  private @Nullable Integer minKnown;

  ToleranceSettings settings() {
    return new ToleranceOptions(
            file, lambdas, ranges, orders, similar, better, combination, threshold, minKnown)
        .settings();
  }
}
