package org.setwise.report;

import org.setwise.analysis.ComparisonResult;
import org.setwise.hypergraph.Tree;

/** Which trees agree, and a tanglegram of the only pair or the farthest. */
public final class TreeComparisonReport {
  private TreeComparisonReport() {}

  public static Page of(ComparisonResult<Tree> result) {
    Page page = new Page("Comparison of trees");
    if (!result.hasDistances()) {
      return ComparisonSections.withoutDistances(page, result);
    }
    ComparisonSections<Tree> sections = new ComparisonSections<>(page, result, "rho2");
    sections.summary("trees", "leaves");
    page.paragraph(
            !sections.first().value().isRooted()
                ? "The trees are compared as unrooted. Each branch splits the leaves in two. The distance, rho2, pairs the splits of two trees one to one as well as can be done, and averages the share of leaves in which their sides differ. It is 0 for trees of the same shape, wherever their roots are written."
                : "The distance, rho2, pairs the clades of two trees one to one as well as can be done,"
                    + " and averages the share of a pair's leaves that only one of the two has. It is 0"
                    + " for trees of the same shape.")
        .notes(result.notes());
    addDetail(sections, "trees");
    return page;
  }

  static void addDetail(ComparisonSections<Tree> sections, String inputs) {
    sections.overview(inputs);
    sections.focusHeading();
    new Tanglegram(sections.first(), sections.second(), sections.focus().comparison())
        .addTo(sections.page());
    sections.tables(sections.first().value().isRooted() ? "clades" : "splits");
  }
}
