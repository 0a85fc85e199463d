package org.setwise.io.csv;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.io.CsvOptions;
import org.setwise.io.csv.NumberForms.Reading;
import org.setwise.options.Setting;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.Roles;

/** Finds a table's columns of numbers, and settles their decimal marks. */
public final class NumberCells {
  private final TableCells cells;
  private final CsvOptions options;
  private final Field.@Nullable Kind[] kinds;

  /** The marks that columns have shown, in these rows or in earlier ones of the file. */
  private final Map<String, Character> shown;

  /** Null for a column that does not hold numbers. */
  private final @Nullable DecimalMarkSurvey[] surveys;

  /** Surveys the wanted columns; a kind of null leaves it to the cells. */
  public NumberCells(
      TableCells cells,
      CsvOptions options,
      Field.@Nullable Kind[] kinds,
      int[] wanted,
      Map<String, Character> shown,
      Run run) {
    this.cells = cells;
    this.options = options;
    this.kinds = kinds;
    this.shown = shown;
    this.surveys = new DecimalMarkSurvey[kinds.length];
    run.forEach(wanted.length, at -> surveys[wanted[at]] = survey(wanted[at]));
    boolean ambiguous =
        options.decimalMark() == null && surveyed().anyMatch(DecimalMarkSurvey::isAmbiguous);
    if (ambiguous && wanted.length < kinds.length) {
      run.forEach(
          kinds.length,
          column -> surveys[column] = kinds[column] == null ? survey(column) : surveys[column]);
    }
    for (int column = 0; column < kinds.length; column++) {
      DecimalMarkSurvey survey = surveys[column];
      if (survey != null && (survey.has(Reading.POINT) || survey.has(Reading.COMMA))) {
        shown.putIfAbsent(cells.names().get(column), survey.has(Reading.POINT) ? '.' : ',');
      }
    }
    for (int column : wanted) {
      DecimalMarkSurvey survey = surveys[column];
      if (survey != null && !survey.nullWords.isEmpty()) {
        String place = cells.file() + ": column '" + cells.names().get(column) + "'";
        run.noteOnce(place, place + ": " + Names.some(survey.nullWords) + " read as missing");
      }
    }
  }

  private @Nullable DecimalMarkSurvey survey(int column) {
    Field.Kind kind = kinds[column];
    if (kind != null && kind != Field.Kind.NUMERIC) {
      return null;
    }
    DecimalMarkSurvey survey =
        new DecimalMarkSurvey(cells.names().get(column), cells.columns().get(column), options);
    return kind != null || survey.isNumeric() ? survey : null;
  }

  private Stream<DecimalMarkSurvey> surveyed() {
    return Arrays.stream(surveys).filter(Objects::nonNull);
  }

  public boolean holdsNumbers(int column) {
    return surveys[column] != null;
  }

  /** Makes a column that {@link #holdsNumbers}, once. */
  NumericColumn take(int column) {
    DecimalMarkSurvey survey = Objects.requireNonNull(surveys[column]);
    Setting<?> nominal = Roles.NOMINAL.is(List.of(cells.names().get(column)));
    String word = "is not a number; correct it, name it with %s, or add %s";
    cells.refuse(survey.first(Reading.WORD), column, word, CsvOptions.MISSING_CELLS, nominal);
    char mark = mark(column);
    String unit = "has another unit than the cells above it; use one unit, or add %s";
    cells.refuse(survey.firstOtherUnit(), column, unit, nominal);
    surveys[column] = null;
    return survey.column(mark);
  }

  /** The decimal mark of a column that {@link #holdsNumbers}, all of which must fit it. */
  public char mark(int column) {
    DecimalMarkSurvey survey = Objects.requireNonNull(surveys[column]);
    Character given = options.decimalMark();
    char mark = given == null ? shownMark(column, survey) : given;
    int other = survey.first(mark == '.' ? Reading.COMMA : Reading.POINT);
    String problem = "is not a number with the decimal mark '%s'; use one mark, and see %s";
    cells.refuse(other, column, problem, mark, CsvOptions.DECIMAL);
    return mark;
  }

  /** What the column shows, else what the other columns agree on. */
  private char shownMark(int column, DecimalMarkSurvey survey) {
    String name = cells.names().get(column);
    Character own = shown.get(name);
    if (own != null || !survey.isAmbiguous()) {
      return Objects.requireNonNullElse(own, '.');
    }
    boolean point = shown.containsValue('.');
    if (point != shown.containsValue(',')) {
      return point ? '.' : ',';
    }
    int doubtful = survey.first(Reading.EITHER_COMMA);
    boolean pointsToo = doubtful < 0 && cells.separator() == ';';
    doubtful = pointsToo ? survey.first(Reading.EITHER_POINT) : doubtful;
    cells.refuseAmbiguous(doubtful, column, CsvOptions.DECIMAL, '.', ',');
    return '.';
  }
}
