package org.setwise.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.setwise.hypergraph.Named;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * The trees or clusterings of the files on a command line.
 *
 * @param inputs all of them; where two files use one name, the path tells them apart
 * @param reference the name of the reference among them, if there is one
 */
record ComparisonFiles<H>(List<Named<H>> inputs, @Nullable String reference) {
  /** Reads the files, and the reference too if it is a file and not among them. */
  static <H> ComparisonFiles<H> read(
      List<Path> given,
      @Nullable String reference,
      Function<Path, List<Named<H>>> reader,
      Run run) {
    List<Path> files = new ArrayList<>(given);
    int referenceFile = -1;
    if (reference != null && new File(reference).isFile()) {
      referenceFile = indexOrAdd(files, Path.of(reference));
    }
    List<List<Named<H>>> contents = new ArrayList<>(Collections.nCopies(files.size(), List.of()));
    run.forEach(files.size(), file -> contents.set(file, reader.apply(files.get(file))));
    Map<String, Integer> uses = new HashMap<>();
    for (List<Named<H>> content : contents) {
      for (Named<H> input : content) {
        uses.put(input.name(), uses.getOrDefault(input.name(), 0) + 1);
      }
    }
    List<Named<H>> inputs = new ArrayList<>();
    String referenceName = reference;
    for (int file = 0; file < files.size(); file++) {
      int start = inputs.size();
      for (Named<H> input : contents.get(file)) {
        boolean shared = uses.getOrDefault(input.name(), 0) > 1;
        inputs.add(shared ? withPath(input, files.get(file)) : input);
      }
      if (file == referenceFile) {
        referenceName = onlyName(inputs.subList(start, inputs.size()), files.get(file));
      }
    }
    return new ComparisonFiles<>(inputs, referenceName);
  }

  private static int indexOrAdd(List<Path> files, Path wanted) {
    try {
      for (int file = 0; file < files.size(); file++) {
        if (Files.exists(files.get(file)) && Files.isSameFile(files.get(file), wanted)) {
          return file;
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    files.add(0, wanted);
    return 0;
  }

  private static <H> Named<H> withPath(Named<H> input, Path file) {
    String own = String.valueOf(file.getFileName());
    String rest =
        input.name().startsWith(own) ? input.name().substring(own.length()) : ":" + input.name();
    return new Named<>(file + rest, input.value());
  }

  private static <H> String onlyName(List<Named<H>> content, Path file) {
    if (content.size() > 1) {
      throw new InputException(
          "the reference must be one, and "
              + file
              + " holds "
              + content.size()
              + ": list the file with the others and name one, as in --reference '"
              + content.get(0).name()
              + "'");
    }
    return content.get(0).name();
  }
}
