package org.setwise.rough.query;

import org.setwise.run.InputException;

/**
 * One word or sign of a query.
 *
 * @param text what it says, without quotes
 * @param position where it starts, counted in characters from 1
 */
record Token(Kind kind, String text, int position) {
  /** A name or value is a {@code WORD} or {@code QUOTED}. */
  enum Kind {
    WORD,
    QUOTED,
    COMPARISON,
    AND,
    OR,
    NOT,
    OPEN,
    CLOSE,
    END
  }

  String place() {
    return "query, position " + position;
  }

  InputException error(String message) {
    return new InputException(place() + ": " + message);
  }

  InputException unexpected(String wanted) {
    return error(
        "expected " + wanted + (kind == Kind.END ? " before the end" : ", not '" + text + "'"));
  }
}
