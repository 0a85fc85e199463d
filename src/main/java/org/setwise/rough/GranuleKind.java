package org.setwise.rough;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * A level and the parts taken of it. The paper's twelve kinds are the three levels, each whole or
 * cut to one part; two parts give their union, such as "better or the same". Every kind of granule
 * of x holds x.
 *
 * @param level how wide the granule is
 * @param parts the parts kept; none stands for all three
 */
public record GranuleKind(Level level, Set<Part> parts) {
  /** Copies the parts. */
  public GranuleKind {
    parts =
        Collections.unmodifiableSet(
            parts.isEmpty() ? EnumSet.allOf(Part.class) : EnumSet.copyOf(parts));
  }

  /** The whole granule, or the union of the given parts. */
  public static GranuleKind of(Level level, Part... parts) {
    return new GranuleKind(level, Set.of(parts));
  }

  /** Whether nothing is cut away. */
  public boolean isWhole() {
    return parts.size() == 3;
  }

  /** The same parts of another level. */
  GranuleKind at(Level other) {
    return new GranuleKind(other, parts);
  }

  /** The paper's name for it: SU, SC+, SL0, or SU+0 for a union. */
  public String symbol() {
    StringBuilder symbol = new StringBuilder(level.name());
    if (!isWhole()) {
      parts.forEach(part -> symbol.append(part.sign));
    }
    return symbol.toString();
  }
}
