package org.setwise.rough.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.setwise.rough.query.Token.Kind;

/** Cuts a query into tokens. */
final class Lexer {
  /** Straight quotes, and the curly ones that word processors put in their place. */
  private static final String OPENING_QUOTES = "\"'`\u201c\u2018";

  private static final String CLOSING_QUOTES = "\"'`\u201d\u2019";
  private static final String SPACE = "\\p{javaWhitespace}\\p{Z}";

  /** A sign, an opening quote or a word. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "&&?|\\|\\|?|<>|[!<>=]=?|[()" + OPENING_QUOTES + "]|[^()&|!=<>\"" + SPACE + "]++");

  private Lexer() {}

  /** The tokens, the last of them {@link Kind#END}. */
  static List<Token> tokens(String query) {
    List<Token> tokens = new ArrayList<>();
    Matcher next = TOKEN.matcher(query);
    int position = 1;
    int counted = 0;
    for (int end = 0; next.find(end); ) {
      position += query.codePointCount(counted, next.start());
      counted = next.start();
      Token token = new Token(kind(next.group()), next.group(), position);
      end = next.end();
      if (OPENING_QUOTES.contains(token.text())) {
        // Inside quotes, a doubled quote stands for itself.
        String quote = "" + CLOSING_QUOTES.charAt(OPENING_QUOTES.indexOf(token.text()));
        Matcher inside =
            Pattern.compile("((?:[^%1$s]++|%1$s%1$s)*+)%1$s".formatted(quote)).matcher(query);
        if (!inside.region(end, query.length()).lookingAt()) {
          throw token.error("this quote is never closed");
        }
        token = new Token(Kind.QUOTED, inside.group(1).replace(quote + quote, quote), position);
        end = inside.end();
      }
      tokens.add(token);
    }
    tokens.add(new Token(Kind.END, "", query.codePointCount(0, query.length()) + 1));
    return tokens;
  }

  private static Kind kind(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "(" -> Kind.OPEN;
      case ")" -> Kind.CLOSE;
      case "and", "&", "&&" -> Kind.AND;
      case "or", "|", "||" -> Kind.OR;
      case "not", "!" -> Kind.NOT;
      case "=", "==", "!=", "<>", "<", "<=", ">", ">=" -> Kind.COMPARISON;
      default -> Kind.WORD;
    };
  }
}
