package org.setwise.run;

import java.util.function.Supplier;

/** Input that cannot be used. The message is for the user, and names the place and the cause. */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** With a place before the message. A wrong value from a file is bad input, not a wrong call. */
  public InputException within(Object place) {
    return new InputException(place + ": " + getMessage(), this);
  }

  /** Takes a step, and puts the place before any input error from it. */
  public static <T> T within(Object place, Supplier<T> step) {
    try {
      return step.get();
    } catch (InputException e) {
      throw e.within(place);
    }
  }
}
