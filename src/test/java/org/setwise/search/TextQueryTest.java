package org.setwise.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.run.InputException;
import org.setwise.run.Run;

final class TextQueryTest {
  private final WordIndex index =
      WordIndex.build(
          List.of("The wings flutter.", "Fluttery leaves", "What causes stall in a wing?"),
          Language.ENGLISH,
          Run.single());

  private List<Integer> matches(TextQuery query) {
    return index.search(query, 10).stream().map(Hit::document).sorted().toList();
  }

  @Test
  void plainWordsHoldNoOperators() {
    assertThat(matches(index.words("what flutter?"))).containsExactly(0);
    assertThat(matches(index.words("(wing AND -flutter: \"leaf*"))).containsExactly(0, 2);
    assertThat(matches(index.words("what is the"))).isEmpty();
  }

  @Test
  void syntaxHasOperators() {
    assertThat(matches(index.syntax("flutter?"))).containsExactly(1);
    assertThat(matches(index.syntax("wing -flutter"))).containsExactly(2);
    assertThat(matches(index.syntax("\"wing flutter\""))).containsExactly(0);
    assertThat(matches(index.syntax(" "))).isEmpty();
  }

  @Test
  void wrongSyntaxIsNamed() {
    assertThatThrownBy(() -> index.syntax("(wing"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("column 5");
    assertThatThrownBy(() -> index.syntax("wing -title:stall"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("'title:'");
  }

  @Test
  void limitsHoldExactly() {
    String words =
        IntStream.range(1, TextQuery.MAX_WORDS)
            .mapToObj(i -> " w" + i)
            .collect(Collectors.joining());
    assertThat(matches(index.words("stall" + words))).containsExactly(2);
    assertThatThrownBy(() -> index.words("stall wing" + words)).hasMessageContaining("1024");
    String nested = "(".repeat(497) + "stall " + ")".repeat(497);
    assertThat(matches(index.syntax(nested))).containsExactly(2);
    assertThatThrownBy(() -> index.syntax(nested + " ")).hasMessageContaining("1000");
  }

  @Test
  void eachLanguageFindsItsOwnText() {
    for (Language language : Language.values()) {
      WordIndex words = WordIndex.build(List.of("", "Kilimanjaro"), language, Run.single());
      assertThat(words.search(words.words("Kilimanjaro"), 5))
          .extracting(Hit::document)
          .containsExactly(1);
    }
    WordIndex german = WordIndex.build(List.of("Alte Häuser"), Language.GERMAN, Run.single());
    assertThat(german.search(german.words("haus"), 5)).hasSize(1);
  }
}
