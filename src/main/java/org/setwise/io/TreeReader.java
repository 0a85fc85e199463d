package org.setwise.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.text.TextSample;
import org.setwise.io.trees.MergeTableReader;
import org.setwise.io.trees.NewickParser;
import org.setwise.io.trees.NexusParser;
import org.setwise.io.trees.TextScanner;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * Reads trees in any {@link TreeFormat}. A file's only tree is named after it, as {@code best.nwk}.
 * Several keep their NEXUS names if those differ, or else are numbered, as {@code sample.nwk#2}. A
 * last tree that is cut off, as in the file of a sampler that still runs, is left out with a note.
 * Errors name the line and column.
 */
public final class TreeReader {
  private TreeReader() {}

  /** The trees of a UTF-8 file in the format that its content shows. */
  public static List<Named<Tree>> read(Path file, Run run) {
    return read(file, TreeFormat.AUTO, CsvOptions.DEFAULT, run);
  }

  /**
   * The trees of a file, at least one. The leaves of a merge table are known by position.
   *
   * @param options the encoding, and for a merge table whatever else the user said
   */
  public static List<Named<Tree>> read(Path file, TreeFormat format, CsvOptions options, Run run) {
    List<Named<Tree>> trees =
        TextFiles.read(file, options.encoding(), input -> read(input, format, options, run));
    return named(trees, String.valueOf(file.getFileName()));
  }

  private static List<Named<Tree>> read(
      InputFile file, TreeFormat format, CsvOptions options, Run run) throws IOException {
    TextSample sample = TextSample.of(file.text());
    TreeFormat settled = format == TreeFormat.AUTO ? detect(sample) : format;
    return settled == TreeFormat.SCIPY || settled == TreeFormat.HCLUST
        ? List.of(new Named<>("", MergeTableReader.read(file, sample, format, options, run)))
        : brackets(file.text(), file.path().toString(), settled, run);
  }

  /**
   * The trees of a Newick or NEXUS text, at least one.
   *
   * @param source what to call the trees, and the text in an error
   */
  public static List<Named<Tree>> parse(String text, String source, Run run) {
    BufferedReader reader = new BufferedReader(new StringReader(text));
    return named(
        Uncheck.get(() -> brackets(reader, source, detect(TextSample.of(reader)), run)), source);
  }

  /** A merge table of either kind is told from the other by its own reader. */
  private static TreeFormat detect(TextSample sample) {
    if (sample.isNexus()) {
      return TreeFormat.NEXUS;
    }
    return MergeTableReader.recognises(sample) ? TreeFormat.SCIPY : TreeFormat.NEWICK;
  }

  private static List<Named<Tree>> brackets(
      BufferedReader text, String source, TreeFormat format, Run run) throws IOException {
    TextScanner scanner = new TextScanner(text, source, run);
    List<Named<Tree>> trees = new ArrayList<>();
    try {
      if (format == TreeFormat.NEXUS) {
        new NexusParser(scanner, trees::add).parse();
      } else {
        new NewickParser(scanner).trees(trees::add);
      }
    } catch (InputException e) {
      if (trees.isEmpty() || !scanner.isCutOff()) {
        throw e;
      }
      run.note(
          "%s is cut off at %s, so its unfinished last tree is left out", source, scanner.place());
    }
    if (trees.isEmpty()) {
      throw new InputException(source + " holds no tree");
    }
    return trees;
  }

  private static List<Named<Tree>> named(List<Named<Tree>> trees, String source) {
    List<Named<Tree>> named = new ArrayList<>();
    boolean distinct = trees.stream().map(Named::name).distinct().count() == trees.size();
    for (Named<Tree> tree : trees) {
      String name =
          distinct && !tree.name().isEmpty() ? tree.name() : source + "#" + (named.size() + 1);
      named.add(new Named<>(trees.size() == 1 ? source : name, tree.value()));
    }
    return named;
  }
}
