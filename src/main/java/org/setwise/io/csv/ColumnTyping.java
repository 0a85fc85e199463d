package org.setwise.io.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.io.ColumnTypes;
import org.setwise.io.CsvOptions;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.DateOrder;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/**
 * Makes a file's cells into columns of numbers, dates, labels and text. A decimal mark or an order
 * of day and month that one batch of rows shows holds for the later ones.
 */
public final class ColumnTyping {
  private final CsvOptions options;
  private final ColumnTypes types;
  private final Run run;
  private final Map<String, Character> marks = new HashMap<>();
  private final Map<String, DateOrder> orders = new ConcurrentHashMap<>();

  public ColumnTyping(CsvOptions options, ColumnTypes types, Run run) {
    this.options = options;
    this.types = types;
    this.run = run;
  }

  /** The table of all of a file's rows, or of a batch of them. */
  public Table table(TableCells cells) {
    Field.@Nullable Kind[] kinds =
        InputException.within(cells.file(), () -> types.kinds(cells.names()));
    @Nullable Field[] known = types.knownFields(cells.names());
    boolean all = !types.leavesOutOthers(cells.names());
    int[] wanted = IntArrays.where(kinds.length, column -> all || kinds[column] != null);
    NumberCells numbers = new NumberCells(cells, options, kinds, wanted, marks, run);
    Column[] columns = new Column[kinds.length];
    @Nullable DateCells[] dates = new DateCells[kinds.length];
    @Nullable String[] notes = new String[kinds.length];
    run.forEach(
        wanted.length,
        at -> {
          int column = wanted[at];
          if (numbers.holdsNumbers(column)) {
            columns[column] = numbers.take(column);
          } else if (holdsDates(cells, column, kinds[column], known[column])) {
            dates[column] = dates(cells, column);
          } else {
            Run quiet = run.inner();
            columns[column] = labels(cells, column, kinds[column], known[column], quiet);
            notes[column] = quiet.notes().stream().findFirst().orElse(null);
          }
        });
    for (int column : wanted) {
      DateCells found = dates[column];
      if (found != null) {
        columns[column] = found.column(known[column], orders, run);
      } else if (notes[column] != null) {
        run.noteOnce(cells.file() + " " + cells.names().get(column), notes[column]);
      }
    }
    return new Table(IntStream.of(wanted).mapToObj(at -> columns[at]).toList(), cells.rows());
  }

  private boolean holdsDates(
      TableCells cells, int column, Field.@Nullable Kind kind, @Nullable Field known) {
    if (kind != null) {
      return known != null && known.datePattern() != null;
    }
    List<String> sample = cells.columns().get(column).sample(options.missingAmongValues());
    Stream<String> others = sample.stream().filter(cell -> !DateCells.isDate(cell));
    int strays = (int) others.limit(sample.size() / 10 + 2).count();
    return strays < sample.size()
        && DecimalMarkSurvey.areStrays(strays, sample.size())
        && !TextColumn.isUsualName(cells.names().get(column));
  }

  private DateCells dates(TableCells cells, int column) {
    DateCells dates = new DateCells(cells, column, options);
    Set<DateOrder> possible = dates.orders();
    if (possible.size() == 1) {
      orders.putIfAbsent(cells.names().get(column), possible.iterator().next());
    }
    return dates;
  }

  private Column labels(
      TableCells cells, int column, Field.@Nullable Kind kind, @Nullable Field known, Run notes) {
    String name = cells.names().get(column);
    if (kind == Field.Kind.TEXT || (kind == null && TextColumn.isUsualName(name))) {
      return LabelCells.text(cells, column, options.missing());
    }
    NominalColumn labels =
        LabelCells.nominal(cells, column, MissingLabels.of(cells, column, options, known, notes));
    if (kind == null) {
      ReadingNotes.aboutValues(cells, column, labels, options, notes);
    }
    Column settled = kind == null ? labels.settled() : labels;
    ReadingNotes.aboutLetterCase(cells, settled.field(), notes);
    return settled;
  }
}
