package org.setwise.weka;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.stream.IntStream;
import org.setwise.table.Field;
import org.setwise.table.Schema;
import weka.core.Instance;

/**
 * The date attributes that Weka reads in the machine's time zone. The engine takes {@linkplain
 * org.setwise.table.Dates times as they were written}, so their values are moved by the zone's
 * offset on the way in and out.
 */
record LocalDates(int[] attributes) {
  static final LocalDates NONE = new LocalDates(new int[0]);

  /** Of a data set's features, given its class index (-1 for none). */
  static LocalDates of(Schema features, int classIndex) {
    return new LocalDates(
        IntStream.range(0, features.size())
            .filter(column -> isLocal(features.field(column)))
            .map(column -> InstanceRow.attribute(column, classIndex))
            .toArray());
  }

  /** Whether the field holds dates whose pattern has no zone of its own. */
  static boolean isLocal(Field field) {
    String pattern = field.datePattern();
    return pattern != null && !pattern.replaceAll("'[^']*'", "").matches(".*[zZX].*");
  }

  /** The time that Weka shows for an instant in this zone; NaN stays. */
  static double written(double instant, ZoneId zone) {
    ZoneOffset offset = zone.getRules().getOffset(Instant.ofEpochMilli((long) instant));
    return instant + 1000.0 * offset.getTotalSeconds();
  }

  /** The instant for which Weka shows this time; NaN stays. */
  static double instant(double written, ZoneId zone) {
    LocalDateTime time =
        LocalDateTime.ofInstant(Instant.ofEpochMilli((long) written), ZoneOffset.UTC);
    return written - 1000.0 * zone.getRules().getOffset(time).getTotalSeconds();
  }

  /** The instance, or a copy of it with the times that were written. */
  Instance written(Instance instance) {
    if (attributes.length == 0) {
      return instance;
    }
    Instance copy = (Instance) instance.copy();
    for (int attribute : attributes) {
      if (attribute < instance.numAttributes()) {
        copy.setValue(attribute, written(instance.value(attribute), ZoneId.systemDefault()));
      }
    }
    return copy;
  }
}
