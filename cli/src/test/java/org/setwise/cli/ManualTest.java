package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.setwise.cli.ManualPage.Block;

/** The manual's links, and how its pages are read. {@link UnpackedZipIT} runs its commands. */
class ManualTest {
  @ParameterizedTest
  @MethodSource("org.setwise.cli.ManualPage#files")
  void everyLinkLeadsToAFileAndAHeading(Path file) throws IOException {
    for (String link : ManualPage.read(file).links()) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? file : file.resolveSibling(parts[0]);
      assertThat(target).as("%s links to %s", file, link).exists();
      if (parts.length > 1) {
        assertThat(ManualPage.read(target).anchors())
            .as("%s links to %s", file, link)
            .contains(parts[1]);
      }
    }
  }

  @Test
  void aPageGivesItsBlocksLinksAndAnchors() {
    ManualPage page =
        new ManualPage(
            Path.of("page.md"),
            """
            # The paper's `k-th` [café](a.md#b)?
            ```sh
            # no heading, [no link](c.md)
            ```

            ```text
            one
            ```
            ![A picture](d.png), [the web](https://example.org) and [above](#e).
            ```text
            two
            ```
            """);
    assertThat(page.blocks())
        .containsExactly(
            new Block("sh", "# no heading, [no link](c.md)\n", "one\n"),
            new Block("text", "two\n", ""));
    assertThat(page.links()).containsExactly("a.md#b", "d.png", "#e");
    assertThat(page.anchors()).containsExactly("the-papers-k-th-café");
  }

  @Test
  void aShownOutputLeavesOutOnlyWhatItMarks() {
    String printed = "id  p\na   0.25\nb   0.5\n";
    assertThat(new ShownOutput(printed).fits(printed)).isTrue();
    assertThat(new ShownOutput("[...]\nb   [...]\n").fits(printed)).isTrue();

    assertThat(new ShownOutput("id  p\na   0.25\n").fits(printed)).isFalse();
    assertThat(new ShownOutput("id  p\na   0.2\n[...]\n").fits(printed)).isFalse();
    assertThat(new ShownOutput("[...]\n0.5\n").fits(printed)).isFalse();
    assertThat(new ShownOutput("id [...]\nb   0.5\n").fits(printed)).isFalse();
    assertThat(new ShownOutput(printed + "[...]\n").fits(printed)).isFalse();
  }
}
