package org.setwise.weka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Row;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;
import weka.core.Instances;

class WekaTablesTest {
  private static final String SPARSE =
      """
      @relation r
      @attribute x numeric
      @attribute class {no,yes}
      @attribute hue {red,blue}
      @attribute y numeric
      @data
      {0 2, 3 ?}, {3}
      {1 yes, 2 blue, 3 5}
      """;

  @TempDir Path folder;

  @Test
  void whatASparseRowOmitsIsZeroOrTheFirstLabel() throws Exception {
    Instances data = new Instances(new StringReader(SPARSE));
    data.setClassIndex(1);
    Dataset rows = WekaTables.dataset(data);
    assertThat(ResultTable.of(rows.features()).rows())
        .extracting(row -> row.cells().toArray())
        .containsExactly(new Object[] {2.0, "red", Double.NaN}, new Object[] {0.0, "blue", 5.0});
    assertThat(rows.requireClasses().text(0)).isEqualTo("no");
    assertThat(rows.features().weight(0)).isEqualTo(3);
    Row second = new InstanceRow(data.get(1), 1);
    assertThat(IntStream.range(0, second.stored()).map(second::columnAt)).containsExactly(1, 2);
    assertThat(second.numberAt(1)).isEqualTo(5).isEqualTo(second.number(2));
  }

  @Test
  void awkwardNamesAndTinyNumbersSurviveArff() {
    Table table =
        Table.of(
            NominalColumn.of("a=b", "?", "it's \"so\"", null),
            NumericColumn.of("class", 1e-300, 0.1 + 0.2, Double.NaN),
            TextColumn.of("%", "two\nlines", null, "{żółw}"));
    Path file = folder.resolve("rows.arff.gz");
    ArffFiles.write(WekaTables.instances(table, "rows"), file);
    Table back = ArffFiles.read(file, UTF_8);
    assertThat(back.schema()).isEqualTo(table.schema());
    assertThat(ResultTable.of(back).rows()).containsExactlyElementsOf(ResultTable.of(table).rows());
  }

  @Test
  void aFaultInArffNamesTheFileAndLine() throws Exception {
    Path file = Files.writeString(folder.resolve("bad.arff"), SPARSE.replace("2 blue", "2 pink"));
    assertThatThrownBy(() -> ArffFiles.read(file, UTF_8))
        .hasMessageContainingAll("bad.arff", "pink", "line 8");
  }
}
