package org.setwise.io.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.internal.Vocabulary;
import org.setwise.io.csv.NumberForms.Reading;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.TextColumn;

/**
 * One column's cells as written: a list of entries, and each row's entry. Equal cells share an
 * entry, so that whatever reads them looks at each once. Once there are too many distinct cells for
 * that to save time, every further row has an entry of its own.
 */
public final class Cells {
  /** Entries are packed into strings, which take a byte a character, each behind its length. */
  private static final int CHUNK = 1 << 12;

  /** In place of a length: the entry is the next of the long ones. */
  private static final char LONG = 0xFF;

  /** The shared entries of all columns together that stay in the processor's cache. */
  private static final int CACHED = 1 << 15;

  private static final int FEWEST_SHARED = 16;
  private static final int SAMPLE = 500;

  private final int mostShared;
  private final Vocabulary shared = new Vocabulary();
  private char[] entryOfRow = new char[4];
  private int sharingRows;
  private int rows;

  /** R quotes its strings, and not the NA that is missing. */
  private boolean quotedNa;

  private boolean bareNa;
  private boolean bareOthers;

  private final List<String> chunks = new ArrayList<>();
  private final List<String> longEntries = new ArrayList<>();
  private char[] open = {};
  private int used;

  /** An empty column of a table of this width. */
  Cells(int width) {
    mostShared = Math.max(FEWEST_SHARED, CACHED / width);
  }

  /** Adds the characters from {@code from} up to {@code to}; false if one is NUL, as no text is. */
  boolean add(char[] text, int from, int to, boolean quoted) {
    if (to - from == 2 && text[from] == 'N' && text[from + 1] == 'A') {
      quotedNa |= quoted;
      bareNa |= !quoted;
    } else {
      bareOthers |= !quoted && to > from;
    }
    if (rows++ == sharingRows && shared.size() < mostShared && to - from < LONG) {
      if (sharingRows == entryOfRow.length) {
        entryOfRow = Arrays.copyOf(entryOfRow, 2 * sharingRows);
      }
      int known = shared.size();
      int entry = shared.add(text, from, to);
      entryOfRow[sharingRows++] = (char) entry;
      if (entry < known) {
        return true;
      }
    }
    return to - from < LONG ? pack(text, from, to) : addLong(new String(text, from, to - from));
  }

  private boolean pack(char[] text, int from, int to) {
    int at = reserve(1 + to - from);
    open[at++] = (char) (to - from);
    int nul = 0;
    for (int i = from; i < to; i++) {
      open[at++] = text[i];
      nul |= text[i] - 1;
    }
    return nul >= 0;
  }

  private boolean addLong(String entry) {
    int at = reserve(1);
    open[at] = LONG;
    longEntries.add(entry);
    return entry.indexOf(0) < 0;
  }

  /** Returns where the characters go. */
  private int reserve(int length) {
    if (used + length > open.length) {
      makeRoom(length);
    }
    used += length;
    return used - length;
  }

  private void makeRoom(int length) {
    if (used >= CHUNK) {
      seal();
    } else {
      open = Arrays.copyOf(open, Math.min(CHUNK + LONG, 2 * (used + length)));
    }
  }

  private void seal() {
    if (used > 0) {
      chunks.add(new String(open, 0, used));
      used = 0;
    }
  }

  int rows() {
    return rows;
  }

  /** The first entries, which rows may share. */
  int sharedEntries() {
    return shared.size();
  }

  int entries() {
    return shared.size() + rows - sharingRows;
  }

  /** A row's entry. Entries are numbered in the order of their first rows. */
  public int entry(int row) {
    return row < sharingRows ? entryOfRow[row] : shared.size() + row - sharingRows;
  }

  /** The text of one row, in time linear in the entries. */
  public String text(int row) {
    Cursor cell = cursor();
    for (int entry = entry(row); entry >= 0; entry--) {
      cell.next();
    }
    return cell.text();
  }

