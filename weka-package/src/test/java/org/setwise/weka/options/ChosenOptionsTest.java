package org.setwise.weka.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.options.Message;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ColumnSettings.SimilarPair;
import org.setwise.rough.Combination;
import org.setwise.table.Roles;
import weka.attributeSelection.RoughDependencySubsetEval;
import weka.classifiers.rules.PerturbationRules;
import weka.core.MultisetDistance;
import weka.core.OptionHandler;
import weka.core.SerializedObject;
import weka.core.Utils;

/** How values are typed in Weka, and how wrong ones are refused. */
class ChosenOptionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          attributeSelection.RoughDependencySubsetEval | -combine | hlaf | all, half, sum
          attributeSelection.RoughDependencySubsetEval | -lambda | 7 | from 0 to 1
          attributeSelection.RoughDependencySubsetEval | -lambda | 0,5 | not a number
          attributeSelection.RoughDependencySubsetEval | -min-known | 1.5 | not a whole number
          classifiers.rules.PerturbationRules | -alpha | 7 | from 0 to 1
          classifiers.rules.PerturbationRulesUpdateable | -rules-shown | all | not a whole number
          classifiers.rules.BoostedPerturbationRules | -max-rules | -3 | not -3
          core.MultisetDistance | -direction | foward | both, forward, backward
          core.MultisetDistance | -exponent | x | not a number
          """)
  void aWrongValueIsRefusedByName(String scheme, String option, String value, String cause) {
    assertThatThrownBy(
            () ->
                Utils.forName(OptionHandler.class, "weka." + scheme, new String[] {option, value}))
        .isInstanceOf(OptionException.class)
        .hasMessageStartingWith(option)
        .hasMessageContaining(cause);
  }

  @Test
  void aWordMayBeInAnyLetterCase() throws Exception {
    RoughDependencySubsetEval evaluator = new RoughDependencySubsetEval();
    evaluator.setOptions(Utils.splitOptions("-combine half -lambda 1.0E-4"));
    assertThat(evaluator.getCombination()).isEqualTo(Combination.HALF);
    assertThat(evaluator.getLambda()).isEqualTo(0.0001);
  }

  @Test
  void flagsAreReadBesideValues() throws Exception {
    PerturbationRules rules = new PerturbationRules();
    rules.setOptions(Utils.splitOptions("-alpha 0.25 -as-published -rules-shown 3"));
    assertThat(rules.getAsPublished()).isTrue();
    assertThat(rules.getAlpha()).isEqualTo(0.25);
    assertThat(rules.getRulesShown()).isEqualTo(3);
  }

  @Test
  void valuesByNameMayBeJoinedOrRepeated() throws Exception {
    RoughDependencySubsetEval evaluator = new RoughDependencySubsetEval();
    evaluator.setOptions(
        Utils.splitOptions(
            "-lambda a=0.5;b=0.25 -lambda 0.75 -column-lambda c=1 -similar c=p,q;c=q,r,0.5"));
    Settings settings = evaluator.chosen().settings();
    assertThat(evaluator.getLambda()).isEqualTo(0.75);
    assertThat(settings.get(ColumnSettings.LAMBDA))
        .isEqualTo(Map.of("a", 0.5, "b", 0.25, "c", 1.0));
    assertThat(settings.get(ColumnSettings.SIMILAR).get("c"))
        .containsExactly(new SimilarPair("p", "q", 1), new SimilarPair("q", "r", 0.5));
    assertThatThrownBy(() -> evaluator.setOptions(Utils.splitOptions("-lambda 0.5 -lambda 0.6")))
        .hasMessage("-lambda is given twice");
  }

  @Test
  void onlyMinusOneLeavesAlphaUnset() {
    PerturbationRules rules = new PerturbationRules();
    rules.setAlpha(0.5);
    assertThatThrownBy(() -> rules.setAlpha(-0.5))
        .hasMessage("-alpha must be from 0 to 1, not -0.5");
    assertThat(rules.getAlpha()).isEqualTo(0.5);
    rules.setAlpha(-1);
    assertThat(rules.getOptions()).doesNotContain("-alpha");
  }

  /** The property sheet sets a property at every key. */
  @Test
  void halfAValueIsRefusedOnlyWhenItIsUsed() throws Exception {
    MultisetDistance distance = new MultisetDistance();
    distance.setExponent(0);
    distance.setExponent(0.5);
    distance.setGroups("tit");
    MultisetDistance copy = (MultisetDistance) new SerializedObject(distance).getObject();
    assertThat(copy.getGroups()).isEqualTo("tit");
    assertThatThrownBy(() -> copy.chosen().settings()).hasMessageStartingWith("-groups: 'tit'");
  }

  @Test
  void adviceNamesNoOptionThatTheSchemeLacks() {
    Message advice = Message.of("use %s, or %s", Roles.IGNORE, Roles.KEEP);
    assertThat(advice.text(new RoughDependencySubsetEval().chosen().optionNames()))
        .isEqualTo(
            "use the Remove filter, or the option 'keep', which RoughDependencySubsetEval lacks");
  }
}
