package org.setwise.report;

import java.util.List;
import org.setwise.analysis.RowDistances;
import org.setwise.internal.Svg;

/** The page of {@link RowDistances}: the asymmetric matrix of perturbations as a heat map. */
public final class DistancesReport {
  /** The pairs of more objects than this are too many to list on a page. */
  private static final int MAX_LISTED = 20;

  private DistancesReport() {}

  public static String html(RowDistances distances, List<String> notes) {
    List<String> names = distances.names();
    double[][] matrix = distances.perturbations();
    Svg map = HeatMap.draw(names, names, (row, to) -> matrix[row][to], "row perturbs column");
    String caption =
        "A cell shows how much its row has that its column lacks; 0 means that the column contains the row.";
    caption +=
        distances.isSymmetric() ? " Two cells across the diagonal add up to the distance." : "";
    Page page = new Page("Perturbation in both directions").notes(notes).figure(map, caption);
    if (names.size() <= MAX_LISTED) {
      page.heading("Pairs").table(distances.pairs());
    }
    return page.html();
  }
}
