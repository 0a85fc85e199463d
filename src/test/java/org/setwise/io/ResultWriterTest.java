package org.setwise.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.setwise.io.ResultWriter.Format;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

class ResultWriterTest {
  private static final ResultTable RESULT =
      new ResultTable(
          List.of(ResultColumn.text("id"), ResultColumn.number("value"), ResultColumn.list("near")),
          sink -> {
            sink.row("a,\"b\"", 1.0 / 3, List.of("x", "y"));
            sink.row("line\nbreak", 12.5, List.of());
            sink.row(null, Double.NaN, List.of("z"));
          });

  @Test
  void tableLinesUpDecimalPoints() throws IOException {
    assertThat(written(Format.TABLE))
        .isEqualTo(
            """
            id            value  near
            a,"b"        0.3333  x, y
            line break  12.5
                                 z
            """);
  }

  @Test
  void csvKeepsFullPrecision() throws IOException {
    assertThat(written(Format.CSV))
        .isEqualTo(
            "id,value,near\n\"a,\"\"b\"\"\",0.3333333333333333,x; y\n\"line\nbreak\",12.5,\n,,z\n");
  }

  @Test
  void jsonHasAnObjectForEachRow() throws IOException {
    assertThat(written(Format.JSON))
        .isEqualTo(
            """
            [
              {"id":"a,\\"b\\"","value":0.3333333333333333,"near":["x","y"]},
              {"id":"line\\nbreak","value":12.5,"near":[]},
              {"id":null,"value":null,"near":["z"]}
            ]
            """);
  }

  private static String written(Format format) throws IOException {
    StringWriter out = new StringWriter();
    ResultWriter.write(RESULT, format, out);
    return out.toString();
  }
}
