package org.setwise.knime.rough;

import java.util.List;
import java.util.stream.Stream;
import org.setwise.rough.Part;

/** The parts of a granule that a node takes. */
enum Parts {
  WHOLE_GRANULE,
  BETTER,
  WORSE,
  SAME,
  BETTER_OR_SAME,
  WORSE_OR_SAME,
  BETTER_OR_WORSE;

  /** The parts that the constant's name holds. The engine takes none for all. */
  List<Part> parts() {
    return Stream.of(Part.values()).filter(part -> name().contains(part.name())).toList();
  }
}