  /** Whether any cell passes the test. */
  boolean any(Predicate<String> test) {
    Cursor cell = cursor();
    return IntStream.range(0, entries()).anyMatch(entry -> test.test(cell.next().text()));
  }

  boolean all(Predicate<String> test) {
    return !any(test.negate());
  }

  boolean hasNa() {
    return quotedNa || bareNa;
  }

  boolean quotesAllButNa() {
    return !quotedNa && !bareOthers;
  }

  /** Whether both columns have an NA that is quoted alike. */
  boolean sharesNaWith(Cells other) {
    return (bareNa && other.bareNa) || (quotedNa && other.quotedNa);
  }

  /** The first few hundred cells that are neither empty nor one of these. */
  List<String> sample(List<String> missing) {
    List<String> sample = new ArrayList<>();
    List<String> entries = new ArrayList<>();
    Cursor cell = cursor();
    for (int row = 0; row < rows && sample.size() < SAMPLE; row++) {
      if (entry(row) == entries.size()) {
        entries.add(cell.next().text());
      }
      String text = entries.get(entry(row));
      if (!text.isEmpty() && !missing.contains(text)) {
        sample.add(text);
      }
    }
    return sample;
  }

  /** The column of the texts that a function makes of the cells; null is missing. */
  public TextColumn texts(String name, Function<String, @Nullable String> reading) {
    Cursor cell = cursor();
    @Nullable String[] entries = new String[entries()];
    Arrays.setAll(entries, entry -> reading.apply(cell.next().text()));
    @Nullable String[] texts = new String[rows];
    Arrays.setAll(texts, row -> entries[entry(row)]);
    return new TextColumn(name, texts);
  }

  /** The column of the numbers that a function makes of the cells. */
  public NumericColumn numbers(Field field, ToDoubleFunction<String> reading) {
    Cursor cell = cursor();
    double[] entries = new double[entries()];
    Arrays.setAll(entries, entry -> reading.applyAsDouble(cell.next().text()));
    NumericColumn.Builder column = new NumericColumn.Builder(field, rows);
    for (int row = 0; row < rows; row++) {
      column.set(row, entries[entry(row)]);
    }
    return column.build();
  }

  public Cursor cursor() {
    seal();
    return new Cursor();
  }

  /** Walks through the entries; it starts before the first. */
  public final class Cursor {
    private int nextChunk;
    private int nextLong;
    private char[] chunk = {};
    private int position;
    private int limit;
    private int start;
    private @Nullable String longEntry;

    /** Moves to the next entry, which must exist. */
    public Cursor next() {
      if (position == limit) {
        unpack(chunks.get(nextChunk++));
      }
      char length = chunk[position++];
      longEntry = length == LONG ? longEntries.get(nextLong++) : null;
      start = position;
      position += length == LONG ? 0 : length;
      return this;
    }

    private void unpack(String packed) {
      limit = packed.length();
      chunk = limit > chunk.length ? new char[limit] : chunk;
      packed.getChars(0, limit, chunk, 0);
      position = 0;
    }

    public String text() {
      return longEntry == null ? new String(chunk, start, position - start) : longEntry;
    }

    /** The entry's id among the distinct cells so far, without making a string of it. */
    int addTo(Vocabulary distinct) {
      return longEntry == null ? distinct.add(chunk, start, position) : distinct.add(longEntry);
    }

    /** The entry as a number with this mark and nothing else; NaN if it is not. */
    double plainNumber(char decimalMark) {
      return longEntry == null
          ? Numbers.parse(chunk, start, position, decimalMark)
          : Numbers.parse(longEntry, decimalMark);
    }

    /** How an entry reads that is a {@link #plainNumber}. */
    Reading plainReading() {
      return longEntry == null
          ? NumberForms.ofPlain(chunk, start, position)
          : NumberForms.ofPlain(longEntry.toCharArray(), 0, longEntry.length());
    }
  }
}
