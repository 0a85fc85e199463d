package org.setwise.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.options.Choices;
import org.setwise.options.Settings;
import org.setwise.rough.Approximation;
import org.setwise.rough.Approximator;
import org.setwise.rough.Approximator.Assessment;
import org.setwise.rough.Diagnosis;
import org.setwise.rough.Granulation;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.Quality;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Which rows certainly, and which possibly, belong to each class. */
public final class RoughApproximation {
  /**
   * A line for each class, in numbers of rows. The last three are the whole table's {@link
   * Quality}.
   */
  public static final List<ResultColumn> CLASS_COLUMNS =
      List.of(
          ResultColumn.text("class"),
          ResultColumn.integer("size"),
          ResultColumn.integer("lower"),
          ResultColumn.integer("upper"),
          ResultColumn.integer("boundary"),
          ResultColumn.integer("negative"),
          ResultColumn.integer("undecided"),
          ResultColumn.number("accuracy"),
          ResultColumn.number("quality"),
          ResultColumn.integer("alone"),
          ResultColumn.number("quality_by_chance"));

  /** A line for each row: its region in its own class, and the classes whose upper holds it. */
  public static final List<ResultColumn> ROW_COLUMNS =
      List.of(
          ResultColumn.text("id"),
          ResultColumn.text("class"),
          ResultColumn.text("region"),
          ResultColumn.list("possible_classes"));

  private static final double[] LAMBDAS = {0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1};

  /** When rows are alike, and by which granules the classes are approximated. */
  public record Options(ToleranceSettings tolerance, Approximator method) {
    public static final Options DEFAULTS = of(Settings.NONE);

    public static Options of(Settings settings) {
      return new Options(ToleranceOptions.of(settings), Approximator.of(settings));
    }
  }

  /** The sizes of one class and its regions. Undecided rows are in neither lower nor boundary. */
  public record Regions(
      String label, int size, int lower, int undecided, int upper, double accuracy) {

    public int boundary() {
      return upper - lower - undecided;
    }
  }

  /** The quality at one lambda. */
  public record QualityAt(double lambda, Quality quality) {}

  /**
   * The approximations.
   *
   * @param rowCount the rows that have a class, and something known
   * @param quality the share of them that is in a lower approximation, and the same by chance
   * @param classes a line for each class
   * @param rows a line for each row of the input, in its order
   */
  public record Result(
      int rowCount,
      Quality quality,
      List<Regions> regions,
      ResultTable classes,
      ResultTable rows) {}

  private RoughApproximation() {}

  /** Approximates every class. Rows with no class or nothing known are left out, with a note. */
  public static Result run(Dataset data, Options options, Run run) {
    Dataset labelled = LabelledRows.of(data, run);
    NominalColumn classes = labelled.requireClasses();
    IncompleteTable table = IncompleteTable.of(labelled.features(), options.tolerance(), run);
    Granulation granulation = Diagnosis.granulate(labelled, table, run);
    Diagnosis.noteCriteria(granulation, options.method().kind(), run);
    Assessment assessment = assess(granulation, classes, options, run);
    List<Approximation> approximations = assessment.classes();
    List<Regions> regions = regions(classes, granulation, approximations);
    noteUndecided(regions.stream().mapToInt(Regions::undecided).sum(), run);
    int rows = table.comparedRows();
    Quality quality = assessment.quality();
    return new Result(
        rows,
        quality,
        regions,
        new ResultTable(CLASS_COLUMNS, sink -> writeClasses(regions, rows, quality, sink)),
        new ResultTable(ROW_COLUMNS, sink -> writeRows(data, granulation, approximations, sink)));
  }

  /** The quality at some lambdas and the chosen one. Columns with their own lambda keep it. */
  public static List<QualityAt> qualityByLambda(Dataset data, Options options, Run run) {
    Dataset labelled = LabelledRows.of(data, run);
    double[] lambdas =
        DoubleStream.concat(Arrays.stream(LAMBDAS), DoubleStream.of(options.tolerance().lambda()))
            .distinct()
            .sorted()
            .toArray();
    List<QualityAt> curve = new ArrayList<>();
    for (double lambda : lambdas) {
      ToleranceSettings settings = options.tolerance().withLambda(lambda);
      Granulation granules = IncompleteTable.of(labelled.features(), settings, run).granulate(run);
      Assessment assessment = assess(granules, labelled.requireClasses(), options, run);
      curve.add(new QualityAt(lambda, assessment.quality()));
    }
    return curve;
  }

  static void noteUndecided(int rows, Run run) {
    if (rows > 0) {
      run.note(
          "the search ran out of steps for "
              + Numbers.counted(rows, "row, which is", "rows, which are")
              + " marked undecided: allow more search steps to settle them");
    }
  }

  private static Assessment assess(
      Granulation granulation, NominalColumn classes, Options options, Run run) {
    return options.method().assess(granulation, classes.codes(), classes.labels().size(), run);
  }

  private static List<Regions> regions(
      NominalColumn classes, Granulation granulation, List<Approximation> approximations) {
    int[] sizes = new int[approximations.size()];
    for (int row = 0; row < classes.size(); row++) {
      sizes[classes.code(row)] += granulation.isLeftOut(row) ? 0 : 1;
    }
    List<Regions> regions = new ArrayList<>();
    for (int c = 0; c < sizes.length; c++) {
      Approximation of = approximations.get(c);
      int lower = of.lower().cardinality();
      int undecided = of.undecided().cardinality();
      int upper = of.upper().cardinality();
      regions.add(
          new Regions(classes.labels().get(c), sizes[c], lower, undecided, upper, of.accuracy()));
    }
    return List.copyOf(regions);
  }

  private static void writeClasses(
      List<Regions> regions, int rows, Quality quality, ResultTable.Sink sink) {
    for (Regions of : regions) {
      sink.row(
          of.label(),
          of.size(),
          of.lower(),
          of.upper(),
          of.boundary(),
          rows - of.upper(),
          of.undecided(),
          of.accuracy(),
          quality.share(),
          quality.alone(),
          quality.byChance());
    }
  }

  private static void writeRows(
      Dataset data,
      Granulation granulation,
      List<Approximation> approximations,
      ResultTable.Sink sink) {
    NominalColumn classes = data.requireClasses();
    int labelled = 0;
    for (int row = 0; row < data.rows(); row++) {
      int at = classes.isMissing(row) ? -1 : labelled++;
      if (at < 0 || granulation.isLeftOut(at)) {
        sink.row(data.id(row), classes.text(row), null, null);
        continue;
      }
      sink.row(
          data.id(row),
          classes.text(row),
          Choices.word(approximations.get(classes.code(row)).regionOf(at)),
          IntArrays.listWhere(
              approximations.size(),
              c -> approximations.get(c).upper().get(at),
              classes.labels()::get));
    }
  }
}
