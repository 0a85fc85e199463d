package org.setwise.weka.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.options.OptionException;
import org.setwise.rough.Combination;
import weka.attributeSelection.RoughDependencySubsetEval;
import weka.classifiers.rules.PerturbationRules;
import weka.core.OptionHandler;
import weka.core.Utils;

/** Weka alone would run each of these schemes with its default in place of the wrong value. */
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
}
