package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SetwiseTest {
  static List<String> commands() {
    return List.of(
        "benchmark",
        "train",
        "predict",
        "distances",
        "neighbours",
        "compare-clusterings",
        "compare-trees",
        "dendrograms",
        "stability",
        "granules",
        "classes",
        "approximate",
        "reduct",
        "query",
        "search",
        "convert",
        "explorer");
  }

  @Test
  void withoutArgumentsListsTheCommands() {
    assertThat(Call.of().out()).containsSubsequence(commands());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpHasAnExampleAndTheSharedOptions(String command) {
    Call call = Call.of(command, "--help");
    assertThat(call.status()).isZero();
    assertThat(call.out())
        .contains("Example", "  setwise " + command + " ", "--format", "--out", "--threads");
  }

  @Test
  void aWrongCallSaysWhatWouldBeRight() {
    assertThat(Call.of("benchmrk")).satisfies(call -> isWrong(call, "benchmark"));
    assertThat(Call.of("benchmark", "--format", "xml"))
        .satisfies(call -> isWrong(call, "table, csv, json"));
    assertThat(Call.of("benchmark", "--threads", -1)).satisfies(call -> isWrong(call, "threads"));
  }

  private static void isWrong(Call call, String hint) {
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).contains(hint).doesNotContain("Exception");
  }
}
