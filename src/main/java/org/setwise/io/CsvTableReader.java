package org.setwise.io;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.io.NumberForms.Reading;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/** Reads a CSV or TSV file, as people save them, into a table of typed columns. */
public final class CsvTableReader {
  /** The most columns that a file may have. */
  public static final int MAX_COLUMNS = 1_000_000;

  private final CsvCells cells;
  private final CsvOptions options;
  private final Field.@Nullable Kind[] kinds;
  private final int[] wanted;
  private final Run run;

  /** Null for a column that does not hold numbers. */
  private final @Nullable NumberSurvey[] surveys;

  private CsvTableReader(CsvCells cells, CsvOptions options, ColumnTypes types, Run run) {
    this.cells = cells;
    this.options = options;
    this.run = run;
    this.surveys = new NumberSurvey[cells.names().size()];
    this.kinds = InputException.within(cells.file(), () -> types.kinds(cells.names()));
    boolean all = !types.leavesOutOthers(cells.names());
    this.wanted =
        IntStream.range(0, kinds.length).filter(column -> all || kinds[column] != null).toArray();
  }

  /** Reads UTF-8, settling everything else from the file. */
  public static Table read(Path file, Run run) {
    return read(file, CsvOptions.DEFAULT, ColumnTypes.INFERRED, run);
  }

  /**
   * Reads a table.
   *
   * @throws InputException naming the line, and the option that helps, for whatever is ambiguous
   */
  public static Table read(Path file, CsvOptions options, ColumnTypes types, Run run) {
    return typed(CsvCells.read(file, options, run), options, types, run);
  }

  static Table typed(CsvCells cells, CsvOptions options, ColumnTypes types, Run run) {
    return new CsvTableReader(cells, options, types, run).table();
  }

  private Table table() {
    run.forEach(wanted.length, at -> surveys[wanted[at]] = survey(wanted[at]));
    boolean needsFileMark =
        options.decimalMark() == null && surveyed().anyMatch(NumberSurvey::isAmbiguous);
    Character fileMark = needsFileMark ? fileMark() : null;
    Column[] columns = new Column[wanted.length];
    run.forEach(
        columns.length,
        at -> {
          int column = wanted[at];
          NumberSurvey survey = surveys[column];
          surveys[column] = null;
          columns[at] =
              survey == null
                  ? LabelCells.column(cells, column, kinds[column], options.missing())
                  : numbers(column, survey, fileMark);
        });
    CsvDoubts doubts = new CsvDoubts(cells, options, run);
    doubts.aboutLastRow();
    for (int at = 0; at < columns.length; at++) {
      doubts.about(wanted[at], columns[at].field(), kinds[wanted[at]] == null);
    }
    return new Table(List.of(columns), cells.rows());
  }

  private @Nullable NumberSurvey survey(int column) {
    Field.Kind kind = kinds[column];
    if (kind != null && kind != Field.Kind.NUMERIC) {
      return null;
    }
    NumberSurvey survey =
        new NumberSurvey(cells.names().get(column), cells.columns().get(column), options.missing());
    return kind != null || survey.isNumeric() ? survey : null;
  }

  /** The mark that the numeric columns agree on, wanted or not, if they show one. */
  private @Nullable Character fileMark() {
    if (wanted.length < kinds.length) {
      run.forEach(
          kinds.length,
          column -> surveys[column] = kinds[column] == null ? survey(column) : surveys[column]);
    }
    boolean point = anyColumnHas(Reading.POINT);
    return point == anyColumnHas(Reading.COMMA) ? null : Character.valueOf(point ? '.' : ',');
  }

  private boolean anyColumnHas(Reading reading) {
    return surveyed().anyMatch(survey -> survey.has(reading));
  }

  private Stream<NumberSurvey> surveyed() {
    return Arrays.stream(surveys).filter(Objects::nonNull);
  }

  private NumericColumn numbers(int column, NumberSurvey survey, @Nullable Character fileMark) {
    String name = cells.names().get(column);
    refuse(
        column,
        survey.first(Reading.WORD),
        "is not a number; correct it, name it with --missing, or add --nominal '" + name + "'");
    char mark = mark(column, survey, fileMark);
    refuse(
        column,
        survey.first(mark == '.' ? Reading.COMMA : Reading.POINT),
        "is not a number with the decimal mark '" + mark + "'; use one mark, and see --decimal");
    refuse(
        column,
        survey.firstOtherUnit(),
        "has another unit than the cells above it; use one unit, or add --nominal '" + name + "'");
    return survey.column(mark);
  }

  /** What the user said, else what the column shows, else what the rest of the file does. */
  private char mark(int column, NumberSurvey survey, @Nullable Character fileMark) {
    Character given = options.decimalMark();
    if (given != null) {
      return given;
    }
    if (survey.has(Reading.POINT) || survey.has(Reading.COMMA)) {
      return survey.has(Reading.POINT) ? '.' : ',';
    }
    if (fileMark != null) {
      return fileMark;
    }
    String advice = "can be read in two ways; say which with --decimal . or --decimal ,";
    refuse(column, survey.first(Reading.EITHER_COMMA), advice);
    if (cells.separator() == ';') {
      refuse(column, survey.first(Reading.EITHER_POINT), advice);
    }
    return '.';
  }

  /** Does nothing for the row -1. */
  private void refuse(int column, int row, String problem) {
    if (row >= 0) {
      throw cells.error(row, column, "'" + cells.columns().get(column).text(row) + "' " + problem);
    }
  }
}
