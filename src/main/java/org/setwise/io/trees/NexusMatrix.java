package org.setwise.io.trees;

import java.io.IOException;
import java.util.Map;
import org.setwise.internal.Numbers;

/**
 * Steps over the rows of a NEXUS matrix, whose names are the taxa of a file without a TAXA block.
 *
 * @param taxa the number of rows; 0 where they do not start with the taxa's names
 * @param characters the length of a row; infinite where a row ends with its line
 */
record NexusMatrix(double taxa, double characters) {
  /** The layout that the block's DIMENSIONS and FORMAT commands give, in lower case. */
  static NexusMatrix of(Map<String, String> settings) {
    boolean named = !settings.containsKey("transpose") && !settings.containsKey("nolabels");
    double characters = Numbers.parse(settings.getOrDefault("nchar", "0"), '.');
    boolean byLine =
        !"no".equals(settings.getOrDefault("interleave", "no"))
            || settings.containsKey("tokens")
            || "continuous".equals(settings.get("datatype"))
            || !(characters > 0);
    return new NexusMatrix(
        named ? Numbers.parse(settings.getOrDefault("ntax", "0"), '.') : 0,
        byLine ? Double.POSITIVE_INFINITY : characters);
  }

  /** Skips the states after a name. A set in brackets, such as {AG}, is one character. */
  void skipRow(TextScanner text) throws IOException {
    long line = text.place().line();
    boolean inSet = false;
    for (long count = 0; count < characters; count += inSet ? 0 : 1) {
      int next = text.skipSpace();
      boolean lineEnded = Double.isInfinite(characters) && text.place().line() > line;
      if (next == ';' || next == TextScanner.END || lineEnded) {
        return;
      }
      text.next();
      inSet = next == '{' || next == '(' || (inSet && next != '}' && next != ')');
    }
  }
}
