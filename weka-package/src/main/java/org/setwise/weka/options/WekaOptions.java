package org.setwise.weka.options;

import org.setwise.options.Option;
import org.setwise.options.ValueType;
import org.setwise.run.Run;

/** The options that only Weka has. */
public final class WekaOptions {
  /** The engine's threads, with Weka's usual name and default. */
  public static final Option<Integer> NUM_SLOTS =
      Option.of("num-slots", ValueType.INTEGER, "Execution slots")
          .between(0, Run.MAX_THREADS)
          .means("The threads to use; 0 is one for each processor. The model is the same.")
          .byDefault(1);

  public static final Option<Boolean> AS_PUBLISHED =
      Option.flag(
          "as-published",
          "As published",
          "Follows the paper to the letter: raw counts, every numeric attribute a count, and the"
              + " strongest matching rule decides. Less accurate on most data.");
  public static final Option<String> ATTRIBUTES =
      Option.of("R", ValueType.of(String.class, "RANGE", range -> range), "Attributes")
          .means(
              "The attributes to use, such as first-3,7 or their names. The class is never used.")
          .byDefault("first-last");
  public static final Option<Boolean> INVERT =
      Option.flag("V", "Invert selection", "Uses the attributes outside the range instead.");
  public static final Option<String> ID =
      Option.of("id", ValueType.of(String.class, "ATTRIBUTE", id -> id), "Id attribute")
          .means(
              "The attribute that the versions of one object share: first, last, its number from 1"
                  + " or its name.")
          .byDefault("first");
  public static final Option<Boolean> MAJORITY =
      Option.flag(
          "majority",
          "Majority",
          "Gives versions that disagree on the class the commonest one, not an error.");
  public static final Option<Boolean> KEEP_ID =
      Option.flag(
          "keep-id",
          "Keep the id",
          "Writes the id as the first attribute, a string. Learners would take it for a feature.");
  public static final Option<Boolean> LEAVE_INCOMPLETE =
      Option.flag(
          "leave-incomplete",
          "Leave incomplete",
          "Keeps the search's result even when all attributes together score higher.");

  private WekaOptions() {}
}
