package org.setwise.io.clusterings;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Items;
import org.setwise.io.ClusteringFormat;
import org.setwise.io.CsvOptions;
import org.setwise.io.LabelColumns;
import org.setwise.io.csv.Grid;
import org.setwise.io.text.NumberedLines;
import org.setwise.io.text.TextSample;
import org.setwise.options.Message;
import org.setwise.table.NominalColumn;

/** Reads the files that hold one thing a line: a name, a label or a cluster. */
public final class ListFiles {
  /** What a name takes, with its entries in the reader's map and in the items. */
  private static final int BYTES_PER_NAME = 200;

  /** What a number takes while its array grows and is copied into the clustering. */
  private static final int BYTES_PER_NUMBER = 16;

  private ListFiles() {}

  /** Distinct names; blank lines are skipped. */
  public static List<String> names(NumberedLines lines) throws IOException {
    Map<String, Integer> lineOfName = new LinkedHashMap<>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      String name = unquoted(line);
      if (!name.isEmpty()) {
        lines.keep(BYTES_PER_NAME + 2L * name.length());
        Integer first = lineOfName.putIfAbsent(name, lines.number());
        if (first != null) {
          throw lines.error("'" + name + "' is already on line " + first);
        }
      }
    }
    return List.copyOf(lineOfName.keySet());
  }

  /**
   * A label for each position. A blank line is an item without a label, except after the last one.
   *
   * @param oneWord whether the format was told from the first lines having one word each
   */
  public static Clustering labels(
      NumberedLines lines, boolean header, boolean oneWord, CsvOptions options) throws IOException {
    NominalColumn.Builder labels = new NominalColumn.Builder("label");
    Map<String, String> labelOfLine = new HashMap<>();
    boolean inHeader = header;
    int blanks = 0;
    for (String line = lines.next(); line != null; line = lines.next()) {
      lines.keep(BYTES_PER_NUMBER);
      if (line.isBlank()) {
        blanks++;
      } else if (inHeader || TextSample.isComment(line)) {
        inHeader &= TextSample.isComment(line);
        blanks = labelOfLine.isEmpty() ? 0 : blanks;
      } else {
        for (; blanks > 0; blanks--) {
          labels.add(null);
        }
        labels.add(labelOfLine.computeIfAbsent(line, text -> label(text, lines, oneWord, options)));
      }
    }
    NominalColumn column = labels.build();
    if (column.size() == 0) {
      throw lines.error("there are no labels");
    }
    return LabelColumns.clustering(column, Items.positional(column.size()));
  }

  /**
   * A cluster for each line, labelled by its place among the clusters.
   *
   * @param cnl whether every # starts a comment and a line may start with an id such as "7>"
   */
  public static Clustering clusters(NumberedLines lines, Grid grid, boolean cnl)
      throws IOException {
    String separators = cnl ? " \t" : grid.separators();
    Map<String, Integer> itemOfName = new LinkedHashMap<>();
    List<int[]> clusters = new ArrayList<>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (TextSample.isComment(line) || (cnl && line.startsWith("#"))) {
        continue;
      }
      String members = cnl ? line.substring(line.indexOf('>') + 1) : line;
      int[] cluster = cluster(new StringTokenizer(members, separators), itemOfName, lines);
      if (cluster.length > 0) {
        lines.keep(BYTES_PER_NAME);
        clusters.add(cluster);
      }
    }
    if (clusters.isEmpty()) {
      throw lines.error("there are no clusters");
    }
    return Clustering.ofClusters(Items.named(List.copyOf(itemOfName.keySet())), clusters);
  }

  /**
   * Lines that start with a name: a cluster's before its items, or an item's before its clusters.
   * Where lines have only two cells, the second is the list.
   */
  public static Clustering named(
      NumberedLines lines, Grid grid, boolean itemFirst, CsvOptions options) throws IOException {
    NominalColumn.Builder items = new NominalColumn.Builder("item");
    NominalColumn.Builder clusters = new NominalColumn.Builder("cluster");
    boolean narrow = grid.width() <= 2;
    boolean inHeader = Boolean.TRUE.equals(options.header());
    for (String line = lines.next(); line != null; line = lines.next()) {
      StringTokenizer words = new StringTokenizer(line, grid.separators());
      if (TextSample.isComment(line) || line.isBlank() || !words.hasMoreTokens()) {
        continue;
      }
      String name = unquoted(words.nextToken());
      if (itemFirst && !inHeader) {
        items.add(name); // an item without clusters is there all the same
        clusters.add(null);
      }
      while (!inHeader && words.hasMoreTokens()) {
        for (String word : listed(words.nextToken(), narrow)) {
          lines.keep(BYTES_PER_NUMBER * 4L + 2L * word.length());
          items.add(itemFirst ? name : word);
          clusters.add(itemFirst ? (options.missing().contains(word) ? null : word) : name);
        }
      }
      lines.keep(BYTES_PER_NAME);
      inHeader = false;
    }
    NominalColumn named = items.build();
    if (named.size() == 0) {
      throw lines.error("there are no clusters");
    }
    return LabelColumns.pairs(named, clusters.build());
  }

  private static List<String> listed(String cell, boolean several) {
    String text = unquoted(cell);
    return Stream.of(several ? text.split("[ ,;]+") : new String[] {text})
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static int[] cluster(
      StringTokenizer words, Map<String, Integer> itemOfName, NumberedLines lines) {
    IntStream.Builder members = IntStream.builder();
    while (words.hasMoreTokens()) {
      String name = unquoted(words.nextToken());
      if (!name.isEmpty()) {
        Integer known = itemOfName.putIfAbsent(name, itemOfName.size());
        members.add(known == null ? itemOfName.size() - 1 : known);
        lines.keep(BYTES_PER_NUMBER + (known == null ? BYTES_PER_NAME + 2L * name.length() : 0));
      }
    }
    return members.build().toArray();
  }

  /** A missing value becomes the empty label, which is unknown. */
  private static String label(
      String line, NumberedLines lines, boolean oneWord, CsvOptions options) {
    String text = line.strip();
    if (oneWord && !text.startsWith("\"") && (text.contains(" ") || text.contains("\t"))) {
      throw lines.error(
          Message.of(
              "the lines above have one word and this has more; add %s labels or clusters",
              ClusteringFormat.OPTION));
    }
    lines.keep(BYTES_PER_NAME + 2L * line.length());
    String label = unquoted(text);
    return options.missing().contains(label) ? "" : label;
  }

  private static String unquoted(String cell) {
    String text = cell.strip();
    return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
        ? text.substring(1, text.length() - 1).replace("\"\"", "\"")
        : text;
  }
}
