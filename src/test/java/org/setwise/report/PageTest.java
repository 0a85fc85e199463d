package org.setwise.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.setwise.table.NominalColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;

class PageTest {
  @Test
  void usersTextStaysTextEverywhere() {
    String label = "\"><script>%s";
    String html =
        new Page(label)
            .heading(label)
            .paragraph(label)
            .notes(List.of(label))
            .figure(TradeOffPlot.draw(List.of(new TradeOffPlot.Point(label, 0, 100, true))), label)
            .table(ResultTable.of(Table.of(NominalColumn.of(label, label, "other"))), 1)
            .html();
    assertThat(html)
        .contains("&quot;&gt;&lt;script&gt;%s", "The first 1 of 2 rows.")
        .doesNotContain("<script", "other", "NaN");
  }
}
