package org.setwise.cli;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.setwise.io.OutputFile;
import picocli.CommandLine.Option;

/** The option of the commands that have a picture. */
final class ReportOption {
  @Option(
      names = "--report",
      order = 800,
      paramLabel = "FILE.html",
      description = "Also write a page with pictures, which needs no other file.")
  private @Nullable Path file;

  boolean wanted() {
    return file != null;
  }

  /** Makes and writes the page, if one was asked for. */
  void write(Supplier<String> html) {
    if (file != null) {
      OutputFile.write(file, out -> out.write(html.get()));
    }
  }
}
