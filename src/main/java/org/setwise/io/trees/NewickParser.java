package org.setwise.io.trees;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.TreeBuilder;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.io.CsvOptions;
import org.setwise.io.trees.TextScanner.Place;

/**
 * Parses Newick trees of any depth, without recursion. Comments, NHX among them, are skipped; a
 * support value is kept as its node's label; underscores stay underscores. A tree is unrooted if it
 * is marked [&U], or is unmarked and has three children at its root.
 */
public final class NewickParser {
  /** What a node takes in a finished tree, its name's entry included. */
  private static final int BYTES_PER_NODE = 100;

  /** What it takes besides while its tree is being read. */
  private static final int WORKING_BYTES_PER_NODE = 150;

  private static final int BYTES_PER_TREE = 800;
  private static final int CHECK_EVERY = 1 << 20;

  /** An open bracket, and where its children start among the waiting nodes. */
  private record Bracket(Place place, int firstChild) {}

  private final TextScanner text;
  private final Deque<Bracket> open = new ArrayDeque<>();
  private final Map<String, Place> placeOfLeaf = new HashMap<>();
  private TreeBuilder tree = new TreeBuilder();
  private int[] waiting = new int[16];
  private int waitingCount;
  private int lastChildCount;
  private long keptBytes;
  private long workingBytes;
  private long nextCheck;

  public NewickParser(TextScanner text) {
    this.text = text;
  }

  /** Whether a tree without a mark is rooted: programs write unrooted ones with three children. */
  public static boolean looksRooted(int childrenOfRoot) {
    return childrenOfRoot != 3;
  }

  /** Hands over every tree of a Newick file, without a name. */
  public void trees(Consumer<Named<Tree>> trees) throws IOException {
    while (reachTree()) {
      trees.accept(new Named<>("", tree(new TreeBuilder(), UnaryOperator.identity())));
    }
  }

  /** The tree that starts here, with its semicolon; NEXUS has a name for each leaf's token. */
  Tree tree(TreeBuilder builder, UnaryOperator<String> nameOfToken) throws IOException {
    if (text.skipSpace() != '(') {
      throw text.expected("'(' to start a tree");
    }
    Boolean markedRooted = text.takeMarkedRooted();
    tree = builder;
    placeOfLeaf.clear();
    waitingCount = 0;
    workingBytes = 0;
    keptBytes += BYTES_PER_TREE;
    do {
      while (text.skipSpace() == '(') {
        open.push(new Bracket(text.place(), waitingCount));
        text.next();
        count("");
      }
      leaf(nameOfToken);
      while (!open.isEmpty() && text.accept(')')) {
        close();
      }
    } while (!open.isEmpty() && comma());
    end();
    return tree.build(markedRooted != null ? markedRooted : looksRooted(lastChildCount));
  }

  /** Skips # lines, the "Newick:" of Weka, and the "end;" of trees that were cut out of NEXUS. */
  private boolean reachTree() throws IOException {
    while (text.skipSpace() != '(' && text.peek() != TextScanner.END) {
      if (text.peek() == '#') {
        text.skipLine();
        continue;
      }
      Place place = text.place();
      String word = text.word(NewickParser::endsLabel);
      boolean known =
          word.equalsIgnoreCase("newick")
              ? text.accept(':')
              : (word.isEmpty() || word.equalsIgnoreCase("end")) && text.accept(';');
      if (!known) {
        throw word.isEmpty()
            ? text.expected("'(' to start a tree")
            : text.error(place, "expected '(' to start a tree, found '" + brief(word) + "'");
      }
    }
    return text.peek() == '(';
  }

  private void leaf(UnaryOperator<String> nameOfToken) throws IOException {
    Place place = text.place();
    String token = text.word(NewickParser::endsLabel);
    if (token.isEmpty()) {
      throw text.expected("the name of a leaf");
    }
    String name = nameOfToken.apply(token);
    Place first = placeOfLeaf.putIfAbsent(name, place);
    if (first != null) {
      throw text.error(
          place, "the leaf '" + name + "' is already at " + first + "; give each its own name");
    }
    count(name);
    finish(tree.leaf(name));
  }

  private void close() throws IOException {
    int firstChild = open.pop().firstChild();
    int node = tree.join(waiting, firstChild, waitingCount);
    lastChildCount = waitingCount - firstChild;
    waitingCount = firstChild;
    String label = text.word(NewickParser::endsLabel);
    keptBytes += label.length();
    tree.label(node, label);
    finish(node);
  }

  /** Reads the length of a node's branch, and leaves the node for its parent. */
  private void finish(int node) throws IOException {
    if (text.accept(':')) {
      text.skipSpace();
      Place place = text.place();
      String number = text.word(next -> endsLabel(next) || TextScanner.isSpace(next));
      double length = Numbers.parse(number, '.');
      if (Double.isFinite(length)) {
        tree.length(node, length);
      } else if (!number.isEmpty() && !CsvOptions.MISSING.contains(number)) {
        throw text.error(
            place, "'" + brief(number) + "' is not a branch length; quote a name that holds ':'");
      }
    }
    if (waitingCount == waiting.length) {
      waiting = Arrays.copyOf(waiting, 2 * waitingCount);
    }
    waiting[waitingCount++] = node;
  }

  private boolean comma() throws IOException {
    if (text.accept(',')) {
      return true;
    }
    throw text.peek() == ';' || text.peek() == TextScanner.END
        ? text.error(
            open.element().place(), "this '(' is not closed when the tree ends at " + text.place())
        : text.expected("',' or ')'");
  }

  /** The semicolon may be left out at the end of the text, or before a tree on a new line. */
  private void end() throws IOException {
    int next = text.skipSpace();
    if (next == ')' || next == ',') {
      throw text.error(text.place(), "this '" + (char) next + "' has no '(' before it");
    }
    boolean newTree = next == '(' && text.place().column() == 1;
    if (!text.accept(';') && next != TextScanner.END && !newTree) {
      throw text.expected("';' to end the tree");
    }
  }

  /** Refuses a file as soon as the nodes read so far would fill the heap. */
  private void count(String name) {
    keptBytes += BYTES_PER_NODE + 2L * name.length();
    workingBytes += WORKING_BYTES_PER_NODE;
    if (keptBytes >= nextCheck) {
      nextCheck = keptBytes + CHECK_EVERY;
      Heap.require(
          (double) (keptBytes + workingBytes),
          "reading " + text.source + " as far as " + text.place(),
          "use fewer or smaller trees");
    }
  }

  /** A bare label may hold spaces and apostrophes, as people type them, but no line break. */
  private static boolean endsLabel(int character) {
    return switch (character) {
      case '(', ')', ',', ':', ';', ']', '\n', '\r' -> true;
      default -> false;
    };
  }

  private static String brief(String word) {
    return word.length() <= 40 ? word : word.substring(0, 40) + "...";
  }
}
