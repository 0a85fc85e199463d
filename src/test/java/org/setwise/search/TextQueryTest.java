package org.setwise.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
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
  void aPatternFindsWhatTheWholeWordFinds() {
    List<String> texts =
        List.of("Bicycles", "puncturing", "Organizations", "an organ", "a pony", "ponies", "Wi-Fi");
    WordIndex words = WordIndex.build(texts, Language.ENGLISH, Run.single());
    Map.of(
            "bicy*le", "bicycle",
            "BICYCL?", "bicycle",
            "*cycle", "bicycle",
            "/bic.cles/", "bicycle",
            "puncture*", "puncture",
            "organiz*", "organization",
            "p?ny", "pony")
        .forEach(
            (pattern, word) ->
                assertThat(words.search(words.syntax(pattern), 9))
                    .as(pattern)
                    .isNotEmpty()
                    .isEqualTo(words.search(words.words(word), 9)));
    Map.of("organisations~1", List.of(2, 3), "wi-fi*", List.of(6), "p*ing -pon*y", List.of(1))
        .forEach(
            (pattern, rows) ->
                assertThat(words.search(words.syntax(pattern), 9))
                    .extracting(Hit::document)
                    .containsExactlyElementsOf(rows));
    WordIndex german = WordIndex.build(List.of("Die HÄUSERN"), Language.GERMAN, Run.single());
    assertThat(german.search(german.syntax("Häu*ern"), 5)).hasSize(1);
  }

  @Test
  void aPatternMayFitAnyNumberOfWords() {
    List<String> texts = IntStream.range(0, 3000).mapToObj(i -> "x ".repeat(40) + "w" + i).toList();
    WordIndex words = WordIndex.build(texts, Language.ENGLISH, Run.single());
    assertThat(words.search(words.syntax("w1* w?"), 3000)).hasSize(1111 + 9);
    assertThat(words.excerpts(words.syntax("w1*")).apply(1500)).endsWith("w1500");
  }

  @Test
  void anExcerptIsThePassageThatMatched() {
    String filler = "Some other words stand here.\n".repeat(5);
    String text =
        "A tube. "
            + filler
            + "The tube is not inner. "
            + filler
            + "Patch the Inner\ttubes. "
            + filler
            + "Glue";
    WordIndex words =
        WordIndex.build(
            List.of(text, "tube", "字".repeat(99) + "東京"), Language.ENGLISH, Run.single());
    Map.of(
            "\"inner tube\"", "Patch the Inner tubes.",
            "tube glue", "here. Glue",
            "pat*", "Patch",
            "zebra -patch", "A tube. Some",
            "tube", "A tube. Some")
        .forEach(
            (query, passage) ->
                assertThat(words.excerpts(words.syntax(query)).apply(0))
                    .as(query)
                    .contains(passage)
                    .hasSizeLessThanOrEqualTo(70));
    assertThat(words.excerpts(words.words("patch")).apply(0))
        .matches("\\.\\.\\.(Some|other|words) .* Patch .*\\.\\.\\.");
    assertThat(words.excerpts(words.words("東京")).apply(2)).endsWith("東京");
  }

  @Test
  void theLanguageIsToldFromTheTexts() {
    Map.of(
            Language.FRENCH,
                "Le pain lève dans la cuisine, et nous ne le mangeons pas avant le soir.",
            Language.GERMAN, "Das Brot ist in der Küche, und wir essen es nicht vor dem Abend.",
            Language.SPANISH, "El pan sube en la cocina, y no lo comemos hasta que llega la noche.",
            Language.RUSSIAN, "Хлеб уже на кухне, и мы не будем его есть до вечера.",
            Language.CJK, "パンは台所でふくらむ。",
            Language.THAI, "ขนมปังอยู่ในครัว",
            Language.ENGLISH,
                "Self-employed, Married-civ-spouse, Los Angeles, Not-in-family, 40-hour week")
        .forEach(
            (language, text) ->
                assertThat(Language.AUTO.of(Collections.nCopies(3, text))).isEqualTo(language));
    assertThat(Language.AUTO.of(List.of("de la Cruz"))).isEqualTo(Language.ENGLISH);
    assertThat(Language.AUTO.of(List.of())).isEqualTo(Language.ENGLISH);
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
