package org.setwise.multiset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.internal.Names;
import org.setwise.internal.TokenisedText;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.Row;
import org.setwise.table.Schema;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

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
      String name = grouping.schema().field(column).name();
      TextColumn cells =
          new TextColumn(name, rows.stream().map(row -> row.text(column)).toArray(String[]::new));
      TokenisedText tokens = TokenisedText.of(cells.size(), cells::text, run);
      int known = (int) IntStream.range(0, rows.size()).filter(at -> !cells.isMissing(at)).count();
      WordWeights weights = new WordWeights(grouping.options().words(), tokens, known);
      texts[text] =
          new WordPart(name, grouping.weight(name), column, text, tokens.vocabulary(), weights);
      fillBags(cells, tokens, weights, words, text, run);
    }
    List<EncodedRow> encoded =
        IntStream.range(0, rows.size())
            .mapToObj(row -> new EncodedRow(rows.get(row), words[row]))
            .toList();
    return new MultisetRows(grouping, space(grouping, texts, encoded, run), encoded, 0);
  }

  /** A table's rows in the form that is quickest to compare. */
  public static List<Row> rowsOf(Table table, Run run) {
    Row[] rows = new Row[table.rows()];
    if (rows.length > 0) {
      table.row(0); // Indexes a sparse table by row once, and not on every thread.
    }
    run.forRanges(
        rows.length,
        (from, to) -> {
          for (int index = from; index < to; index++) {
            run.checkCancelled();
            Row row = table.row(index);
            rows[index] = row.stored() == table.width() ? new DenseRow(row, table.width()) : row;
          }
        });
    return Arrays.asList(rows);
  }

  /**
   * These rows without the first {@code drop}, and more after them, as if they had been stored at
   * once. Only the rows that come and go are read, unless a measurement's range shrinks or words
   * count by tf-idf, which every row changes.
   */
  public MultisetRows slide(int drop, List<? extends Row> more, Run run) {
    if (weighsWords()) {
      Stream<Row> kept = rows.stream().skip(drop).map(EncodedRow::cells);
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

  /**
   * Sets {@code out[other]} to a row's distance to each other from {@code from} to {@code to - 1}.
   */
  public void distancesFrom(int row, int from, int to, double[] out) {
    for (int other = from; other < to; other++) {
      out[other] = distance(row, other);
    }
  }

  private static void fillBags(
      TextColumn cells,
      TokenisedText tokens,
      WordWeights weights,
      WordBag[][] words,
      int text,
      Run run) {
    int[] starts = tokens.starts();
    run.forRanges(
        words.length,
        (from, to) -> {
          for (int row = from; row < to; row++) {
            run.checkCancelled();
            int[] ids = Arrays.copyOfRange(tokens.tokens(), starts[row], starts[row + 1]);
            words[row][text] =
                cells.isMissing(row) ? WordBag.MISSING : WordBag.of(ids, List.of(), weights);
          }
        });
  }

  private static MultisetSpace space(
      Grouping grouping, WordPart[] texts, List<EncodedRow> rows, Run run) {
    List<LabelPart> labels = new ArrayList<>();
    if (grouping.columns(Field.Kind.NOMINAL).findAny().isPresent()) {
      ColumnSet columns = new ColumnSet(grouping.schema(), grouping.columns(Field.Kind.NOMINAL));
      labels.add(new LabelPart(columns, grouping::weight));
    }
    return new MultisetSpace(
        grouping.options().measure(),
        grouping.numberGroups().stream().map(group -> NumberReading.of(group, rows, run)).toList(),
        labels.toArray(LabelPart[]::new),
        texts);
  }

  private boolean weighsWords() {
    return grouping.options().words() == WordUse.TF_IDF
        && space.parts().stream().anyMatch(WordPart.class::isInstance);
  }

  private void noteReadings(Run run) {
    if (grouping.options().numbers() == NumberUse.AUTO) {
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
