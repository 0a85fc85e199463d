package org.setwise.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.setwise.hypergraph.Tree;
import org.setwise.io.TextScanner.Place;
import org.setwise.run.Heap;

/**
 * Parses the trees of a NEXUS file. A leaf's token is looked up in its block's translate table, and
 * then among the taxon labels and their numbers. Other blocks and commands are skipped.
 */
final class NexusParser {
  private static final int BYTES_PER_NAME = 200;

  private final TextScanner text;
  private final NewickParser newick;
  private final List<Tree> trees = new ArrayList<>();
  private final Map<String, String> taxa = new HashMap<>();
  private final Map<String, String> translation = new HashMap<>();
  private String block = "";
  private double nameBytes;

  NexusParser(TextScanner text) {
    this.text = text;
    this.newick = new NewickParser(text);
  }

  List<Tree> trees() throws IOException {
    while (text.skipSpace() != TextScanner.END) {
      command(word().toLowerCase(Locale.ROOT));
    }
    return trees;
  }

  private void command(String name) throws IOException {
    if (name.equals("#nexus")) {
      taxa.clear();
    } else if (name.equals("begin")) {
      block = word().toLowerCase(Locale.ROOT);
      translation.clear();
      skipCommand();
    } else if (name.equals("taxlabels")) {
      taxonLabels();
    } else if (block.equals("trees") && name.equals("translate")) {
      translateTable();
    } else if (block.equals("trees") && (name.equals("tree") || name.equals("utree"))) {
      tree();
    } else {
      skipCommand();
    }
  }

  private void taxonLabels() throws IOException {
    taxa.clear();
    for (int number = 1; !text.accept(';'); number++) {
      String name = name("a taxon's name or ';'");
      taxa.put(name, name);
      taxa.putIfAbsent(Integer.toString(number), name);
    }
  }

  private void translateTable() throws IOException {
    while (!text.accept(';')) {
      Place place = text.place();
      String token = name("a token to translate or ';'");
      if (translation.put(token, name("the name that '" + token + "' stands for")) != null) {
        throw text.error(place, "'" + token + "' is translated twice");
      }
      if (!text.accept(',') && text.peek() != ';') {
        throw text.expected("',' or ';' (quote a name that holds spaces)");
      }
    }
  }

  private void tree() throws IOException {
    while (!text.accept('=')) {
      name("the tree's name and '='");
    }
    trees.add(
        newick.tree(token -> translation.getOrDefault(token, taxa.getOrDefault(token, token))));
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
    if (!Heap.holds(nameBytes)) {
      Heap.require(nameBytes, "reading " + text.source(), "use fewer taxa");
    }
    return name;
  }

  private String word() throws IOException {
    return text.word(NexusParser::endsWord);
  }

  private static boolean endsWord(int character) {
    return TextScanner.isSpace(character) || ",;=".indexOf(character) >= 0;
  }
}
