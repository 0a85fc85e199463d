package org.setwise.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.setwise.run.InputException;
import org.setwise.run.Run;

final class SettingsTest {
  private enum Shape {
    ROUND,
    NEARLY_SQUARE
  }

  private static final Option<Shape> SHAPE =
      Option.of("shape", ValueType.choice(Shape.class), "Shape")
          .means("Its shape.")
          .byDefault(Shape.ROUND);
  private static final Option<Integer> CORNERS =
      Option.of("corners", ValueType.INTEGER, "Corners")
          .means("How many.")
          .between(3, 5000)
          .needs(SHAPE.is(Shape.NEARLY_SQUARE))
          .byDefault(4);
  private static final Option<Map<String, Double>> SIZES =
      Option.of("sizes", ValueType.byName("NAME", ValueType.NUMBER), "Sizes").byDefault(Map.of());
  private static final Option<Double> SIZE =
      Option.of("size", ValueType.NUMBER, "Size").atLeast(0).orByColumn(SIZES).optional();
  private static final Option<Map<String, List<String>>> SETS =
      Option.of("sets", ValueType.byName("NAME", ValueType.COLUMNS), "Sets").byDefault(Map.of());

  private static final OptionNames TITLES =
      (option, value) -> option.title() + (value == null ? "" : ": " + value);

  @Test
  void typedValuesAreReadAndRepeatedOnesAddUp() {
    Settings settings =
        Settings.NONE
            .withTyped(SHAPE, "Nearly_Square")
            .withTyped(CORNERS, " 5.0")
            .withTyped(SIZE, "2.5")
            .withTyped(SIZE, "a=b=1")
            .withTyped(SIZE, "c=3")
            .withTyped(SIZE, "c=4")
            .withTyped(SETS, "one=x=1, y")
            .withTyped(SETS, "one=z");
    assertThat(settings.get(CORNERS)).isEqualTo(5);
    assertThat(settings.find(SIZE)).isEqualTo(2.5);
    assertThat(settings.get(SIZES)).isEqualTo(Map.of("a=b", 1.0, "c", 4.0));
    assertThat(settings.get(SETS)).isEqualTo(Map.of("one", List.of("x=1", "y", "z")));
    assertThat(settings.with(SIZE, null).find(SIZE)).isNull();
  }

  @Test
  void aWrongValueNamesItsOptionInTheHostsWords() {
    assertThat(refusal(() -> CORNERS.is(2))).isEqualTo("Corners must be from 3 to 5,000, not 2");
    assertThat(refusal(() -> SIZE.is(Double.NaN))).startsWith("Size must be 0 or more");
    assertThat(refusal(() -> Settings.NONE.withTyped(CORNERS, "3.5")))
        .startsWith("Corners: '3.5' is not a whole number");
    assertThat(refusal(() -> Settings.NONE.withTyped(CORNERS, "1e10"))).contains("too large");
    assertThat(refusal(() -> Settings.NONE.withTyped(SIZE, "100%s")))
        .startsWith("Size: '100%s' is not a number");
    assertThat(refusal(() -> Settings.NONE.withTyped(SETS, "x")))
        .isEqualTo("Sets: 'x' is not of the form NAME=COLUMN,...");
  }

  @Test
  void aValueThatWouldHaveNoEffectIsRefusedButTheDefaultIsNot() {
    assertThat(refusal(() -> Settings.of(CORNERS.is(5)).get(CORNERS)))
        .isEqualTo("Corners needs Shape: nearly-square");
    assertThatThrownBy(() -> CORNERS.check(5, SHAPE.is(Shape.ROUND)))
        .isInstanceOf(OptionException.class);
    assertThat(Settings.of(CORNERS.is(4)).get(CORNERS)).isEqualTo(4);
  }

  @Test
  void aReadersOptionsAreThoseThatItAsksFor() {
    assertThat(
            Settings.readBy(
                settings ->
                    List.of(
                            settings.get(SETS),
                            settings.with(SIZE, 1.0).get(CORNERS),
                            settings.get(SETS))
                        .size()))
        .containsExactly(SETS, CORNERS);
  }

  @Test
  void helpIsMadeFromTheDeclaration() {
    assertThat(CORNERS.help().text(TITLES))
        .isEqualTo(
            "How many. Values: from 3 to 5,000. Only with Shape: nearly-square. Default: 4.");
    assertThat(SHAPE.help().text(TITLES))
        .isEqualTo("Its shape. Values: round, nearly-square. Default: round.");
  }

  @Test
  void errorsAndNotesKeepTheirOptionsAsData() {
    Message advice =
        Message.of("'%s' is odd: set %s, or %s", "--size", SIZE, SHAPE.is(Shape.ROUND));
    InputException error = new InputException(advice).within("50%.csv");
    assertThat(error.message().options()).containsExactly(SIZE, SHAPE);
    assertThat(error.message().text(TITLES))
        .isEqualTo("50%.csv: '--size' is odd: set Size, or Shape: round");
    assertThat(error).hasMessageEndingWith("set the option 'size', or the option 'shape=round'");
    Run run =
        Run.of(
            1,
            new Run.Listener() {
              @Override
              public OptionNames optionNames() {
                return TITLES;
              }
            });
    run.note(advice);
    assertThat(run.notes()).containsExactly("'--size' is odd: set Size, or Shape: round");
  }

  private static String refusal(Runnable step) {
    return catchThrowableOfType(OptionException.class, step::run).message().text(TITLES);
  }
}
