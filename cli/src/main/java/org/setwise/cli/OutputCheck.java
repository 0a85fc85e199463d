package org.setwise.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.setwise.options.OptionException;
import org.setwise.run.InputException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Refuses, before any work, an output that has no folder or is another file of the same call. */
final class OutputCheck {
  /** The arguments that name a file to write. Every other path is taken to be read. */
  private static final Set<String> OUTPUTS =
      Set.of("--out", "--report", "--model", "--trec", "--dendrogram", "OUT");

  private OutputCheck() {}

  private record Given(String argument, Path file) {}

  /** Checks the command's arguments, and the files that it will write into folders, by option. */
  static void require(CommandSpec command, Map<String, List<Path>> filesInFolders) {
    List<Given> files = files(command);
    for (Given output : files) {
      if (OUTPUTS.contains(output.argument())) {
        requirePlace(output.file());
        requireAlone(output, files);
      }
    }
    filesInFolders.forEach(
        (option, written) -> written.forEach(file -> requireAlone(new Given(option, file), files)));
  }

  private static void requireAlone(Given output, List<Given> files) {
    for (Given other : files) {
      if (!other.argument().equals(output.argument()) && isSame(output.file(), other.file())) {
        throw new OptionException(
            "%s would overwrite %s, which is given as %s: choose another name"
                .formatted(output.argument(), other.file(), other.argument()));
      }
    }
  }

  private static List<Given> files(CommandSpec command) {
    List<Given> files = new ArrayList<>();
    for (ArgSpec argument : command.args()) {
      String name =
          argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
      boolean isPath = List.of(argument.auxiliaryTypes()).contains(Path.class);
      for (String value : argument.stringValues()) {
        // A reference is a file or the name of a tree or column.
        if (isPath || (name.equals("--reference") && new File(value).isFile())) {
          files.add(new Given(name, Path.of(value)));
        }
      }
    }
    return files;
  }

  private static void requirePlace(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException("cannot write '" + file + "': it is a folder");
    }
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw new InputException("cannot write " + file + ": there is no folder " + folder);
    }
  }

  /** Links are followed. A device or a pipe loses nothing by being named twice. */
  private static boolean isSame(Path output, Path other) {
    if (!Files.exists(output)) {
      return output.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
    try {
      return Files.isRegularFile(output) && Files.exists(other) && Files.isSameFile(output, other);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
