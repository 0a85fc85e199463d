package org.setwise.analysis;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.setwise.options.Settings;
import org.setwise.rough.Diagnosis;
import org.setwise.rough.MaximalClasses;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** The maximal compatible classes: the largest groups of rows that are all like each other. */
public final class RoughClasses {
  /** A line for each class, numbered from 1. */
  public static final List<ResultColumn> COLUMNS =
      List.of(
          ResultColumn.integer("class"),
          ResultColumn.integer("size"),
          ResultColumn.list("members"));

  /** How to list. */
  public record Options(ToleranceSettings tolerance, long maxClasses) {
    public static final Options DEFAULTS = of(Settings.NONE);

    public static Options of(Settings settings) {
      return new Options(ToleranceOptions.of(settings), settings.get(MaximalClasses.MAX_CLASSES));
    }

    public Options {
      MaximalClasses.MAX_CLASSES.check(maxClasses);
    }
  }

  private RoughClasses() {}

  /** The classes, which are streamed while the table is read. */
  public static ResultTable run(Dataset data, Options options, Run run) {
    MaximalClasses classes =
        MaximalClasses.of(
            Diagnosis.granulate(data, options.tolerance(), run), options.maxClasses(), run);
    List<String> ids = data.idList();
    return new ResultTable(
        COLUMNS,
        sink -> {
          AtomicLong number = new AtomicLong();
          classes.forEach(
              run,
              rows ->
                  sink.row(number.incrementAndGet(), rows.length, RoughGranules.named(rows, ids)));
        });
  }
}
