package org.setwise.io.trees;

import java.io.IOException;
import java.io.Reader;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.io.TextFiles;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/** Reads the words and marks that Newick and NEXUS share, and knows its line and column. */
public final class TextScanner {
  /** What {@link #peek} gives after the last character. */
  static final int END = -1;

  /** The most characters in a label. */
  private static final int MAX_LABEL = 10_000;

  private static final int LOOKAHEAD = 4;

  /** A place in the text, counted from 1. */
  record Place(long line, long column) {
    @Override
    public String toString() {
      return "line " + line + ", column " + column;
    }
  }

  private final Reader text;
  final String source;
  private final Run run;
  private final char[] buffer = new char[1 << 13];
  private final StringBuilder word = new StringBuilder();
  private int position;
  private int limit;
  private long line = 1;
  private long column = 1;
  private @Nullable Boolean markedRooted;
  private boolean passedSemicolon;

  public TextScanner(Reader text, String source, Run run) {
    this.text = text;
    this.source = source;
    this.run = run;
  }

  public Place place() {
    return new Place(line, column);
  }

  InputException error(Place place, CharSequence problem) {
    return InputException.of("%s, %s: %s", source, place, problem);
  }

  /** An error that says what was wanted here and what stands here instead. */
  InputException expected(String wanted) throws IOException {
    int found = peek();
    if (found == 0) {
      return error(place(), TextFiles.NOT_TEXT);
    }
    String what = found == END ? "the end of the text" : "'" + (char) found + "'";
    return error(place(), "expected " + wanted + ", found " + what);
  }

  int peek() throws IOException {
    return peek(0);
  }

  /** The character this many places after the next, which is at most three. */
  int peek(int ahead) throws IOException {
    if (position + ahead >= limit) {
      refill();
    }
    return position + ahead < limit ? buffer[position + ahead] : END;
  }

  /** Takes the next character. Lines end in LF, CRLF or CR. */
  int next() throws IOException {
    int next = peek();
    if (next == END) {
      return END;
    }
    position++;
    column++;
    passedSemicolon |= next == ';';
    if (next == '\n' || (next == '\r' && peek() != '\n')) {
      line++;
      column = 1;
    }
    return next;
  }

  /** Skips white space and [comments], and peeks at what follows. */
  int skipSpace() throws IOException {
    while (true) {
      int next = peek();
      if (next == '[') {
        skipComment();
      } else if (isSpace(next)) {
        next();
      } else {
        return next;
      }
    }
  }

  /** Takes the mark if it is next, after any space. */
  boolean accept(char mark) throws IOException {
    boolean found = skipSpace() == mark && next() == mark;
    passedSemicolon &= !(found && mark == ';');
    return found;
  }

  /** Whether the text has ended, and no open quote or comment can have swallowed a ';' before. */
  public boolean isCutOff() throws IOException {
    return peek() == END && !passedSemicolon;
  }

  /** Whether the last [&R] or [&U] since the last call said rooted; null if there was none. */
  @Nullable Boolean takeMarkedRooted() {
    Boolean mark = markedRooted;
    markedRooted = null;
    return mark;
  }

  void skipLine() throws IOException {
    long current = line;
    while (line == current && peek() != END) {
      next();
    }
  }

  /** The next quoted text, or else the characters up to one that ends a word; may be empty. */
  String word(IntPredicate ends) throws IOException {
    int first = skipSpace();
    word.setLength(0);
    if (first == '\'' || first == '"') {
      return quoted(first);
    }
    while (peek() > 0 && peek() != '[' && !ends.test(peek())) {
      word.append((char) next());
      if (word.length() > MAX_LABEL) {
        throw error(place(), tooLong());
      }
    }
    int end = word.length();
    while (end > 0 && isSpace(word.charAt(end - 1))) {
      end--;
    }
    return word.substring(0, end);
  }

  /** Includes the no-break space, and the byte-order marks in files that were joined. */
  public static boolean isSpace(int character) {
    return character <= ' '
        ? character == ' ' || (character >= '\t' && character <= '\r')
        : character == 0xA0 || character == 0xFEFF;
  }

  private String quoted(int quote) throws IOException {
    Place start = place();
    next();
    while (peek() != quote || peek(1) == quote) {
      if (peek() == END) {
        throw error(start, "this quote is never closed");
      }
      if (word.length() == MAX_LABEL) {
        throw error(start, "this quote is never closed, or " + tooLong());
      }
      if (peek() == quote || isEscapedQuote(quote)) {
        next();
      }
      word.append((char) next());
    }
    next();
    return word.toString();
  }

  /** The standard doubles a quote, but Glottolog writes \'. A label may also end in a backslash. */
  private boolean isEscapedQuote(int quote) throws IOException {
    return peek() == '\\' && peek(1) == quote && peek(2) != quote && ":,);[".indexOf(peek(2)) < 0;
  }

  private static String tooLong() {
    return "a label is past the limit of " + Numbers.grouped(MAX_LABEL) + " characters";
  }

  private void skipComment() throws IOException {
    Place start = place();
    int letter = peek(1) == '&' && peek(3) == ']' ? Character.toUpperCase(peek(2)) : END;
    if (letter == 'R' || letter == 'U') {
      markedRooted = letter == 'R';
    }
    long depth = 0;
    do {
      int next = next();
      if (next == END) {
        throw error(start, "this '[' is never closed");
      }
      depth += next == '[' ? 1 : next == ']' ? -1 : 0;
    } while (depth > 0);
  }

  private void refill() throws IOException {
    run.checkCancelled();
    limit -= position;
    System.arraycopy(buffer, position, buffer, 0, limit);
    position = 0;
    int read = 0;
    while (limit < LOOKAHEAD && read >= 0) {
      read = text.read(buffer, limit, buffer.length - limit);
      limit += Math.max(read, 0);
    }
  }
}
