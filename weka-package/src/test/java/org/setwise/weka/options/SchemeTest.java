package org.setwise.weka.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.beans.Introspector;
import java.beans.PropertyDescriptor;
import java.beans.PropertyEditorManager;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.multiset.MultisetOptions;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.boost.BoostOptions;
import weka.core.OptionMetadata;
import weka.core.SerializedObject;
import weka.core.Utils;

/** Walks every declaration through every scheme that offers it. */
class SchemeTest {
  /** An option is tried with the first of these, or of its choices, that it takes. */
  private static final List<String> VALUES = List.of("3", "0.25", "a=0.25", "a=b,c", "100", "true");

  /** Every option with a check refuses one of these. */
  private static final List<String> WRONG = List.of("-77777", "wrong");

  static Stream<Arguments> declarations() {
    return Scheme.ALL.stream()
        .flatMap(
            scheme ->
                Stream.of(scheme.className(), scheme.className() + "Updateable")
                    .filter(name -> Scheme.class.getResource(resource(name)) != null)
                    .flatMap(
                        name -> scheme.options().stream().map(one -> Arguments.of(name, one))));
  }

  private static String resource(String className) {
    return "/" + className.replace('.', '/') + ".class";
  }

  private static SchemeBean made(String className, String... words) throws Exception {
    return (SchemeBean) Utils.forName(SchemeBean.class, className, words.clone());
  }

  /** What the engine alone makes of a text, or null if it refuses it. */
  private static Object engines(Option<?> option, String text) {
    try {
      return Settings.NONE.withTyped(option, text).given(option);
    } catch (OptionException e) {
      return null;
    }
  }

  private static String unusual(Option<?> option) {
    return Stream.concat(option.type().choices().stream(), VALUES.stream())
        .filter(text -> engines(option, text) != null)
        .filter(text -> !engines(option, text).equals(option.fallback()))
        .findFirst()
        .orElseThrow(() -> new AssertionError("add a value for " + option + " to VALUES"));
  }

  private static String[] typed(String name, Option<?> option) {
    return Boolean.FALSE.equals(option.fallback())
        ? new String[] {"-" + name}
        : new String[] {"-" + name, unusual(option)};
  }

  private static void assertHasTheUnusualValue(Object scheme, Option<?> option) {
    Object given = ((SchemeBean) scheme).chosen().settings().given(option);
    assertThat(given).isEqualTo(engines(option, unusual(option)));
  }

  @ParameterizedTest
  @MethodSource("declarations")
  void isListedOnceWithItsHelp(String className, Option<?> option) throws Exception {
    assertThat(Collections.list(made(className).listOptions()))
        .filteredOn(listed -> listed.name().equals(option.name()))
        .singleElement()
        .satisfies(
            listed -> {
              assertThat(listed.numArguments() + 1).isEqualTo(typed(option.name(), option).length);
              assertThat(listed.description())
                  .hasSizeGreaterThan(20)
                  .doesNotContain("the option '");
            });
  }

  @ParameterizedTest
  @MethodSource("declarations")
  void isSetByEachNameReadBackAndCopied(String className, Option<?> option) throws Exception {
    for (String name : option.names()) {
      SchemeBean scheme = made(className, typed(name, option));
      assertHasTheUnusualValue(scheme, option);
      assertThat(scheme.getOptions()).containsSequence(typed(option.name(), option));
      assertHasTheUnusualValue(made(className, scheme.getOptions()), option);
      assertHasTheUnusualValue(new SerializedObject(scheme).getObject(), option);
      scheme.setOptions(new String[0]);
      assertThat(scheme.getOptions()).isEqualTo(made(className).getOptions());
    }
  }

  @ParameterizedTest
  @MethodSource("declarations")
  void isABeanPropertyWithATipAndAnEditor(String className, Option<?> option) throws Exception {
    PropertyDescriptor property =
        Stream.of(Introspector.getBeanInfo(Class.forName(className)).getPropertyDescriptors())
            .filter(each -> each.getName().equals(new Property(option).name()))
            .findFirst()
            .orElseThrow();
    String tip = property.getWriteMethod().getAnnotation(OptionMetadata.class).description();
    assertThat(tip).startsWith(option.help().toString().substring(0, 15));
    if (property.getPropertyType() != File.class) {
      assertThat(PropertyEditorManager.findEditor(property.getPropertyType())).isNotNull();
    }

    SchemeBean scheme = made(className);
    Object usual = property.getReadMethod().invoke(scheme);
    Object value = property.getReadMethod().invoke(made(className, typed(option.name(), option)));
    assertThat(usual).isNotNull().isNotEqualTo(value);
    property.getWriteMethod().invoke(scheme, value);
    assertHasTheUnusualValue(scheme, option);
    property.getWriteMethod().invoke(scheme, usual);
    assertThat((Object) scheme.chosen().settings().given(option)).isIn(null, option.fallback());
  }

  static Stream<Arguments> wrongValues() {
    return declarations()
        .map(Arguments::get)
        .flatMap(
            pair ->
                WRONG.stream()
                    .filter(text -> engines((Option<?>) pair[1], text) == null)
                    // A negative threshold is how Weka says that there is none.
                    .filter(text -> !(pair[1] + text).startsWith("threshold-"))
                    .map(text -> Arguments.of(pair[0], "-" + pair[1], text)));
  }

  @ParameterizedTest
  @MethodSource("wrongValues")
  void aValueThatTheEngineRefusesIsRefusedByName(String className, String name, String text) {
    assertThatThrownBy(() -> made(className, name, text))
        .isInstanceOf(OptionException.class)
        .hasMessageStartingWith(name)
        .hasMessageContaining(text);
  }

  @Test
  void schemesOfferWhatTheirTasksReadButForTheStatedExclusions() throws Exception {
    Map<String, Consumer<Settings>> tasks =
        Map.of(
            "weka.classifiers.rules.BoostedPerturbationRules", BoostOptions::of,
            "weka.classifiers.rules.PerturbationRules", OnePassOptions::of,
            "weka.classifiers.rules.PerturbationRulesUpdateable", OnePassOptions::of,
            "weka.attributeSelection.RoughDependencySubsetEval", ToleranceOptions::of,
            "weka.core.MultisetDistance", MultisetOptions::of);
    List<Option<?>> lacking = new ArrayList<>();
    for (Map.Entry<String, Consumer<Settings>> task : tasks.entrySet()) {
      List<String> listed =
          Collections.list(made(task.getKey()).listOptions()).stream()
              .map(weka.core.Option::name)
              .toList();
      Settings.readBy(task.getValue()).stream()
          .filter(option -> !listed.contains(option.name()))
          .forEach(lacking::add);
    }
    assertThat(lacking).hasSameElementsAs(Scheme.LEFT_OUT.keySet());
  }
}
