package org.setwise.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.run.Run;

/**
 * Matches the labels of a second table to those of the first. Programs respell labels as they save:
 * pandas writes 1 as 1.0 in a column with a gap, and Excel writes true as TRUE and 007 as 7.
 */
public final class Spellings {
  /** Longer numbers may differ and yet be one double. */
  private static final int EXACT_LENGTH = 15;

  private Spellings() {}

  /** {@link Table#alignTo}, with the labels of each nominal column matched to the schema's. */
  public static Table match(Table table, Schema known, Run run) {
    Table aligned = table.alignTo(known);
    List<Column> columns = new ArrayList<>(aligned.columns());
    for (int at = 0; at < columns.size(); at++) {
      if (columns.get(at) instanceof NominalColumn nominal) {
        columns.set(at, match(nominal, known.fields().get(at).labels(), run));
      }
    }
    return aligned.withColumns(columns);
  }

  /**
   * The column, coded by the known labels first. A new label is read as a known one if it differs
   * from that one alone, only in letter case, in its line ends or as a spelling of the same number,
   * and the column does not use both. Notes name these labels, and those that stay new.
   */
  public static NominalColumn match(NominalColumn column, List<String> known, Run run) {
    NominalColumn coded = column.recoded(known);
    if (coded.labels().size() == known.size()) {
      return coded;
    }
    Map<String, String> respelled = respelled(coded, known);
    NominalColumn.Builder cells = new NominalColumn.Builder(column.name());
    for (int row = 0; row < coded.size(); row++) {
      String label = coded.text(row);
      cells.add(label == null ? null : respelled.getOrDefault(label, label));
    }
    NominalColumn matched = cells.build().recoded(known);
    String subject = "column '" + column.name() + "': ";
    if (!respelled.isEmpty()) {
      run.noteOnce(
          subject + "respelled",
          subject + Names.some(respelled.keySet()) + " read as " + Names.some(respelled.values()));
    }
    List<String> unseen = matched.labels().subList(known.size(), matched.labels().size());
    if (!unseen.isEmpty()) {
      run.noteOnce(subject + "unseen", subject + "labels not seen before: " + Names.some(unseen));
    }
    return matched;
  }

  private static Map<String, String> respelled(NominalColumn coded, List<String> known) {
    int[] counts = coded.counts();
    Map<String, String> byCanonical = new HashMap<>();
    Set<String> taken = new HashSet<>();
    for (int code = 0; code < known.size(); code++) {
      String canonical = canonical(known.get(code));
      if (byCanonical.put(canonical, known.get(code)) != null || counts[code] > 0) {
        taken.add(canonical);
      }
    }
    byCanonical.keySet().removeAll(taken);
    Map<String, String> respelled = new LinkedHashMap<>();
    for (int code = known.size(); code < counts.length; code++) {
      String label = coded.labels().get(code);
      String usual = byCanonical.get(canonical(label));
      if (counts[code] > 0 && usual != null) {
        respelled.put(label, usual);
      }
    }
    return respelled;
  }

  /** The one form that all spellings of a label share. */
  private static String canonical(String label) {
    double number = label.length() > EXACT_LENGTH ? Double.NaN : NominalColumn.number(label);
    return Double.isFinite(number)
        ? Numbers.full(number)
        : label.toLowerCase(Locale.ROOT).replace("\r\n", "\n");
  }
}
