package org.setwise.rough.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.setwise.rough.query.Token.Kind;

/** Cuts a query into tokens. */
final class Lexer {
  private static final String SIGNS = "()&|!=<>\"";

  /** Straight quotes, and the curly ones that word processors put in their place. */
  private static final String OPENING_QUOTES = "\"'`\u201c\u2018";

  private static final String CLOSING_QUOTES = "\"'`\u201d\u2019";

  private final int[] text;
  private int at;

  private Lexer(String query) {
    text = query.codePoints().toArray();
  }

  /** The tokens, the last of them {@link Kind#END}. */
  static List<Token> tokens(String query) {
    Lexer lexer = new Lexer(query);
    List<Token> tokens = new ArrayList<>();
    while (lexer.skipSpace()) {
      tokens.add(lexer.next());
    }
    tokens.add(new Token(Kind.END, "", lexer.at + 1));
    return tokens;
  }

  private boolean skipSpace() {
    while (at < text.length && isSpace(text[at])) {
      at++;
    }
    return at < text.length;
  }

  private static boolean isSpace(int character) {
    return Character.isWhitespace(character) || Character.isSpaceChar(character);
  }

  private Token next() {
    int start = at;
    int first = text[at++];
    if (OPENING_QUOTES.indexOf(first) >= 0) {
      return quoted(start, CLOSING_QUOTES.charAt(OPENING_QUOTES.indexOf(first)));
    }
    Kind kind =
        switch (first) {
          case '(' -> Kind.OPEN;
          case ')' -> Kind.CLOSE;
          case '&' -> withOptional("&", Kind.AND);
          case '|' -> withOptional("|", Kind.OR);
          case '!' -> take("=") ? Kind.COMPARISON : Kind.NOT;
          case '<' -> withOptional("=>", Kind.COMPARISON);
          case '=', '>' -> withOptional("=", Kind.COMPARISON);
          default -> word(start);
        };
    return new Token(kind, from(start), start + 1);
  }

  private Kind withOptional(String second, Kind kind) {
    take(second);
    return kind;
  }

  private boolean take(String anyOf) {
    boolean found = at < text.length && anyOf.indexOf(text[at]) >= 0;
    at += found ? 1 : 0;
    return found;
  }

  private Kind word(int start) {
    while (at < text.length && !isSpace(text[at]) && SIGNS.indexOf(text[at]) < 0) {
      at++;
    }
    return switch (from(start).toLowerCase(Locale.ROOT)) {
      case "and" -> Kind.AND;
      case "or" -> Kind.OR;
      case "not" -> Kind.NOT;
      default -> Kind.WORD;
    };
  }

  /** Inside quotes, a doubled quote stands for itself. */
  private Token quoted(int start, char quote) {
    StringBuilder inside = new StringBuilder();
    while (at < text.length) {
      int character = text[at++];
      if (character == quote && !take(String.valueOf(quote))) {
        return new Token(Kind.QUOTED, inside.toString(), start + 1);
      }
      inside.appendCodePoint(character);
    }
    throw new Token(Kind.QUOTED, "", start + 1).error("this quote is never closed");
  }

  private String from(int start) {
    return new String(text, start, at - start);
  }
}
