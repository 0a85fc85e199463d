package org.setwise.options;

import org.setwise.run.InputException;

/** An option whose value is wrong whatever the data. */
public final class OptionException extends InputException {
  private static final long serialVersionUID = 1L;

  public OptionException(CharSequence problem) {
    super(problem);
  }

  /** Throws with the message unless the condition holds. */
  public static void check(boolean holds, CharSequence message) {
    if (!holds) {
      throw new OptionException(message);
    }
  }
}
