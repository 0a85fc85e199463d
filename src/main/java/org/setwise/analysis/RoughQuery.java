package org.setwise.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.options.Choices;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rough.Alternatives;
import org.setwise.rough.Approximation;
import org.setwise.rough.Approximator;
import org.setwise.rough.Diagnosis;
import org.setwise.rough.Expansion;
import org.setwise.rough.Expansion.Addition;
import org.setwise.rough.Form;
import org.setwise.rough.Granulation;
import org.setwise.rough.GranuleKind;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.Level;
import org.setwise.rough.MaximalClasses;
import org.setwise.rough.Part;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.query.Query;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;

/** Elaborative queries (Wu and Hu, section VI): the rows that match, and those around them. */
public final class RoughQuery {
  /** What is asked about X, the rows for which the query is true or unknown. */
  public enum Question {
    /** X itself. */
    MATCHES,
    /** The rows in a maximal class that lies inside X: the paper's "certainly". */
    CONSISTENTLY,
    /** Those of them for which the query is true. */
    CERTAINLY,
    /** X and its granules. */
    POSSIBLY,
    /** X and the better parts of its granules. */
    BETTER,
    /** X and the worse parts of its granules. */
    WORSE,
    /** X and the neutral parts of its granules. */
    SAME,
    /** The maximal classes that meet X. */
    MUTUALLY_SIMILAR
  }

  /** What to ask. */
  public record Options(
      ToleranceSettings tolerance,
      Set<Question> ask,
      Level level,
      int maxAlternatives,
      long maxClasses,
      long searchSteps) {
    public static final Option<List<Question>> ASK =
        Option.of("ask", ValueType.list(ValueType.choice(Question.class)), "Ask for")
            .means(
                "The matches alone; those whose whole class matches (consistently), and is known to "
                    + "(certainly); the matches with their granules (possibly) or with any parts of them; "
                    + "or the maximal classes that hold a match.")
            .byDefault(List.of(Question.MATCHES));
    public static final Option<Integer> MAX_ALTERNATIVES =
        Option.of("max-alternatives", ValueType.INTEGER, "Most alternatives")
            .between(1, 1000)
            .means("At level sc, the most alternative answers.")
            .byDefault(20);

    private static final Set<Question> PARTS =
        Set.of(Question.BETTER, Question.WORSE, Question.SAME);

    /** The matches alone. */
    public static final Options DEFAULTS = of(Settings.NONE);

    public static Options of(Settings settings) {
      return new Options(
          ToleranceOptions.of(settings),
          Set.copyOf(settings.get(ASK)),
          settings.get(Level.OPTION),
          settings.get(MAX_ALTERNATIVES),
          settings.get(MaximalClasses.MAX_CLASSES),
          settings.get(Approximator.SEARCH_STEPS));
    }

    public Options {
      ask = Set.copyOf(ask);
      OptionException.check(
          ask.size() == 1 || (!ask.isEmpty() && PARTS.containsAll(ask)),
          "ask one question; only better, worse and same can be combined");
      MAX_ALTERNATIVES.check(maxAlternatives);
      MaximalClasses.MAX_CLASSES.check(maxClasses);
      Approximator.SEARCH_STEPS.check(searchSteps);
    }

    /** The question; a union of parts is answered like any one of them. */
    private Question question() {
      return ask.iterator().next();
    }

    private GranuleKind kind() {
      Stream<String> parts = ask.stream().filter(PARTS::contains).map(Question::name);
      return GranuleKind.of(level, parts.map(Part::valueOf).toArray(Part[]::new));
    }
  }

  private final Dataset data;
  private final Query.Matches matches;
  private final Options options;
  private final Run run;

  private RoughQuery(Dataset data, Query query, Options options, Run run) {
    this.data = data;
    this.options = options;
    this.run = run;
    Table all = data.features().withColumns(data.allColumns());
    Query.Matches found = query.evaluate(all, options.tolerance(), run);
    BitSet blank =
        IncompleteTable.blankRows(data.features(), options.tolerance().ofColumns(all.schema()));
    // A row with nothing known would match anything; its class or its id can still find it.
    blank.andNot(found.known());
    Diagnosis.noteLeftOut(data, blank, run);
    BitSet rows = (BitSet) found.rows().clone();
    rows.andNot(blank);
    matches = new Query.Matches(rows, found.known(), found.columns());
  }

  /**
   * Always id, status (known, unknown or added) and the queried columns that the row is missing;
   * then what the question adds.
   */
  public static List<ResultColumn> columns(Options options) {
    List<ResultColumn> columns = new ArrayList<>();
    Stream.of("id", "status").map(ResultColumn::text).forEach(columns::add);
    columns.add(ResultColumn.list("missing"));
    Question question = options.question();
    if (question == Question.CONSISTENTLY || question == Question.CERTAINLY) {
      columns.add(ResultColumn.flag("undecided"));
    } else if (question != Question.MATCHES) {
      columns.add(ResultColumn.text("brought_in_by"));
      columns.add(ResultColumn.text("part"));
      if (question == Question.MUTUALLY_SIMILAR) {
        columns.add(ResultColumn.integer("class"));
      } else if (options.level() == Level.SC) {
        columns.add(ResultColumn.integer("alternative"));
      }
    }
    return List.copyOf(columns);
  }

