package org.setwise.knime;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.BooleanValue;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.LongValue;
import org.knime.core.data.StringValue;
import org.knime.core.data.time.localdate.LocalDateValue;
import org.knime.core.data.time.localdatetime.LocalDateTimeValue;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeValue;
import org.setwise.table.Dates;
import org.setwise.table.Field;

/** What KNIME's column types and cells are to the engine. A null value is a missing cell. */
public final class Cells {
  private static final String MOMENT = "yyyy-MM-dd'T'HH:mm:ss";
  private static final Field NUMBER = Field.numeric("number");

  private Cells() {}

  /** Dates and numbers are numeric; strings and Booleans are categories. */
  public static Field field(DataColumnSpec column) {
    DataType type = column.getType();
    if (type.isCompatible(LocalDateValue.class)) {
      return Field.date(column.getName(), Dates.ISO_DAY);
    }
    if (type.isCompatible(LocalDateTimeValue.class)
        || type.isCompatible(ZonedDateTimeValue.class)) {
      return Field.date(column.getName(), MOMENT);
    }
    return type.isCompatible(DoubleValue.class) && !type.isCompatible(BooleanValue.class)
        ? Field.numeric(column.getName())
        : categories(column.getName());
  }

  /** A column to be read as categories, whatever its type. */
  public static Field categories(String name) {
    return Field.nominal(name, List.of());
  }

  /** A number, or a time as the engine's {@link Dates} count it. */
  static double number(@Nullable DataCell value) {
    if (value == null) {
      return Double.NaN;
    }
    if (value instanceof DoubleValue number) {
      return number.getDoubleValue();
    }
    if (value instanceof LocalDateValue day) {
      return asWritten(day.getLocalDate().atStartOfDay());
    }
    if (value instanceof ZonedDateTimeValue moment) {
      return (double) moment.getZonedDateTime().toInstant().toEpochMilli();
    }
    return asWritten(((LocalDateTimeValue) value).getLocalDateTime());
  }

  private static double asWritten(LocalDateTime moment) {
    return (double) moment.atZone(ZoneOffset.UTC).toInstant().toEpochMilli();
  }

  /** The cell as a CSV file would hold it, so that 1 and 1.0 are one category. */
  public static @Nullable String text(@Nullable DataCell value) {
    if (value == null) {
      return null;
    }
    if (value instanceof StringValue string) {
      return string.getStringValue();
    }
    if (value instanceof BooleanValue flag) {
      return Boolean.toString(flag.getBooleanValue());
    }
    if (value instanceof LongValue whole) {
      return Long.toString(whole.getLongValue());
    }
    if (value instanceof DoubleValue number) {
      return Double.isNaN(number.getDoubleValue()) ? null : NUMBER.format(number.getDoubleValue());
    }
    return value.toString();
  }
}
