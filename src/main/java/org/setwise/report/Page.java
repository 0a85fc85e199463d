package org.setwise.report;

import static org.setwise.internal.Markup.escape;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.internal.Svg;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Builds one HTML page that needs no other file and runs no script. All text is escaped. */
public final class Page {
  private static final int SHOWN_ROWS = 200;

  /** A cell of up to this many characters stays on one line. */
  private static final int UNBROKEN = 26;

  private static final String STYLE =
      """
      body { font: 15px/1.5 system-ui, sans-serif; color: #1f2933; background: #fff;
        max-width: 72rem; margin: 2rem auto; padding: 0 1.5rem; }
      h1 { font-size: 1.6rem; } h2 { font-size: 1.2rem; margin-top: 2rem; }
      p, figcaption { max-width: 48rem; }
      figure, .scroll { margin: 1rem 0; overflow-x: auto; }
      figcaption, .more { color: #52606d; font-size: .9rem; }
      svg { max-width: 100%; height: auto; }
      table { border-collapse: collapse; font-size: .9rem; }
      th, td { padding: .25rem .7rem; text-align: left; vertical-align: top; }
      th { border-bottom: 2px solid #9aa5b1; } td { border-bottom: 1px solid #e4e7eb; }
      td { white-space: nowrap; } td.long { white-space: normal; overflow-wrap: anywhere; min-width: 10rem; }
      .number { text-align: right; font-variant-numeric: tabular-nums; }
      .notes { background: #fff8e6; border-left: 4px solid #e69f00; padding: .6rem 1rem .6rem 2rem; }
      """;

  private final String title;
  private final StringBuilder body = new StringBuilder();

  public Page(String title) {
    this.title = title;
    element("h1", title);
  }

  public Page heading(String text) {
    return element("h2", text);
  }

  public Page paragraph(String text) {
    return element("p", text);
  }

  /** The notes of a run, if it has any. */
  public Page notes(List<String> notes) {
    if (!notes.isEmpty()) {
      body.append("<ul class=\"notes\">\n");
      notes.forEach(note -> element("li", note));
      body.append("</ul>\n");
    }
    return this;
  }

  Page figure(Svg picture, String caption) {
    body.append("<figure>\n").append(picture.markup());
    element("figcaption", caption).body.append("</figure>\n");
    return this;
  }

  /** A result's first 200 rows. */
  public Page table(ResultTable result) {
    return table(result, SHOWN_ROWS);
  }

  /** A result's first rows, and the number of the rest. */
  public Page table(ResultTable result, int shownRows) {
    body.append("<div class=\"scroll\"><table>\n");
    row("th", result.columns(), result.names().toArray());
    long[] rows = {0};
    result.forEach(
        row -> {
          if (rows[0]++ < shownRows) {
            row("td", result.columns(), row.cells().toArray());
          }
        });
    body.append("</table></div>\n");
    if (rows[0] > shownRows) {
      String shown = shownRows + " of " + Numbers.grouped(rows[0]);
      body.append("<p class=\"more\">The first " + shown + " rows.</p>\n");
    }
    return this;
  }

  public String html() {
    return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body>
        %s</body>
        </html>
        """
        .formatted(escape(title), STYLE, body);
  }

  private void row(String tag, List<ResultColumn> columns, @Nullable Object[] cells) {
    body.append("<tr>");
    for (int i = 0; i < cells.length; i++) {
      String text = ResultTable.display(cells[i]);
      String style = text.length() > UNBROKEN ? " class=\"long\">" : ">";
      body.append('<')
          .append(tag)
          .append(columns.get(i).isNumeric() ? " class=\"number\">" : style);
      body.append(escape(text)).append("</").append(tag).append('>');
    }
    body.append("</tr>\n");
  }

  private Page element(String tag, String text) {
    body.append('<').append(tag).append('>').append(escape(text));
    body.append("</").append(tag).append(">\n");
    return this;
  }
}
