package org.setwise.io.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.io.CsvOptions;

/**
 * A file's separator and title rows, settled from its first lines.
 *
 * @param padded whether there are spaces between separators and quotes
 * @param rows the first rows that are not blank, their cells stripped of spaces
 * @param scores how well each of those rows fits this separator, and last any row that was cut off
 */
public record CsvDialect(
    char separator, boolean quotes, boolean padded, List<List<String>> rows, List<Long> scores) {
  static final int SAMPLED_ROWS = 200;
  private static final int MOST_TITLE_ROWS = 20;

  /** In order of preference: cells often hold commas, and hardly ever tabs. */
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

  /** For rows that come in cells, as a sheet's do: only their titles are to be found. */
  static CsvDialect of(List<List<String>> rows) {
    return new CsvDialect(
        ',', false, false, rows.stream().filter(row -> filled(row) > 0).toList(), List.of());
  }

  /** The separator is the one that cuts most lines into rows of the same number of cells. */
  static CsvDialect settle(String start, boolean whole, CsvOptions options, char usual) {
    Character given = options.separator();
    if (given != null) {
      return sample(start, whole, given, options.quotes());
    }
    CsvDialect best = null;
    for (char separator : SEPARATORS) {
      if (start.indexOf(separator) >= 0) {
        CsvDialect dialect = sample(start, whole, separator, options.quotes());
        if (dialect.width() > 1 && (best == null || dialect.fit() > best.fit())) {
          best = dialect;
        }
      }
    }
    return best == null ? sample(start, whole, usual, options.quotes()) : best;
  }

  /** A parser of this dialect that leaves the counting of cells to its caller. */
  CsvReader.CsvReaderBuilder parser() {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .quoteCharacter(quotes ? '"' : '\0')
        .trimWhitespacesAroundQuotes(padded)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
  }

  /** The commonest number of cells in a row. */
  int width() {
    List<Integer> widths = rows.stream().map(List::size).toList();
    Comparator<Integer> rarerFirst =
        Comparator.comparing(one -> Collections.frequency(widths, one));
    return widths.stream().distinct().max(rarerFirst.thenComparing(one -> one)).orElse(0);
  }

  /** The rows above the header: they have one cell, or fill less than half of the table's width. */
  public int titleRows() {
    int width = width();
    Stream<List<String>> regular = rows.stream().filter(row -> row.size() == width);
    int used = regular.mapToInt(CsvDialect::filled).max().orElse(0);
    for (int row = 0; used > 1 && row < Math.min(rows.size(), MOST_TITLE_ROWS); row++) {
      int filled = filled(rows.get(row));
      if (filled > 1 && 2 * filled >= used) {
        return row;
      }
    }
    return 0;
  }

  /** Whether the header is one short of every row, as R's write.table leaves it. */
  public boolean headerOmitsIndex(int header) {
    int named = rows.get(header).size();
    List<List<String>> body = rows.subList(header + 1, rows.size());
    return body.size() > 1
        && body.stream().allMatch(row -> row.size() == named + 1)
        && body.stream().anyMatch(row -> filled(row) > named)
        && body.stream().map(row -> row.get(0)).distinct().count() == body.size();
  }

  private long fit() {
    int width = width();
    // One quoted cell may fill the sample. Its row counts if all those before it are regular.
    boolean regular = rows.stream().skip(titleRows()).allMatch(row -> row.size() == width);
    return IntStream.range(0, scores.size())
        .filter(row -> row < rows.size() ? rows.get(row).size() == width : regular)
        .mapToLong(scores::get)
        .sum();
  }

  /**
   * A wrong separator leaves quotes in the middle of cells, and takes each line of a quoted cell
   * for a row. So a row counts for all its lines, and for half of one if it has a stray quote.
   */
  private static long score(List<String> row, boolean strayQuote) {
    long breaks = row.stream().mapToLong(cell -> Math.max(0, cell.lines().count() - 1)).sum();
    return strayQuote ? 1 : 2 * (1 + breaks);
  }

  /** The number of cells up to the last that is not empty. */
  private static int filled(List<String> row) {
    int filled = row.size();
    while (filled > 0 && row.get(filled - 1).isEmpty()) {
      filled--;
    }
    return filled;
  }

  private static CsvDialect sample(String start, boolean whole, char separator, boolean quotes) {
    boolean padded =
        quotes && (start.contains(separator + " \"") || start.contains("\" " + separator));
    List<List<String>> rows = new ArrayList<>();
    CsvDialect dialect = new CsvDialect(separator, quotes, padded, rows, new ArrayList<>());
    Stripping stripping = new Stripping();
    CsvRecordHandler handler = CsvRecordHandler.builder().fieldModifier(stripping).build();
    Iterator<CsvRecord> records =
        dialect.parser().allowUnclosedQuote(true).build(handler, start).iterator();
    try {
      while (rows.size() <= SAMPLED_ROWS && records.hasNext()) {
        CsvRecord row = records.next();
        if (filled(row.getFields()) > 0) {
          rows.add(row.getFields());
          dialect.scores.add(
              score(
                  row.getFields(),
                  quotes && stripping.strayQuotes.contains(row.getStartingLineNumber())));
        }
      }
    } catch (CsvParseException e) {
      // The rows so far are the sample. If this dialect wins, reading the file reports the fault.
      return dialect;
    }
    if (!whole && rows.size() > 1) {
      rows.remove(rows.size() - 1);
    }
    return dialect;
  }

  /** Strips cells of spaces, and notes the lines that have a quote in a cell that is not quoted. */
  private static final class Stripping implements FieldModifier {
    final Set<Long> strayQuotes = new HashSet<>();

    @Override
    public String modify(long line, int index, boolean quoted, String cell) {
      if (!quoted && cell.indexOf('"') >= 0) {
        strayQuotes.add(line);
      }
      return cell.strip();
    }
  }
}
