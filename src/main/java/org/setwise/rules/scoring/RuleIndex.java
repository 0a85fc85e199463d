package org.setwise.rules.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.rules.Condition;
import org.setwise.rules.Condition.Test;
import org.setwise.rules.Rule;
import org.setwise.rules.Scoring;
import org.setwise.table.Field;
import org.setwise.table.Schema;

/**
 * A model's rules, filed so that a row meets few beyond those that hold for it. Each cell, word and
 * word pair that the rules ask about is a feature, which a row puts in one of a few slots. A rule
 * that an all-zero, wordless row fails is filed under the slots of its narrowest such check; a
 * sparse row or a text therefore costs its own entries, however many rules there are.
 */
public final class RuleIndex {
  /** A rule is filed under at most this many slots, which bounds the index's size. */
  private static final int WIDEST_ANCHOR = 64;

  private static final SlotTest[] NO_CHECKS = {};

  final Rule[] rules;

  /** By column: its slots, if a rule asks about the cell. */
  final @Nullable Slots[] slots;

  /** By column: its terms, if it is a text that the model reads. */
  final @Nullable TextFeatures[] terms;

  /** By column: whether it counts towards the row's length. */
  final boolean[] measured;

  final int[] textColumns;

  /** By feature: the slot of a cell that a sparse row omits, or of a word that a text lacks. */
  final int[] restingSlots;

  /** Slot s of feature f lists {@code filed[starts[k]..starts[k+1]-1]}, k = firstKeys[f] + s. */
  final int[] firstKeys;

  final int[] starts;
  final int[] filed;

  /** The rules that every row must try. */
  final int[] unfiled;

  /** By rule: what is left to check once it is found. */
  final SlotTest[][] remaining;

  public RuleIndex(Schema schema, List<Rule> rules, Scoring scoring) {
    Features features = new Features(schema, rules, scoring);
    this.rules = rules.toArray(Rule[]::new);
    slots = features.slots;
    terms = features.terms;
    measured = features.measured;
    textColumns = IntStream.range(0, terms.length).filter(at -> terms[at] != null).toArray();
    remaining = new SlotTest[rules.size()][];
    @Nullable SlotTest[] anchors = new SlotTest[rules.size()];
    for (int rule = 0; rule < anchors.length; rule++) {
      List<SlotTest> checks = features.compile(rules.get(rule));
      anchors[rule] = takeAnchor(checks, features.resting);
      remaining[rule] = checks.toArray(NO_CHECKS);
    }
    restingSlots = Arrays.copyOf(features.resting, features.count);
    firstKeys = Arrays.copyOf(features.firstKeys, features.count);
    unfiled = IntStream.range(0, anchors.length).filter(rule -> anchors[rule] == null).toArray();
    int[] ends = new int[features.keys + 1];
    forEachFiling(anchors, (key, rule) -> ends[key + 1]++);
    IntArrays.accumulate(ends);
    starts = ends.clone();
    int[] listed = new int[ends[features.keys]];
    forEachFiling(anchors, (key, rule) -> listed[ends[key]++] = rule);
    filed = listed;
  }

  private interface Filing {
    void accept(int key, int rule);
  }

  private void forEachFiling(@Nullable SlotTest[] anchors, Filing filing) {
    for (int at = 0; at < anchors.length; at++) {
      int rule = at;
      SlotTest anchor = anchors[rule];
      if (anchor != null) {
        anchor.forEachSlot(slot -> filing.accept(firstKeys[anchor.feature()] + slot, rule));
      }
    }
  }

  /** Removes and returns the narrowest check that a resting feature fails, if there is one. */
  private static @Nullable SlotTest takeAnchor(List<SlotTest> checks, int[] resting) {
    int best = -1;
    int narrowest = WIDEST_ANCHOR + 1;
    for (int at = 0; at < checks.size(); at++) {
      SlotTest check = checks.get(at);
      if (check.width() < narrowest && !check.passes(resting[check.feature()])) {
        best = at;
        narrowest = check.width();
      }
    }
    return best < 0 ? null : checks.remove(best);
  }

  /** Numbers the features while the rules are compiled. */
  private static final class Features {
    final @Nullable Slots[] slots;
    final @Nullable TextFeatures[] terms;
    final boolean[] measured;
    private final Map<String, Integer> columnOfName = new HashMap<>();
    int[] resting = new int[0];
    int[] firstKeys = new int[0];
    int count;
    int keys;

    Features(Schema schema, List<Rule> rules, Scoring scoring) {
      slots = new Slots[schema.size()];
      terms = new TextFeatures[schema.size()];
      measured = new boolean[schema.size()];
      Map<String, List<Condition>> onCells = new HashMap<>();
      Set<String> read = new HashSet<>(scoring.columns());
      Set<String> inLength = new HashSet<>(scoring.columns());
      for (Rule rule : rules) {
        for (Condition condition : rule.conditions()) {
          read.add(condition.column());
          if (!isOnWords(condition)) {
            onCells.computeIfAbsent(condition.column(), name -> new ArrayList<>()).add(condition);
          }
        }
      }
      for (int column = 0; column < schema.size(); column++) {
        Field field = schema.field(column);
        columnOfName.put(field.name(), column);
        measured[column] = inLength.contains(field.name());
        if (field.kind() == Field.Kind.TEXT && read.contains(field.name())) {
          terms[column] = new TextFeatures();
        }
        List<Condition> conditions = onCells.get(field.name());
        if (conditions != null) {
          Slots cell = new Slots(count, field, conditions);
          slots[column] = cell;
          add(cell.count(), cell.of(0));
        }
      }
    }

    List<SlotTest> compile(Rule rule) {
      List<SlotTest> checks = new ArrayList<>();
      for (Condition condition : rule.conditions()) {
        SlotTest check = compile(condition);
        SlotTest joined = checks.isEmpty() ? null : check.joined(checks.get(checks.size() - 1));
        if (joined == null) {
          checks.add(check);
        } else {
          checks.set(checks.size() - 1, joined);
        }
      }
      return checks;
    }

    private SlotTest compile(Condition condition) {
      int column = Objects.requireNonNull(columnOfName.get(condition.column()));
      if (!isOnWords(condition)) {
        return Objects.requireNonNull(slots[column]).check(condition);
      }
      int feature =
          Objects.requireNonNull(terms[column])
              .add(
                  condition.values().get(0),
                  () -> add(TextFeatures.PRESENT + 1, TextFeatures.ABSENT));
      int slot = condition.test() == Test.HAS ? TextFeatures.PRESENT : TextFeatures.ABSENT;
      return SlotTest.range(feature, slot, slot, false);
    }

    private int add(int slotCount, int restingSlot) {
      resting = ArrayUtil.grow(resting, count + 1);
      firstKeys = ArrayUtil.grow(firstKeys, count + 1);
      resting[count] = restingSlot;
      firstKeys[count] = keys;
      keys += slotCount;
      return count++;
    }

    private static boolean isOnWords(Condition condition) {
      return condition.test() == Test.HAS || condition.test() == Test.LACKS;
    }
  }
}
