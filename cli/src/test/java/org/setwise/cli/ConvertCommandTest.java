package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
  @TempDir Path folder;

  @Test
  void aTableSurvivesEveryFormat() throws IOException {
    String text =
        """
        id,x,day,town,text,class
        007,0.30000000000000004,2026-01-31,O'Fallon,"one, ""two""
        three",1
        8,,2026-02-01,'=1+1,'?,2
        """;
    Path from = Files.writeString(folder.resolve("first.csv"), text);
    for (String name : new String[] {"second.arff", "third.tsv.gz", "fourth.csv"}) {
      assertThat(Call.of("convert", from, folder.resolve(name))).isEqualTo(new Call(0, "", ""));
      from = folder.resolve(name);
    }
    assertThat(from).hasContent(text);
    assertThat(folder.resolve("second.arff")).content().contains("@attribute class {1,2}");
  }

  @Test
  void rowWeightsAreNotDroppedSilently() throws IOException {
    Path in =
        Files.writeString(
            folder.resolve("in.arff"), "@relation r\n@attribute x numeric\n@data\n1,{2}\n");
    Call call = Call.of("convert", in, folder.resolve("out.csv"));
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("row weights");
    assertThat(folder.resolve("out.csv")).doesNotExist();
  }
}
