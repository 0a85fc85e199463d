package org.setwise.io.trees;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.TreeBuilder;
import org.setwise.internal.Heap;
import org.setwise.io.trees.TextScanner.Place;

/**
 * Parses the trees of a NEXUS file. A leaf's token is looked up in its block's translate table, and
 * then among the taxon labels and their numbers, in any letter case. Other blocks and commands are
 * skipped.
 */
public final class NexusParser {
  private static final int BYTES_PER_NAME = 200;

  private final TextScanner text;
  private final NewickParser newick;
  private final Consumer<Named<Tree>> trees;
  private final Map<String, String> taxa = new HashMap<>();
  private final Map<String, String> translation = new HashMap<>();
  private final Map<String, String> settings = new HashMap<>();
  private String block = "";
  private double nameBytes;

  public NexusParser(TextScanner text, Consumer<Named<Tree>> trees) {
    this.trees = trees;
    this.text = text;
    this.newick = new NewickParser(text);
  }

  /** Hands over each tree with its name. */
  public void parse() throws IOException {
    while (text.skipSpace() != TextScanner.END) {
      command(keyword());
    }
  }

  private void command(String name) throws IOException {
    if (name.equals("#nexus")) {
      taxa.clear();
    } else if (name.equals("begin")) {
      block = keyword();
      translation.clear();
      settings.clear();
      skipCommand();
    } else if (name.equals("taxlabels")) {
      taxonLabels();
    } else if (block.equals("trees") && name.equals("translate")) {
      translateTable();
    } else if (block.equals("trees") && (name.equals("tree") || name.equals("utree"))) {
      tree();
    } else if (taxa.isEmpty() && (block.equals("data") || block.equals("characters"))) {
      dataCommand(name);
    } else {
      skipCommand();
    }
  }

  private void taxonLabels() throws IOException {
    taxa.clear();
    for (int number = 1; !text.accept(';'); number++) {
      taxon(name("a taxon's name or ';'"), number);
    }
  }

  private void taxon(String name, int number) {
    enter(taxa, name, name);
    taxa.putIfAbsent(Integer.toString(number), name);
  }

  private void dataCommand(String name) throws IOException {
    if (name.equals("dimensions") || name.equals("format")) {
      for (String key = keyword(); !key.isEmpty(); key = keyword()) {
        settings.put(key, text.accept('=') ? keyword() : "");
      }
    } else if (name.equals("matrix")) {
      NexusMatrix matrix = NexusMatrix.of(settings);
      for (int number = 1; number <= matrix.taxa() && text.skipSpace() != ';'; number++) {
        taxon(name("a taxon's name"), number);
        matrix.skipRow(text);
      }
    }
    skipCommand();
  }

  private String keyword() throws IOException {
    return word().toLowerCase(Locale.ROOT);
  }

  private void translateTable() throws IOException {
    Set<String> tokens = new HashSet<>();
    while (!text.accept(';')) {
      Place place = text.place();
      String token = name("a token to translate or ';'");
      enter(translation, token, name("the name that '" + token + "' stands for"));
      if (!tokens.add(token)) {
        throw text.error(place, "'" + token + "' is translated twice");
      }
      if (!text.accept(',') && text.peek() != ';') {
        throw text.expected("',' or ';' (quote a name that holds spaces)");
      }
    }
  }

  private void tree() throws IOException {
    StringJoiner name = new StringJoiner(" ");
    text.accept('*');
    while (!text.accept('=')) {
      name.add(name("the tree's name and '='"));
    }
    TreeBuilder builder = new TreeBuilder();
    builder.ignoreCase();
    trees.accept(new Named<>(name.toString(), newick.tree(builder, this::leafName)));
  }

  private String leafName(String token) {
    for (Map<String, String> names : List.of(translation, taxa)) {
      String name =
          names.containsKey(token) ? names.get(token) : names.get(token.toLowerCase(Locale.ROOT));
      if (name != null) {
        return name;
      }
    }
    return token;
  }

  /** A token that is written exactly as another was goes before one that differs in case. */
  private static void enter(Map<String, String> names, String token, String name) {
    names.put(token, name);
    names.putIfAbsent(token.toLowerCase(Locale.ROOT), name);
  }

  /** Sequences may be longer than any label, so only quoted text is read as a word. */
  private void skipCommand() throws IOException {
    boolean startsWord = true;
    while (text.skipSpace() != TextScanner.END && !text.accept(';')) {
      if (startsWord && (text.peek() == '\'' || text.peek() == '"')) {
        word();
      } else {
        startsWord = endsWord(text.next()) || TextScanner.isSpace(text.peek());
      }
    }
  }

  private String name(String wanted) throws IOException {
    String name = word();
    if (name.isEmpty()) {
      throw text.expected(wanted);
    }
    nameBytes += BYTES_PER_NAME + 2 * name.length();
    Heap.require(nameBytes, "reading " + text.source, "use fewer taxa");
    return name;
  }

  private String word() throws IOException {
    return text.word(NexusParser::endsWord);
  }

  private static boolean endsWord(int character) {
    return TextScanner.isSpace(character) || ",;=".indexOf(character) >= 0;
  }
}
