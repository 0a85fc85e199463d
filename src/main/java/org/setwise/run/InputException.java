package org.setwise.run;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.setwise.options.Message;

/** Input that cannot be used. The message is for the user, and names the place and the cause. */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Null once the exception has been serialised. */
  private final transient @Nullable CharSequence problem;

  /** The problem is plain text, or a {@link Message} if it names an option. */
  public InputException(CharSequence problem) {
    this(problem, null);
  }

  public InputException(CharSequence problem, @Nullable Throwable cause) {
    super(problem.toString(), cause);
    this.problem = problem;
  }

  /** An error in the words of a {@link Message}. */
  public static InputException of(String format, Object... arguments) {
    return new InputException(Message.of(format, arguments));
  }

  /** The message with its options as data, for a host to word. */
  public Message message() {
    return Message.of("%s", problem == null ? String.valueOf(getMessage()) : problem);
  }

  /** With a place before the message. A wrong value from a file is bad input, not a wrong call. */
  public InputException within(Object place) {
    return new InputException(Message.of("%s: %s", place, message()), this);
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
