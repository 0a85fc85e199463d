package org.setwise.report;

import java.util.List;
import org.setwise.analysis.RowDistances;

/** The page of {@link RowDistances}: the asymmetric matrix of perturbations as a heat map. */
public final class DistancesReport {
  /** The pairs of more objects than this are too many to list on a page. */
  private static final int MAX_LISTED = 20;

  private DistancesReport() {}

  public static String html(RowDistances distances, List<String> notes) {
    List<String> names = distances.names();
    Page page =
        new Page("Perturbation in both directions")
            .notes(notes)
            .figure(
                HeatMap.draw(names, names, distances.perturbations(), "row perturbs column"),
                "A cell shows how much its row has that its column lacks; 0 means that the column"
                    + " contains the row."
                    + (distances.isSymmetric()
                        ? " Two cells across the diagonal add up to the distance."
                        : ""));
    if (names.size() <= MAX_LISTED) {
      page.heading("Pairs").table(distances.pairs());
    }
    return page.html();
  }
}
