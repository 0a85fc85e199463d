package org.setwise;

import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.Callable;

/** A machine's locale and time zone, on which no result may depend. */
public record Surroundings(String locale, String zone) {
  public static final Surroundings PLAIN = new Surroundings("en-US", "UTC");

  /** Other minus signs, digits, calendars and letter i; offsets of quarter hours; skipped hours. */
  public static final List<Surroundings> OTHERS =
      List.of(
          new Surroundings("sv-SE", "America/New_York"),
          new Surroundings("tr-TR", "Asia/Kathmandu"),
          new Surroundings("de-DE", "Pacific/Kiritimati"),
          new Surroundings("ar-EG", "America/Sao_Paulo"),
          new Surroundings("th-TH-u-nu-thai", "Australia/Lord_Howe"));

  /** Does something with these as Java's defaults. */
  public <T> T around(Callable<T> work) throws Exception {
    Locale usualLocale = Locale.getDefault();
    TimeZone usualZone = TimeZone.getDefault();
    Locale.setDefault(Locale.forLanguageTag(locale));
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
    try {
      return work.call();
    } finally {
      Locale.setDefault(usualLocale);
      TimeZone.setDefault(usualZone);
    }
  }
}
