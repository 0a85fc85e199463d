package org.setwise;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.setwise.analysis.ClusteringComparison;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.Dendrograms;
import org.setwise.analysis.DocumentSearch;
import org.setwise.analysis.MatchedColumns;
import org.setwise.analysis.RoughApproximation;
import org.setwise.analysis.RoughReduct;
import org.setwise.analysis.RowNeighbours;
import org.setwise.analysis.RuleLearning;
import org.setwise.analysis.RulePrediction;
import org.setwise.analysis.SearchOptions;
import org.setwise.analysis.Task;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.analysis.TreeComparison;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.ClusteringFormat;
import org.setwise.io.ClusteringReader;
import org.setwise.io.ColumnTypes;
import org.setwise.io.CsvOptions;
import org.setwise.io.CsvTableReader;
import org.setwise.io.Printable;
import org.setwise.io.TreeReader;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Setting;
import org.setwise.options.Settings;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.search.NamedQuery;
import org.setwise.table.Dataset;
import org.setwise.table.ResultTable;
import org.setwise.table.Roles;
import org.setwise.table.Table;

/**
 * The entry point: a method for each usual task, with the defaults of its command.
 *
 * <pre>{@code
 * Table loans = Setwise.read(Path.of("loans.csv"));
 * RuleModel model = Setwise.train(loans, BoostOptions.MAX_RULES.is(25));
 * ResultTable predictions = Setwise.predict(model, Path.of("applications.csv"));
 * }</pre>
 *
 * <p>Each takes settings of its {@link Task}, of {@link Roles}, of {@link CsvOptions} if it reads a
 * table, and {@link Run#THREADS}. Notes go to standard error. To collect them, and for progress,
 * cancelling and the other tasks, call the classes of {@code org.setwise.analysis} with a {@link
 * Run}.
 */
public final class Setwise {
  private static final List<Option<?>> COLUMNS = Settings.readBy(Roles::of);
  private static final List<Option<?>> COLUMNS_AND_FILES =
      Stream.concat(COLUMNS.stream(), Settings.readBy(CsvOptions::of).stream()).toList();

  private Setwise() {}

  /** One call's settings and its run. */
  private record Call(Settings settings, Run run) {
    static Call of(Setting<?>[] given, List<Option<?>> own, List<Option<?>> shared) {
      for (Setting<?> setting : given) {
        Option<?> option = setting.option();
        OptionException.check(
            option.equals(Run.THREADS) || own.contains(option) || shared.contains(option),
            Message.of("%s is not one of this task's", option));
      }
      Settings settings = Settings.of(given);
      Run.Listener logged =
          new Run.Listener() {
            @Override
            public void note(String text) {
              System.err.println("note: " + Printable.lines(text));
            }
          };
      return new Call(settings, Run.of(settings.get(Run.THREADS), logged));
    }

    Table typed(Table table) {
      return ColumnTypes.of(settings).apply(table);
    }

    Dataset rows(Table table) {
      return Roles.of(settings).apply(typed(table), false, run);
    }

    Dataset withClass(Table table) {
      return Roles.withClass(typed(table), settings, run);
    }
  }

  /** Reads CSV, TSV, xlsx or JSON Lines. Name the class and the ids to keep their spelling. */
  public static Table read(Path file, Setting<?>... settings) {
    Call call = Call.of(settings, List.of(), COLUMNS_AND_FILES);
    return CsvTableReader.read(
        file, CsvOptions.of(call.settings), ColumnTypes.of(call.settings), call.run);
  }

  /** Learns rules for the class: a column called "class" or "label", or else the last that fits. */
  public static RuleModel train(Table table, Setting<?>... settings) {
    Call call = Call.of(settings, Task.TRAIN.options(), COLUMNS);
    return RuleLearning.run(call.withClass(table), RuleLearning.Options.of(call.settings), call.run)
        .model();
  }

  /** A row for each of the table's, with its id, "predicted" and "probability". */
  public static ResultTable predict(RuleModel model, Table table, Setting<?>... settings) {
    return predict(model, table, Call.of(settings, Task.PREDICT.options(), COLUMNS));
  }

