package org.setwise.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;

/** Categories: each cell is the code of a label, or {@link #MISSING}. */
public final class NominalColumn implements Column {
  /** The code of a missing cell. */
  public static final int MISSING = -1;

  /** Labels of this many words on average are text if most differ, and of twice as many always. */
  private static final int WORDS_OF_TEXT = 3;

  private final Field field;
  private final int[] codes;

  public NominalColumn(String name, List<String> labels, int[] codes) {
    this.field = Field.nominal(name, labels);
    this.codes = codes;
  }

  /** A column of these cells (null is missing), with labels in order of first appearance. */
  public static NominalColumn of(String name, @Nullable String... cells) {
    return new TextColumn(name, cells).asNominal();
  }

  @Override
  public Field field() {
    return field;
  }

  public List<String> labels() {
    return field.labels();
  }

  /** The labels whose codes pass a test, in alphabetical order. */
  public List<String> sortedLabels(IntPredicate test) {
    return IntArrays.listWhere(labels().size(), test, labels()::get).stream().sorted().toList();
  }

  public int code(int row) {
    return codes[row];
  }

  /** Every row's code; shared, not a copy. */
  public int[] codes() {
    return codes;
  }

  /** The first row that has this code, or -1. */
  public int firstRow(int code) {
    return IntArrays.firstWhere(codes.length, row -> codes[row] == code);
  }

  /** The number of rows that have each label. */
  public int[] counts() {
    int[] counts = new int[labels().size()];
    for (int code : codes) {
      if (code != MISSING) {
        counts[code]++;
      }
    }
    return counts;
  }

  @Override
  public int size() {
    return codes.length;
  }

  @Override
  public boolean isMissing(int row) {
    return codes[row] == MISSING;
  }

  @Override
  public @Nullable String text(int row) {
    return isMissing(row) ? null : labels().get(codes[row]);
  }

  @Override
  public NominalColumn select(int[] rows) {
    int[] selected = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      selected[i] = codes[rows[i]];
    }
    return new NominalColumn(name(), labels(), selected);
  }

  @Override
  public NominalColumn asNominal() {
    return this;
  }

  /**
   * For strings from a source that does not tell categories from free text: this column, or a text
   * column if it is named "text" or its cells are long and varied.
   */
  public Column settled() {
    long words = labels().stream().mapToLong(label -> 1 + wordBreaks(label)).sum();
    long distinct = labels().size();
    double times = (double) words / (double) (distinct * WORDS_OF_TEXT);
    boolean wordy = times >= 2 || (times >= 1 && 2 * distinct > IntStream.of(counts()).sum());
    return TextColumn.isUsualName(name()) || wordy ? asText() : this;
  }

  /** Counts spaces, and in scripts written without them every second ideograph. */
  private static int wordBreaks(String label) {
    int halves = 0;
    for (int i = 0; i < label.length(); i++) {
      char next = label.charAt(i);
      halves += next <= ' ' ? 2 : next > 0xFF && Character.isIdeographic(next) ? 1 : 0;
    }
    return halves / 2;
  }

  /** Whether there are more labels than categories usually have in so many rows. */
  public boolean hasManyLabels() {
    return labels().size() > Math.sqrt(size()) + 2;
  }

  /** Whether the labels are many different numbers, not all whole: measurements, not categories. */
  public boolean holdsMeasurements() {
    return hasManyLabels()
        && labels().stream().allMatch(label -> !Double.isNaN(number(label)))
        && labels().stream().anyMatch(label -> number(label) % 1 != 0);
  }

  /** The number that a label spells, with either decimal mark, or NaN. */
  public static double number(String label) {
    return Numbers.parse(label.replace(',', '.'), '.');
  }

  /** The cells as numbers or dates, given a column with a row for each label. */
  public NumericColumn decoded(NumericColumn ofLabel) {
    double[] values = new double[codes.length];
    Arrays.setAll(values, row -> isMissing(row) ? Double.NaN : ofLabel.value(codes[row]));
    return NumericColumn.dense(ofLabel.field(), values);
  }

  /** The same cells, coded by these labels first; labels that they lack get the codes after. */
  public NominalColumn recoded(List<String> first) {
    if (first.isEmpty() || labels().equals(first)) {
      return this;
    }
    Builder all = new Builder(name());
    first.forEach(all::codeOf);
    int[] newCode = labels().stream().mapToInt(all::codeOf).toArray();
    int[] recoded = new int[codes.length];
    Arrays.setAll(recoded, row -> isMissing(row) ? MISSING : newCode[codes[row]]);
    return new NominalColumn(name(), all.labels, recoded);
  }

  /** Collects cells one at a time; labels get their codes in order of first appearance. */
  public static final class Builder {
    private final String name;
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> codeOfLabel = new HashMap<>();
    private int[] codes;
    private int size;

    public Builder(String name) {
      this(name, 0);
    }

    /** With room for this many rows. */
    public Builder(String name, int rows) {
      this.name = name;
      this.codes = new int[Math.max(rows, 16)];
    }

    /** Adds a row; null is missing. */
    public void add(@Nullable String label) {
      if (size == codes.length) {
        codes = Arrays.copyOf(codes, size + (size >> 1));
      }
      codes[size++] = label == null ? MISSING : codeOf(label);
    }

    private int codeOf(String label) {
      Integer code = codeOfLabel.get(label);
      if (code == null) {
        code = labels.size();
        codeOfLabel.put(label, code);
        labels.add(label);
      }
      return code;
    }

    public NominalColumn build() {
      return new NominalColumn(name, labels, IntArrays.trimmed(codes, size));
    }
  }
}
