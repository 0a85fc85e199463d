package org.setwise.rules.boost.data;

import java.util.Arrays;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;

/**
 * Orders rows by a hash of their content. Every later sum then adds the same numbers in the same
 * order however the file was sorted or stored, and any prefix of the rows is a fair sample.
 */
final class ContentOrder {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private ContentOrder() {}

  /** The rows that have a class and a weight above zero, in that order. */
  static int[] of(Dataset data, Run run) {
    NominalColumn classes = data.requireClasses();
    long[] hashes = new long[data.rows()];
    add(classes, hashes, run);
    for (Column column : data.features().columns()) {
      run.checkCancelled();
      add(column, hashes, run);
    }
    long rowMask = 2L * Integer.highestOneBit(hashes.length) - 1;
    int kept = 0;
    for (int row = 0; row < hashes.length; row++) {
      double weight = data.features().weight(row);
      if (weight > 0 && !classes.isMissing(row)) {
        hashes[kept++] = (mix(hashes[row] + Double.doubleToLongBits(weight)) & ~rowMask) | row;
      }
    }
    Arrays.sort(hashes, 0, kept);
    int[] rows = new int[kept];
    Arrays.setAll(rows, at -> (int) (hashes[at] & rowMask));
    return rows;
  }

  /** A zero adds nothing, so sparse and dense columns agree; a label adds its text. */
  private static void add(Column column, long[] hashes, Run run) {
    long salt = hash(0, column.name());
    if (column instanceof NumericColumn numeric) {
      for (int entry = 0; entry < numeric.stored(); entry++) {
        double value = numeric.valueAt(entry);
        hashes[numeric.rowAt(entry)] += value == 0 ? 0 : mix(salt ^ Double.doubleToLongBits(value));
      }
    } else if (column instanceof NominalColumn nominal) {
      long[] byCode = nominal.labels().stream().mapToLong(label -> hash(salt, label)).toArray();
      for (int row = 0; row < hashes.length; row++) {
        hashes[row] += nominal.isMissing(row) ? 0 : byCode[nominal.code(row)];
      }
    } else {
      Blocks.forEach(
          hashes.length,
          run,
          (from, to) -> {
            for (int row = from; row < to; row++) {
              String text = column.text(row);
              hashes[row] += text == null ? 0 : hashOfWords(salt, text);
            }
          });
    }
  }

  private static long hash(long salt, String text) {
    long hash = salt;
    for (int at = 0; at < text.length(); at++) {
      hash = (hash + text.charAt(at)) * MULTIPLIER;
    }
    return mix(hash);
  }

  /** Ignores letter case and the kind and amount of white space, as rules on words do. */
  private static long hashOfWords(long salt, String text) {
    long hash = salt;
    char last = ' ';
    for (int at = 0; at < text.length(); at++) {
      char next = (char) Math.max(' ', Character.toLowerCase(text.charAt(at)));
      hash = next == ' ' && last == ' ' ? hash : (hash + next) * MULTIPLIER;
      last = next;
    }
    return mix(hash);
  }

  private static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 32)) * MULTIPLIER;
    mixed = (mixed ^ (mixed >>> 29)) * MULTIPLIER;
    return mixed ^ (mixed >>> 32);
  }
}
