package org.setwise.weka.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.setwise.multiset.MultisetOptions;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.table.Roles;
import weka.core.Instances;
import weka.core.MultisetDistance;

/** Ranges of attributes, alone and in options of the form name=setting;name=setting. */
class AttributeRangesTest {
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
        new StringReader(
            """
            @relation r
            @attribute x numeric
            @attribute y numeric
            @attribute 1 numeric
            @attribute 2020 numeric
            @data
            """));
  }

  private static Settings settings(String property, String text, Instances header) {
    return new MultisetDistance().chosen().with(property, text).settingsFor(header);
  }

  @Test
  void readsRangesAndNumbers() throws IOException {
    assertThat(
            settings("groups", " a = 2,first-2 ; b=last;", header()).given(MultisetOptions.GROUPS))
        .isEqualTo(Map.of("a", List.of("x", "y"), "b", List.of("2020")));
    assertThat(settings("weights", "a=b=0.5", header()).given(MultisetOptions.WEIGHTS))
        .isEqualTo(Map.of("a=b", 0.5));
  }

  @Test
  void anItemIsANameOnlyIfItIsNoRange() throws IOException {
    assertThat(settings("counts", "2020,y,1", header()).get(Roles.COUNTS))
        .containsExactly("x", "y", "2020");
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
        assertNoCrash(option, () -> settings("groups", option, header));
        assertNoCrash(option, () -> settings("weights", option, header));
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
