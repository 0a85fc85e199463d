package org.setwise.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.options.Choices;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rough.Diagnosis;
import org.setwise.rough.Granulation;
import org.setwise.rough.Level;
import org.setwise.rough.MaximalClasses;
import org.setwise.rough.Part;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Which rows are like each row, and which of those are a little better, worse or the same. */
public final class RoughGranules {
  /** The granules that are found at a time hold at most about this many rows in all. */
  private static final int HELD_ROWS = 4_000_000;

  private static final int MAX_BATCH = 1024;

  /**
   * What to list.
   *
   * @param level SU and SL give one line for each row; SC gives one for each class of each row
   */
  public record Options(
      ToleranceSettings tolerance,
      Level level,
      boolean sizesOnly,
      List<String> rows,
      long maxClasses) {
    public static final Option<Boolean> SIZES =
        Option.flag(
            "sizes", "Sizes only", "Counts the members of each part in place of naming them.");
    public static final Option<List<String>> ROWS =
        Option.of("rows", ValueType.list(ValueType.NAME), "Rows")
            .means("The ids of the rows to list, in place of all.")
            .byDefault(List.of());

    /** The SU granule of every row. */
    public static final Options DEFAULTS = of(Settings.NONE);

    public static Options of(Settings settings) {
      return new Options(
          ToleranceOptions.of(settings),
          settings.get(Level.OPTION),
          settings.get(SIZES),
          settings.get(ROWS),
          settings.get(MaximalClasses.MAX_CLASSES));
    }

    public Options {
      MaximalClasses.MAX_CLASSES.check(maxClasses);
      rows = List.copyOf(rows);
    }
  }

  private final Granulation granulation;
  private final List<String> ids;
  private final Options options;
  private final Run run;

  private RoughGranules(Dataset data, Options options, Run run) {
    granulation = Diagnosis.granulate(data, options.tolerance(), run);
    ids = data.idList();
    this.options = options;
    this.run = run;
  }

  /** id, size, then the granule and its parts as lists, or only the sizes of the parts. */
  public static List<ResultColumn> columns(Options options) {
    Stream<String> parts = Choices.words(Part.class).stream();
    return Stream.concat(
            Stream.of(ResultColumn.text("id"), ResultColumn.integer("size")),
            options.sizesOnly()
                ? parts.map(ResultColumn::integer)
                : Stream.concat(Stream.of("granule"), parts).map(ResultColumn::list))
        .toList();
  }

  /**
   * The granules, in the order of the rows. They are found while the table is read. A row with
   * nothing known has a line with its id alone, or at level SC none.
   */
  public static ResultTable run(Dataset data, Options options, Run run) {
    RoughGranules granules = new RoughGranules(data, options, run);
    IntStream named =
        options.rows().stream().mapToInt(id -> Names.require(granules.ids, id, "row"));
    int[] rows = (options.rows().isEmpty() ? IntStream.range(0, data.rows()) : named).toArray();
    if (options.level() != Level.SC) {
      return new ResultTable(columns(options), sink -> granules.write(rows, sink));
    }
    MaximalClasses classes =
        MaximalClasses.around(granules.granulation, rows, options.maxClasses(), run);
    return new ResultTable(
        columns(options),
        sink ->
            classes.forEachBySearch(
                run, (at, members) -> sink.row(granules.line(rows[at], members))));
  }

  private void write(int[] rows, ResultTable.Sink sink) {
    int batch =
        Math.max(run.threads(), Math.min(MAX_BATCH, HELD_ROWS / (granulation.rowCount() + 1)));
    for (int done = 0; done < rows.length; done += batch) {
      run.progress("granules", done, rows.length);
      int[] next = Arrays.copyOfRange(rows, done, Math.min(rows.length, done + batch));
      run.map(
              next.length,
              at -> line(next[at], granulation.granule(next[at], options.level(), run)))
          .forEach(sink::row);
    }
  }

  private @Nullable Object[] line(int row, int[] granule) {
    if (granulation.isLeftOut(row)) {
      return Arrays.copyOf(new Object[] {ids.get(row)}, columns(options).size());
    }
    Stream<int[]> parts = Stream.of(granulation.parts(row, granule));
    return Stream.concat(
            Stream.of(ids.get(row), granule.length),
            options.sizesOnly()
                ? parts.map(part -> part.length)
                : Stream.concat(Stream.of(granule), parts).map(rows -> named(rows, ids)))
        .toArray();
  }

  static List<String> named(int[] rows, List<String> ids) {
    String[] names = new String[rows.length];
    Arrays.setAll(names, at -> ids.get(rows[at]));
    return Arrays.asList(names);
  }
}
