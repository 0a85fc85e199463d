package org.setwise.rough.query;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.setwise.rough.query.Expression.Connective;
import org.setwise.rough.query.Token.Kind;

/**
 * Puts a query in postfix order by Dijkstra's shunting yard, so that no nesting can exhaust the
 * stack.
 *
 * <pre>
 * query   = operand { ("and" | "or") operand }     "and" binds tighter
 * operand = "not" operand | "(" query ")" | name comparison value
 * </pre>
 */
final class Parser {
  private static final String QUOTE_HINT =
      " (put quotes around a name or value with spaces or signs)";

  private final List<Token> tokens;
  private final List<Expression> terms = new ArrayList<>();
  private final Deque<Token> waiting = new ArrayDeque<>();
  private int at;

  private Parser(String query) {
    tokens = Lexer.tokens(query);
  }

  static List<Expression> postfix(String query) {
    Parser parser = new Parser(query);
    do {
      parser.operand();
    } while (parser.connective());
    return List.copyOf(parser.terms);
  }

  private void operand() {
    while (tokens.get(at).kind() == Kind.OPEN || tokens.get(at).kind() == Kind.NOT) {
      waiting.push(tokens.get(at++));
    }
    Token name = tokens.get(at++);
    if (name.kind() != Kind.WORD && name.kind() != Kind.QUOTED) {
      throw name.unexpected("a column name");
    }
    Token sign = tokens.get(at++);
    if (sign.kind() != Kind.COMPARISON) {
      throw sign.unexpected("one of = != < <= > >=" + QUOTE_HINT);
    }
    Token value = tokens.get(at++);
    // No connective can stand here, so "state = OR" means the value.
    if (value.kind() != Kind.WORD && value.kind() != Kind.QUOTED && !isKeyword(value)) {
      throw value.unexpected("a value" + QUOTE_HINT);
    }
    terms.add(new ColumnTest(name, sign, value));
  }

  private static boolean isKeyword(Token token) {
    return !token.text().isEmpty() && Character.isLetter(token.text().charAt(0));
  }

  /** Reads what follows an operand; false at the end of the query. */
  private boolean connective() {
    Token next = tokens.get(at++);
    for (; next.kind() == Kind.CLOSE; next = tokens.get(at++)) {
      release(Connective.OR);
      if (waiting.poll() == null) {
        throw next.error("this bracket was never opened");
      }
    }
    if (next.kind() == Kind.END) {
      release(Connective.OR);
      if (!waiting.isEmpty()) {
        throw waiting.pop().error("this bracket is never closed");
      }
      return false;
    }
    if (next.kind() != Kind.AND && next.kind() != Kind.OR) {
      throw next.unexpected("'and' or 'or'" + QUOTE_HINT);
    }
    release(connectiveOf(next));
    waiting.push(next);
    return true;
  }

  /** Emits the waiting connectives, back to the last bracket, that bind at least this tightly. */
  private void release(Connective loosest) {
    while (!waiting.isEmpty()
        && waiting.element().kind() != Kind.OPEN
        && connectiveOf(waiting.element()).compareTo(loosest) >= 0) {
      terms.add(connectiveOf(waiting.pop()));
    }
  }

  private static Connective connectiveOf(Token token) {
    return Connective.valueOf(token.kind().name());
  }
}
