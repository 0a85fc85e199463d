package org.setwise.analysis;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.setwise.io.ToleranceFile;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.Combination;
import org.setwise.rough.ToleranceSettings;

/** Makes {@link ToleranceSettings} from their options, and from a file of them. */
public final class ToleranceOptions {
  public static final Option<Path> FILE =
      Option.of("settings", ValueType.FILE, "Settings file")
          .means("Tolerance settings as JSON. The other options win over it where they are set.")
          .optional();

  private ToleranceOptions() {}

  /** What the user set, else what the file says, else the default. */
  public static ToleranceSettings of(Settings settings) {
    Path path = settings.find(FILE);
    ToleranceSettings file = path == null ? ToleranceSettings.DEFAULT : ToleranceFile.read(path);
    double lambda =
        Objects.requireNonNullElse(settings.find(ToleranceSettings.LAMBDA), file.lambda());
    Map<String, ColumnSettings> columns = new LinkedHashMap<>(file.columns());
    add(settings.get(ColumnSettings.LAMBDA), ColumnSettings::withLambda, columns);
    add(settings.get(ColumnSettings.RANGE), ColumnSettings::withRange, columns);
    add(settings.get(ColumnSettings.ORDER), ColumnSettings::withOrder, columns);
    add(settings.get(ColumnSettings.SIMILAR), ColumnSettings::withSimilar, columns);
    add(settings.get(ColumnSettings.BETTER), ColumnSettings::withBetter, columns);
    Combination how =
        Objects.requireNonNullElse(settings.find(ToleranceSettings.COMBINE), file.combination());
    Double threshold =
        settings.with(ToleranceSettings.COMBINE, how).find(ToleranceSettings.THRESHOLD);
    return new ToleranceSettings(
        lambda,
        how,
        threshold == null && how == Combination.SUM ? file.threshold() : threshold,
        Objects.requireNonNullElse(settings.find(ToleranceSettings.MIN_KNOWN), file.minKnown()),
        columns);
  }

  private static <V> void add(
      Map<String, V> values,
      BiFunction<ColumnSettings, V, ColumnSettings> with,
      Map<String, ColumnSettings> columns) {
    values.forEach(
        (name, value) ->
            columns.put(
                name, with.apply(columns.getOrDefault(name, ColumnSettings.DEFAULT), value)));
  }
}
