package org.setwise.io;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Named;
import org.setwise.io.clusterings.ClusteringLayout;
import org.setwise.io.clusterings.LabelTable;
import org.setwise.io.clusterings.ListFiles;
import org.setwise.io.csv.Grid;
import org.setwise.io.csv.TableCells;
import org.setwise.io.text.NumberedLines;
import org.setwise.io.text.TextSample;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Roles;

/**
 * Reads clusterings in any {@link ClusteringFormat}. Those of a table are named after their
 * columns, and any other after its file.
 */
public final class ClusteringReader {
  private ClusteringReader() {}

  /** The clusterings of a UTF-8 file in the format that its content shows. */
  public static List<Named<Clustering>> read(Path file, Run run) {
    return read(file, ClusteringFormat.AUTO, CsvOptions.DEFAULT, Roles.DEFAULT, run);
  }

  /**
   * The clusterings of a file, at least one.
   *
   * @param options the encoding, and whatever else the user said of how the file is written
   * @param roles a table's column of item names and its columns to drop or keep; a class is a
   *     clustering
   */
  public static List<Named<Clustering>> read(
      Path file, ClusteringFormat format, CsvOptions options, Roles roles, Run run) {
    return TextFiles.read(
        file, options.encoding(), input -> read(input, format, options, roles, run));
  }

  /** The same, of a file that is open. A workbook or JSON is a table. */
  public static List<Named<Clustering>> read(
      InputFile file, ClusteringFormat format, CsvOptions options, Roles roles, Run run) {
    if (file.isTableFormat()) {
      boolean header = !Boolean.FALSE.equals(options.header());
      return new LabelTable(TableCells.read(file, options, run), header, options, run)
          .clusterings(format, roles);
    }
    return file.read(() -> readText(file, format, options, roles, run));
  }

  /** The names of items that are known by position, one a line. */
  public static List<String> readLabels(Path file, Charset encoding, Run run) {
    return TextFiles.read(file, encoding, input -> ListFiles.names(new NumberedLines(input, run)));
  }

  private static List<Named<Clustering>> readText(
      InputFile input, ClusteringFormat format, CsvOptions options, Roles roles, Run run)
      throws IOException {
    Path file = input.path();
    TextSample sample = TextSample.of(input.text());
    if (sample.lines().isEmpty()) {
      throw new InputException(file + " holds no clustering");
    }
    Grid grid = Grid.of(file, sample, options);
    ClusteringLayout layout = new ClusteringLayout(file, grid, grid.rows(), options.header());
    ClusteringFormat settled = format == ClusteringFormat.AUTO ? layout.format(sample) : format;
    String name = String.valueOf(file.getFileName());
    NumberedLines lines = new NumberedLines(input, run);
    if (settled == ClusteringFormat.CLUSTERS) {
      return List.of(new Named<>(name, ListFiles.clusters(lines, grid, layout.isCnl())));
    }
    if (settled == ClusteringFormat.CIRCLES || settled == ClusteringFormat.MEMBERSHIPS) {
      boolean itemFirst = settled == ClusteringFormat.MEMBERSHIPS;
      return List.of(new Named<>(name, ListFiles.named(lines, grid, itemFirst, options)));
    }
    if (settled == ClusteringFormat.LABELS) {
      boolean header = layout.hasHeader(settled);
      if (header) {
        run.note("the first line of " + file + " was taken as a heading, not as a label");
      }
      boolean oneWord = format == ClusteringFormat.AUTO && grid.spaced();
      return List.of(new Named<>(name, ListFiles.labels(lines, header, oneWord, options)));
    }
    boolean header = layout.hasHeader(settled);
    TableCells cells = grid.read(input, options, header, run);
    return new LabelTable(cells, header, options, run).clusterings(format, roles);
  }
}