  /** The same for a file, whose columns are read with the types that the model knows. */
  public static ResultTable predict(RuleModel model, Path file, Setting<?>... settings) {
    Call call = Call.of(settings, Task.PREDICT.options(), COLUMNS_AND_FILES);
    ColumnTypes types = MatchedColumns.of(model, Roles.of(call.settings)).types();
    return predict(
        model, CsvTableReader.read(file, CsvOptions.of(call.settings), types, call.run), call);
  }

  private static ResultTable predict(RuleModel model, Table table, Call call) {
    Dataset rows = MatchedColumns.of(model, Roles.of(call.settings)).apply(table, call.run);
    return RulePrediction.run(model, rows, RulePrediction.Options.of(call.settings), call.run);
  }

  /** Each row's nearest rows among the others. */
  public static ResultTable neighbours(Table table, Setting<?>... settings) {
    Call call = Call.of(settings, Task.NEIGHBOURS.options(), COLUMNS);
    return RowNeighbours.run(
        call.rows(table), null, RowNeighbours.Options.of(call.settings), call.run);
  }

  /** A tree of the rows by each linkage. */
  public static Dendrograms.Result dendrograms(Table table, Setting<?>... settings) {
    Call call = Call.of(settings, Task.DENDROGRAMS.options(), COLUMNS);
    return Dendrograms.run(call.rows(table), Dendrograms.Options.of(call.settings), call.run);
  }

  /** Compares the clusterings in some files, such as a table with a column of labels for each. */
  public static ComparisonResult<Clustering> compareClusterings(
      List<Path> files, Setting<?>... settings) {
    Call call = Call.of(settings, Task.COMPARE_CLUSTERINGS.options(), COLUMNS_AND_FILES);
    ClusteringComparison.Options own = ClusteringComparison.Options.of(call.settings);
    CsvOptions csv = CsvOptions.of(call.settings).withLabel(own.noise());
    Roles roles = Roles.of(call.settings);
    List<Named<Clustering>> all = new ArrayList<>();
    files.forEach(
        file ->
            all.addAll(ClusteringReader.read(file, ClusteringFormat.AUTO, csv, roles, call.run)));
    return ClusteringComparison.run(
        all, ComparisonOptions.of(call.settings, call.run), own, call.run);
  }

  /** Compares the trees in some files of Newick, NEXUS or merge tables. */
  public static ComparisonResult<Tree> compareTrees(List<Path> files, Setting<?>... settings) {
    Call call = Call.of(settings, Task.COMPARE_TREES.options(), List.of());
    List<Named<Tree>> all =
        files.stream().flatMap(file -> TreeReader.read(file, call.run).stream()).toList();
    return TreeComparison.run(
        all,
        ComparisonOptions.of(call.settings, call.run),
        TreeComparison.Options.of(call.settings),
        call.run);
  }

  /** The rows that certainly, and those that possibly, belong to each class. */
  public static RoughApproximation.Result approximate(Table table, Setting<?>... settings) {
    Call call = Call.of(settings, Task.APPROXIMATE.options(), COLUMNS);
    return RoughApproximation.run(
        call.withClass(table), RoughApproximation.Options.of(call.settings), call.run);
  }

  /** A minimal set of columns that settles the class as well as all of them do. */
  public static RoughReduct.Result reduct(Table table, Setting<?>... settings) {
    Call call = Call.of(settings, Task.REDUCT.options(), COLUMNS);
    return RoughReduct.run(call.withClass(table), ToleranceOptions.of(call.settings), call.run);
  }

  /** The best documents for a query. For many queries of one index, see {@link DocumentSearch}. */
  public static ResultTable search(Table documents, String query, Setting<?>... settings) {
    Call call = Call.of(settings, Task.SEARCH.options(), COLUMNS);
    return DocumentSearch.of(call.rows(documents), SearchOptions.of(call.settings), call.run)
        .hits(NamedQuery.numbered(List.of(query)), call.run);
  }
}
