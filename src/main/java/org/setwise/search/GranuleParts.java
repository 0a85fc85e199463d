package org.setwise.search;

import java.util.List;
import java.util.Set;
import org.setwise.rough.Dominance;
import org.setwise.rough.Part;

/**
 * The parts of its granule that a match may bring in.
 *
 * @param dominance which of two documents is the better
 */
public record GranuleParts(Dominance dominance, Set<Part> kept) {
  /** All of it. */
  public static final GranuleParts WHOLE =
      new GranuleParts(new Dominance(List.of()), Set.of(Part.values()));

  public GranuleParts {
    kept = Set.copyOf(kept);
  }

  boolean admit(int match, int member) {
    return kept.contains(dominance.partOf(match, member));
  }
}
