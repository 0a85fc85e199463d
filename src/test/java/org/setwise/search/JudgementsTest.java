package org.setwise.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class JudgementsTest {
  private static Judgements read(Path folder, String text) throws IOException {
    return Judgements.read(Files.writeString(folder.resolve("qrels"), text), UTF_8);
  }

  @Test
  void theUsualLayoutsAgree(@TempDir Path folder) throws IOException {
    for (String text :
        List.of(
            "1 0 007 2\n1 0 b 0\n2 0 b -1\n1 0 007 2",
            "\uFEFF 1\tQ0\t007  2 \r\n\r\n",
            "# by whom\nquery doc grade\n  # 1 b 1\n1 007 2 #why\n1 #b 0 # 3\n",
            "query-id\tcorpus-id\tscore\n1\t007\t2\n")) {
      assertThat(read(folder, text).relevant()).isEqualTo(Map.of("1", Map.of("007", 2)));
    }
  }

  @Test
  void aWrongLineIsNamed(@TempDir Path folder) {
    for (String second :
        List.of("1 0 b", "1 0 b yes", "1 0 b 0.5", "1 0 a 0", "1 Q0 b 1 0.9 run")) {
      assertThatThrownBy(() -> read(folder, "1 0 a 1\n" + second))
          .hasMessageContaining("qrels, line 2");
    }
  }

  @Test
  void measuresFollowTheirDefinitions() {
    List<String> ranking = IntStream.rangeClosed(1, 200).mapToObj(rank -> "d" + rank).toList();
    Effectiveness judged =
        Effectiveness.of(ranking, Map.of("d1", 1, "d3", 2, "d11", 1, "d101", 1, "missed", 3));
    assertThat(judged.averagePrecision())
        .isCloseTo((1 + 2.0 / 3 + 3.0 / 11 + 4.0 / 101) / 5, within(1e-12));
    // Ranks 1 to 5 are discounted by 1, 0.63093, 0.5, 0.43068 and 0.38685.
    assertThat(judged.ndcgAt10())
        .isCloseTo((1 + 2 * 0.5) / (3 + 2 * 0.63093 + 0.5 + 0.43068 + 0.38685), within(1e-5));
    assertThat(judged.recallAt100()).isEqualTo(0.6);
    assertThat(Effectiveness.of(List.of(), Map.of("a", 1))).isEqualTo(new Effectiveness(0, 0, 0));
  }

  @Test
  void aRunKeepsItsOrderWhenSortedByScore() throws IOException {
    StringWriter out = new StringWriter();
    List<Hit> tied = List.of(new Hit(0, 0.5f, 0), new Hit(1, 0.5f, 1));
    TrecRun.write("q", tied, row -> "d" + row, "tag", out);
    assertThat(out.toString()).startsWith("q Q0 d0 1 0.5 tag\nq Q0 d1 2 0.4999999");
    assertThatThrownBy(() -> TrecRun.write("q", tied, row -> "a b", "tag", out))
        .hasMessageContaining("'a b'");
  }
}
