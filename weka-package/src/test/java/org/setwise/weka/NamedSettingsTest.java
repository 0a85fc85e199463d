package org.setwise.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.setwise.options.OptionException;
import weka.core.Instances;

/** Options of the form name=setting;name=setting. */
class NamedSettingsTest {
  private static final List<String> PIECES =
      List.of(
          "a",
          "a=",
          ";b=",
          "=",
          ";",
          ",",
          "-",
          " ",
          "0",
          "1",
          "2",
          "99999999999",
          "first",
          "last",
          ".",
          "e");

  private static Instances header() throws IOException {
    return new Instances(
        new StringReader("@relation r\n@attribute x numeric\n@attribute y numeric\n@data\n"));
  }

  @Test
  void readsRangesAndNumbers() throws IOException {
    assertThat(NamedSettings.attributes(" a = 2,first-2 ; b=last;", header(), index -> true))
        .isEqualTo(Map.of("a", List.of("x", "y"), "b", List.of("y")));
    assertThat(NamedSettings.numbers("a=b=0.5")).isEqualTo(Map.of("a=b", 0.5));
  }

  @Test
  void anyTextGivesSettingsOrAnOptionError() throws IOException {
    Instances header = header();
    Random random = new Random(10);
    long end = System.nanoTime() + Long.getLong("setwise.fuzz.seconds", 0) * 1_000_000_000;
    for (int trial = 0; trial < 2000 || System.nanoTime() < end; trial++) {
      String text =
          random
              .ints(random.nextInt(7), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining());
      for (String option : List.of(text, "a=" + text)) {
        assertNoCrash(option, () -> NamedSettings.attributes(option, header, index -> true));
        assertNoCrash(option, () -> NamedSettings.numbers(option));
      }
    }
  }

  private static void assertNoCrash(String option, Runnable reading) {
    Throwable thrown = catchThrowable(reading::run);
    if (thrown != null) {
      assertThat(thrown).as(option).isInstanceOf(OptionException.class);
    }
  }
}
