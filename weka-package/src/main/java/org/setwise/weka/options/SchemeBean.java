package org.setwise.weka.options;

import weka.core.OptionHandler;

/** A scheme whose bean properties and command line are views of one {@link ChosenOptions}. */
public interface SchemeBean extends OptionHandler {
  /** The scheme's options as they stand. */
  ChosenOptions chosen();

  /** Every change of an option goes through here. */
  void choose(ChosenOptions options);
}
