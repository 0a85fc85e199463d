package org.setwise.report;

import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.Dendrograms;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;

/** The dendrogram of each linkage, after their comparison if one was made. */
public final class DendrogramsReport {
  private DendrogramsReport() {}

  /** The dendrograms alone. */
  public static Page of(Dendrograms.Result result) {
    return of(result, null);
  }

  /** The dendrograms with their comparison, if there is one. */
  public static Page of(Dendrograms.Result result, @Nullable ComparisonResult<Tree> comparison) {
    Page page = new Page("Dendrograms");
    if (result.trees().isEmpty()) {
      return page.paragraph("There are no rows to cluster.");
    }
    String distance = result.options().distance().description();
    String rows = Numbers.counted(result.trees().get(0).value().leafCount(), "row", "rows");
    String linkages = Numbers.counted(result.trees().size(), "linkage", "linkages");
    page.paragraph("%s, clustered by %s on %s.".formatted(rows, linkages, distance));
    page.notes(result.notes());
    if (comparison != null) {
      ComparisonSections<Tree> sections = new ComparisonSections<>(page, comparison, "rho2");
      sections.summary("trees", "leaves");
      TreeComparisonReport.addDetail(sections, "linkages");
    }
    for (int index = 0; index < result.trees().size(); index++) {
      Named<Tree> tree = result.trees().get(index);
      page.heading("Linkage: " + tree.name());
      if (result.cuts().isEmpty()) {
        new DendrogramPicture(tree.value()).addTo(page, distance, "Each fork is at its height.");
      } else {
        int[] cut = result.cuts().get(index);
        String clusters = Numbers.counted(result.options().clusters(), "cluster", "clusters");
        new DendrogramPicture(tree.value(), leaf -> cut[leaf])
            .addTo(page, distance, "Colours show the cut into " + clusters + ".");
      }
    }
    return page;
  }
}
