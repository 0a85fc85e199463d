package org.setwise.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.rough.Diagnosis;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.Quality;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.reduct.Dependency;
import org.setwise.rough.reduct.Reduct;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Which columns matter: a minimal set that places the same rows in their classes as all do. */
public final class RoughReduct {
  /**
   * A line for each column of the reduct, most needed first: whether every reduct has it, the
   * quality of the columns so far, the quality of the reduct without it, and for the columns so far
   * the rows that are alone and the quality by chance.
   */
  public static final List<ResultColumn> COLUMNS =
      List.of(
          ResultColumn.text("column"),
          ResultColumn.flag("core"),
          ResultColumn.number("quality"),
          ResultColumn.number("quality_without"),
          ResultColumn.integer("alone"),
          ResultColumn.number("quality_by_chance"));

  /**
   * A reduct.
   *
   * @param kept the names of its columns, most needed first
   * @param quality the quality of those columns, which is the whole table's
   */
  public record Result(List<String> kept, double quality, ResultTable table) {}

  private RoughReduct() {}

  /**
   * Finds a reduct under point-wise SU approximations. Rows with no class or nothing known are left
   * out.
   */
  public static Result run(Dataset data, ToleranceSettings tolerance, Run run) {
    Dataset labelled = LabelledRows.of(data, run);
    IncompleteTable table = IncompleteTable.of(labelled.features(), tolerance, run);
    Diagnosis.granulate(labelled, table, run);
    Reduct reduct = Reduct.of(new Dependency(table, labelled.requireClasses()), run);
    if (reduct.members().isEmpty() && table.comparedRows() > 0) {
      run.note(
          reduct.quality() == 0
              ? "the reduct is empty: even all the columns make no row's class certain"
              : "the reduct is empty: all rows are of one class");
    }
    List<String> names = table.names();
    return new Result(
        reduct.members().stream().map(member -> names.get(member.column())).toList(),
        reduct.quality(),
        ResultTable.of(COLUMNS, reduct.members().stream().map(one -> row(one, names)).toList()));
  }

  private static @Nullable Object[] row(Reduct.Member member, List<String> names) {
    Quality soFar = member.quality();
    String name = names.get(member.column());
    return new Object[] {
      name, member.core(), soFar.share(), member.qualityWithout(), soFar.alone(), soFar.byChance()
    };
  }
}
