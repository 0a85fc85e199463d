package org.setwise.rules.scoring;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A condition compiled to the {@link Slots} of one feature that pass it. */
final class SlotTest {
  private final int feature;
  private final int low;
  private final int high;

  /** When there are these, ascending, they stand in place of the range. */
  private final int @Nullable [] members;

  private final boolean inside;
  private final boolean onMissing;

  private SlotTest(
      int feature, int low, int high, int @Nullable [] members, boolean inside, boolean onMissing) {
    this.feature = feature;
    this.low = low;
    this.high = high;
    this.members = members;
    this.inside = inside;
    this.onMissing = onMissing;
  }

  /** Passed by the slots from low to high, both included. */
  static SlotTest range(int feature, int low, int high, boolean onMissing) {
    return new SlotTest(feature, low, high, null, true, onMissing);
  }

  /** Passed by these ascending slots or, if not {@code inside}, by all others. */
  static SlotTest among(int feature, int[] slots, boolean inside, boolean onMissing) {
    return slots.length == 1
        ? new SlotTest(feature, slots[0], slots[0], null, inside, onMissing)
        : new SlotTest(feature, 1, slots.length, slots, inside, onMissing);
  }

  int feature() {
    return feature;
  }

  boolean passes(int slot) {
    if (slot == Slots.MISSING) {
      return onMissing;
    }
    if (members != null) {
      return (Arrays.binarySearch(members, slot) >= 0) == inside;
    }
    return (((slot - low) | (high - slot)) >= 0) == inside;
  }

  /** One check for both, if they are ranges of the same feature. */
  @Nullable SlotTest joined(SlotTest other) {
    if (feature != other.feature || !isRange() || !other.isRange()) {
      return null;
    }
    return range(
        feature,
        Math.max(low, other.low),
        Math.min(high, other.high),
        onMissing && other.onMissing);
  }

  /** How many known slots pass; more than any limit when they cannot be listed. */
  int width() {
    return inside ? high - low + 1 : Integer.MAX_VALUE;
  }

  /** Visits the slots that pass a check of limited {@link #width}. */
  void forEachSlot(IntConsumer visitor) {
    if (onMissing) {
      visitor.accept(Slots.MISSING);
    }
    for (int slot = low; slot <= high; slot++) {
      visitor.accept(members == null ? slot : members[slot - 1]);
    }
  }

  private boolean isRange() {
    return inside && members == null;
  }
}