  /** The answer: matches first, then added rows. The query may also name the class and the ids. */
  public static ResultTable run(Dataset data, Query query, Options options, Run run) {
    RoughQuery answer = new RoughQuery(data, query, options, run);
    ResultTable.Source source =
        switch (options.question()) {
          case MATCHES ->
              sink -> answer.matches.rows().stream().forEach(r -> answer.writeRow(sink, r));
          case CONSISTENTLY, CERTAINLY -> answer.consistent();
          case POSSIBLY, BETTER, WORSE, SAME -> answer.expanded();
          case MUTUALLY_SIMILAR -> answer.mutuallySimilar();
        };
    return new ResultTable(columns(options), source);
  }

  private Granulation granulate() {
    return Diagnosis.granulate(data, options.tolerance(), run);
  }

  private ResultTable.Source consistent() {
    Approximation bounds =
        new Approximator(GranuleKind.of(Level.SC), Form.POINTWISE, options.searchSteps())
            .of(granulate(), matches.rows(), run);
    BitSet rows = (BitSet) bounds.lower().clone();
    rows.or(bounds.undecided());
    if (options.question() == Question.CERTAINLY) {
      rows.and(matches.known());
    }
    RoughApproximation.noteUndecided(
        (int) rows.stream().filter(bounds.undecided()::get).count(), run);
    return sink -> rows.stream().forEach(row -> writeRow(sink, row, bounds.undecided().get(row)));
  }

  private ResultTable.Source expanded() {
    Granulation granulation = granulate();
    Diagnosis.noteCriteria(granulation, options.kind(), run);
    int[] order = knownFirst(matches.rows().stream().toArray());
    if (options.level() != Level.SC) {
      Expansion expansion = granulation.expand(order, options.kind(), run);
      return sink -> writeGroup(sink, matches.rows().stream().toArray(), expansion.additions());
    }
    Alternatives alternatives =
        Alternatives.of(granulation, order, options.kind(), options.maxAlternatives(), run);
    if (!alternatives.complete()) {
      run.note(
          "the answer stops at %s alternatives, and there may be more; level SU gives their union",
          alternatives.expansions().size());
    }
    return sink -> {
      int number = 0;
      for (Expansion expansion : alternatives.expansions()) {
        writeGroup(sink, matches.rows().stream().toArray(), expansion.additions(), ++number);
      }
    };
  }

  private ResultTable.Source mutuallySimilar() {
    Granulation granulation = granulate();
    MaximalClasses classes =
        MaximalClasses.meeting(granulation, matches.rows(), options.maxClasses(), run);
    return sink -> {
      AtomicLong number = new AtomicLong();
      classes.forEach(
          run,
          rows -> {
            int[] matching = Arrays.stream(rows).filter(matches.rows()::get).toArray();
            int match = knownFirst(matching)[0];
            List<Addition> others =
                Arrays.stream(rows)
                    .filter(row -> !matches.rows().get(row))
                    .mapToObj(row -> granulation.addition(row, match))
                    .toList();
            writeGroup(sink, matching, others, number.incrementAndGet());
          });
    };
  }

  /** A match that rests on a missing value is the weaker reason for bringing a row in. */
  private int[] knownFirst(int[] rows) {
    return IntStream.concat(
            Arrays.stream(rows).filter(matches.known()::get),
            Arrays.stream(rows).filter(row -> !matches.known().get(row)))
        .toArray();
  }

  /** Writes matches and added rows, each with the group's number if there is one. */
  private void writeGroup(
      ResultTable.Sink sink, int[] matching, List<Addition> added, Number... group) {
    @Nullable Object[] cells = new Object[2 + group.length];
    System.arraycopy(group, 0, cells, 2, group.length);
    for (int row : matching) {
      writeRow(sink, row, cells);
    }
    for (Addition addition : added) {
      cells[0] = data.id(addition.match());
      cells[1] = Choices.word(addition.part());
      writeRow(sink, addition.row(), cells);
    }
  }

  private void writeRow(ResultTable.Sink sink, int row, @Nullable Object... more) {
    run.checkCancelled();
    @Nullable Object[] cells = new Object[3 + more.length];
    cells[0] = data.id(row);
    cells[1] = matches.known().get(row) ? "known" : matches.rows().get(row) ? "unknown" : "added";
    cells[2] = matches.columns().stream().filter(c -> c.isMissing(row)).map(Column::name).toList();
    System.arraycopy(more, 0, cells, 3, more.length);
    sink.row(cells);
  }
}
