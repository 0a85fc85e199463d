package org.setwise.multiset;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.internal.Names;
import org.setwise.internal.TokenisedText;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.Row;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/** Stored rows, and the space that is fitted to them. Immutable, and safe to share. */
public final class MultisetRows {
  private final Grouping grouping;
  private final MultisetSpace space;
  private final List<EncodedRow> rows;

  /** How many rows have been dropped from the front since the first were stored. */
  private final long dropped;

  private MultisetRows(
      Grouping grouping, MultisetSpace space, List<EncodedRow> rows, long dropped) {
    this.grouping = grouping;
    this.space = space;
    this.rows = rows;
    this.dropped = dropped;
  }

  /** A table's rows. Notes say how its numbers and words were read. */
  public static MultisetRows of(Table table, MultisetOptions options, Run run) {
    return of(table.schema(), column -> true, rowsOf(table, run), options, run);
  }

  /**
   * A host's rows, which are not copied and must not change.
   *
   * @param used which of the schema's columns take part
   */
  public static MultisetRows of(
      Schema schema,
      IntPredicate used,
      List<? extends Row> rows,
      MultisetOptions options,
      Run run) {
    MultisetRows stored = fit(new Grouping(schema, used, options), rows, run);
    if (!rows.isEmpty()) {
      stored.noteReadings(run);
    }
    return stored;
  }

  private static MultisetRows fit(Grouping grouping, List<? extends Row> rows, Run run) {
    int[] textColumns = grouping.columns(Field.Kind.TEXT).toArray();
    WordPart[] texts = new WordPart[textColumns.length];
    WordBag[][] words = new WordBag[rows.size()][texts.length];
    for (int text = 0; text < texts.length; text++) {
      int column = textColumns[text];
      String name = grouping.schema.field(column).name();
      String[] cells = rows.stream().map(row -> row.text(column)).toArray(String[]::new);
      TokenisedText tokens = TokenisedText.of(rows.size(), row -> cells[row], run);
      int known = (int) Stream.of(cells).filter(Objects::nonNull).count();
      WordWeights weights = new WordWeights(grouping.options.words(), tokens, known);
      texts[text] =
          new WordPart(name, grouping.weight(name), column, text, tokens.vocabulary(), weights);
      int place = text;
      IntFunction<WordBag> bag = row -> WordBag.of(tokens.of(row), List.of(), weights);
      run.forEach(
          "",
          cells.length,
          row -> words[row][place] = cells[row] == null ? WordBag.MISSING : bag.apply(row));
    }
    List<EncodedRow> encoded =
        IntStream.range(0, rows.size())
            .mapToObj(row -> new EncodedRow(rows.get(row), words[row]))
            .toList();
    return new MultisetRows(grouping, space(grouping, texts, encoded, run), encoded, 0);
  }

  /** A table's rows in the form that is quickest to compare. */
  public static List<Row> rowsOf(Table table, Run run) {
    if (table.rows() > 0) {
      table.row(0); // Indexes a sparse table by row once, and not on every thread.
    }
    int width = table.width();
    UnaryOperator<Row> quickest = row -> row.stored() == width ? new DenseRow(row, width) : row;
    return run.map(table.rows(), index -> quickest.apply(table.row(index)));
  }

  /**
   * These rows without the first {@code drop}, and more after them, as if they had been stored at
   * once. Only the rows that come and go are read, unless a measurement's range shrinks or words
   * count by tf-idf, which every row changes.
   */
  public MultisetRows slide(int drop, List<? extends Row> more, Run run) {
    if (weighsWords()) {
      Stream<Row> kept = rows.stream().skip(drop).map(row -> row.cells);
      return fit(grouping, Stream.concat(kept, more.stream()).toList(), run);
    }
    List<EncodedRow> next = new ArrayList<>(rows.size() - drop + more.size());
    next.addAll(rows.subList(drop, rows.size()));
    more.forEach(row -> next.add(space.encode(row)));
    MultisetSpace refitted = space.refitted(rows.subList(0, drop), next, more.size(), run);
    return new MultisetRows(grouping, refitted, next, dropped + drop);
  }

  /**
   * If these rows came from the earlier ones by {@link #slide}, still hold some of them, and give
   * their cells the same counts: by how many places those have moved up. Otherwise -1.
   */
  public int shiftFrom(MultisetRows earlier) {
    long shift = dropped - earlier.dropped;
    long last = earlier.size() - 1 - shift;
    boolean continues =
        shift >= 0
            && last >= 0
            && last < size()
            && row((int) last).equals(earlier.row(earlier.size() - 1))
            && space.countsLike(earlier.space);
    return continues ? (int) shift : -1;
  }

  public MultisetSpace space() {
    return space;
  }

  public int size() {
    return rows.size();
  }

  public EncodedRow row(int index) {
    return rows.get(index);
  }

  /** The distance from one stored row to another. */
  public double distance(int first, int second) {
    return space.distance(row(first), row(second));
  }

  /** Sets {@code out[other]} to a row's distance to each other in a half-open range. */
  public void distancesFrom(int row, int from, int to, double[] out) {
    for (int other = from; other < to; other++) {
      out[other] = distance(row, other);
    }
  }

  private static MultisetSpace space(
      Grouping grouping, WordPart[] texts, List<EncodedRow> rows, Run run) {
    List<LabelPart> labels = new ArrayList<>();
    if (grouping.columns(Field.Kind.NOMINAL).findAny().isPresent()) {
      ColumnSet columns = new ColumnSet(grouping.schema, grouping.columns(Field.Kind.NOMINAL));
      labels.add(new LabelPart(columns, grouping::weight));
    }
    return new MultisetSpace(
        grouping.options.measure(),
        grouping.numberGroups().stream().map(group -> NumberReading.of(group, rows, run)).toList(),
        labels.toArray(LabelPart[]::new),
        texts);
  }

  private boolean weighsWords() {
    return grouping.options.words() == WordUse.TF_IDF
        && space.parts.stream().anyMatch(WordPart.class::isInstance);
  }

  private void noteReadings(Run run) {
    if (grouping.options.numbers() == NumberUse.AUTO) {
      List<String> counts = space.counts();
      List<String> measurements = space.measurements();
      noteReading(counts, measurements, "counts, as they are", run);
      noteReading(measurements, counts, "measurements, each scaled to its range", run);
    }
    if (weighsWords()) {
      run.note("words are counted by tf-idf, so rare ones weigh most");
    }
  }

  private static void noteReading(
      List<String> names, List<String> others, String reading, Run run) {
    if (!names.isEmpty()) {
      String which = others.isEmpty() ? "" : " " + Names.some(names);
      run.note("the numeric columns" + which + " are used as " + reading);
    }
  }
}
