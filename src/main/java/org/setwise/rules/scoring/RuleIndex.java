package org.setwise.rules.scoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.internal.IntLists;
import org.setwise.rules.Condition;
import org.setwise.rules.Condition.Test;
import org.setwise.rules.Rule;
import org.setwise.rules.Scoring;
import org.setwise.table.Field;
import org.setwise.table.Schema;

/**
 * An inverted index from a row's values to the rules that may hold for it. Each cell, word and word
 * pair that the rules ask about is a feature, which a row puts in one of a few bins. A rule that an
 * empty row (all zeros, no words) fails is listed under the bins of its most selective such
 * condition. A sparse row or a text therefore costs its own entries, however many rules there are.
 */
public final class RuleIndex {
  /** The key of the rules that are listed under no bin, which every row must try. */
  static final int EVERY_ROW = 0;

  /** A rule is listed under at most this many bins, which bounds the index's size. */
  private static final int MAX_POSTINGS = 64;

  final Rule[] rules;

  /** By column: its bins, if a rule asks about the cell. */
  final @Nullable ColumnBins[] bins;

  /** By column: its terms, if it is a text whose words the model reads. */
  final @Nullable TextFeatures[] terms;

  /** By column: whether it counts towards the row's length. */
  final boolean[] measured;

  final int[] textColumns;

  /** By feature: the bin of a cell that a sparse row omits, or of a word that a text lacks. */
  int[] defaultBins = new int[0];

  /** Bin b of feature f has the key {@code firstKeys[f] + b}. */
  int[] firstKeys = {EVERY_ROW + 1};

  /** By key: the rules listed under it. */
  final IntLists postings;

  /** By rule: the conditions left to test once it is found. */
  final BinCondition[][] remaining;

  private final Map<String, Integer> columnOfName = new HashMap<>();
  private int features;

  public RuleIndex(Schema schema, List<Rule> rules, Scoring scoring) {
    this.rules = rules.toArray(Rule[]::new);
    bins = new ColumnBins[schema.size()];
    terms = new TextFeatures[schema.size()];
    measured = new boolean[schema.size()];
    addColumns(schema, scoring);
    remaining = new BinCondition[rules.size()][];
    List<int[]> keysOfRule = new ArrayList<>();
    for (int rule = 0; rule < remaining.length; rule++) {
      List<BinCondition> conditions = compile(rules.get(rule));
      keysOfRule.add(takeKeys(conditions));
      remaining[rule] = conditions.toArray(BinCondition[]::new);
    }
    textColumns = IntArrays.where(terms.length, at -> terms[at] != null);
    postings = IntLists.of(keysOfRule).transpose(firstKeys[features]);
  }

  private void addColumns(Schema schema, Scoring scoring) {
    Map<String, List<Condition>> onCells =
        Stream.of(rules)
            .flatMap(rule -> rule.conditions().stream())
            .filter(condition -> !isOnWords(condition))
            .collect(Collectors.groupingBy(Condition::column));
    Set<String> inLength = Set.copyOf(scoring.columns());
    for (int column = 0; column < schema.size(); column++) {
      Field field = schema.field(column);
      columnOfName.put(field.name(), column);
      measured[column] = inLength.contains(field.name());
      if (measured[column] && field.kind() == Field.Kind.TEXT) {
        terms[column] = new TextFeatures();
      }
      List<Condition> conditions = onCells.get(field.name());
      if (conditions != null) {
        ColumnBins cell = new ColumnBins(features, field, conditions);
        bins[column] = cell;
        addFeature(cell.count(), cell.of(0));
      }
    }
  }

  /** A lower and an upper bound on one column become one range. */
  private List<BinCondition> compile(Rule rule) {
    List<BinCondition> compiled = new ArrayList<>();
    for (Condition condition : rule.conditions()) {
      BinCondition next = compile(condition);
      BinCondition joined =
          compiled.isEmpty() ? null : next.joined(compiled.get(compiled.size() - 1));
      if (joined == null) {
        compiled.add(next);
      } else {
        compiled.set(compiled.size() - 1, joined);
      }
    }
    return compiled;
  }

  private BinCondition compile(Condition condition) {
    int column = Objects.requireNonNull(columnOfName.get(condition.column()));
    if (!isOnWords(condition)) {
      return Objects.requireNonNull(bins[column]).compile(condition);
    }
    TextFeatures text = Objects.requireNonNullElseGet(terms[column], TextFeatures::new);
    terms[column] = text;
    int feature =
        text.add(
            condition.values().get(0),
            () -> addFeature(TextFeatures.PRESENT + 1, TextFeatures.ABSENT));
    int bin = condition.test() == Test.HAS ? TextFeatures.PRESENT : TextFeatures.ABSENT;
    return BinCondition.range(feature, bin, bin, false);
  }

  /** Removes the most selective condition that an empty row fails, and returns its bins' keys. */
  private int[] takeKeys(List<BinCondition> conditions) {
    int best = -1;
    int narrowest = MAX_POSTINGS + 1;
    for (int at = 0; at < conditions.size(); at++) {
      BinCondition each = conditions.get(at);
      if (each.width() < narrowest && !each.passes(defaultBins[each.feature()])) {
        best = at;
        narrowest = each.width();
      }
    }
    if (best < 0) {
      return new int[] {EVERY_ROW};
    }
    BinCondition taken = conditions.remove(best);
    return taken.passingBins(firstKeys[taken.feature()]);
  }

  private int addFeature(int binCount, int defaultBin) {
    defaultBins = ArrayUtil.grow(defaultBins, features + 1);
    firstKeys = ArrayUtil.grow(firstKeys, features + 2);
    defaultBins[features] = defaultBin;
    firstKeys[features + 1] = firstKeys[features] + binCount;
    return features++;
  }

  private static boolean isOnWords(Condition condition) {
    return condition.test() == Test.HAS || condition.test() == Test.LACKS;
  }
}
