package org.setwise.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2024-03-10                          | yyyy-MM-dd | 2024-03-10T00:00:00Z
          2024/3/10 2:30                      | yyyy-MM-dd | 2024-03-10T02:30:00Z
          2024-12-01T04:45:43Z                | yyyy-MM-dd | 2024-12-01T04:45:43Z
          2024-12-01 04:45:43.123456+05:30    | yyyy-MM-dd | 2024-11-30T23:15:43.123Z
          2024-12-01T04:45:43,5-0800          | yyyy-MM-dd | 2024-12-01T12:45:43.500Z
          2024-12-01 04:45:43+01              | yyyy-MM-dd | 2024-12-01T03:45:43Z
          2024-12-01 04:45:43 UTC             | yyyy-MM-dd | 2024-12-01T04:45:43Z
          12/1/2024 4:45 AM                   | MM/dd/yyyy | 2024-12-01T04:45:00Z
          12/1/2024, 12:45:10 am              | dd/MM/yyyy | 2024-01-12T00:45:10Z
          12/31/2024 12:00PM                  | yyyy-MM-dd | 2024-12-31T12:00:00Z
          31-12-2024                          | yyyy-MM-dd | 2024-12-31T00:00:00Z
          1. 3. 2024                          | dd.MM.yyyy | 2024-03-01T00:00:00Z
          2024-03-01                          | dd.MM.yyyy | 2024-03-01T00:00:00Z
          1-DEC-2024                          | MM/dd/yyyy | 2024-12-01T00:00:00Z
          Sept 5, 2024                        | dd/MM/yyyy | 2024-09-05T00:00:00Z
          Tue, 5 Mar 2024 10:00:00 GMT        | yyyy-MM-dd | 2024-03-05T10:00:00Z
          Tuesday, March 5, 2024              | yyyy-MM-dd | 2024-03-05T00:00:00Z
          20240305                            | yyyyMMdd   | 2024-03-05T00:00:00Z
          2024-05-03                          | yyyy-dd-MM | 2024-03-05T00:00:00Z
          2024-03                             | yyyy-MM    | 2024-03-01T00:00:00Z
          08:30                               | HH:mm      | 1970-01-01T08:30:00Z
          05/03/95                            | dd/MM/yy   | 1995-03-05T00:00:00Z
          """)
  void readsTheUsualForms(String text, String pattern, String instant) {
    assertThat(Dates.parse(text, pattern))
        .isEqualTo((double) Instant.parse(instant).toEpochMilli());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2023-02-29",
        "2024-13-01",
        "2024-01-01 25:00",
        "2024-01-01 13:00 PM",
        "01/02/2024",
        "31/12/24",
        "1 Foo 2024",
        "555-12-1234",
        "2024-01-01 and more"
      })
  void refusesWhatIsNoOneTime(String text) {
    assertThat(Dates.parse(text, Dates.ISO_DAY)).isNaN();
  }
}
