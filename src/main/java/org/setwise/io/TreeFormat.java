package org.setwise.io;

import org.setwise.options.Option;
import org.setwise.options.ValueType;

/** The forms in which trees are stored. */
public enum TreeFormat {
  /** Whichever of the others the content shows. */
  AUTO,
  /** Nested brackets, one or more trees. */
  NEWICK,
  /** The TREES blocks of a NEXUS file. */
  NEXUS,
  /** The matrix of scipy's {@code linkage}: two nodes counted from 0, the height and the size. */
  SCIPY,
  /** The {@code merge} matrix of R's {@code hclust}, with or without a column of heights. */
  HCLUST;

  public static final Option<TreeFormat> OPTION =
      Option.of("input-format", ValueType.choice(TreeFormat.class), "Input format")
          .means("The form of the files; auto tells it from their content.")
          .byDefault(AUTO);
}
