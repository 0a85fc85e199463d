package org.setwise.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What {@link Arrays} lacks for lists of rows, items and other indices. */
public final class IntArrays {
  private IntArrays() {}

  /** The values that pass a test, in order; a stream costs more than a short list. */
  public static int[] filter(int[] values, IntPredicate test) {
    int[] kept = new int[values.length];
    int size = 0;
    for (int value : values) {
      if (test.test(value)) {
        kept[size++] = value;
      }
    }
    return trimmed(kept, size);
  }

  /** The numbers from 0 up to the limit that pass a test. */
  public static int[] where(int limit, IntPredicate test) {
    return IntStream.range(0, limit).filter(test).toArray();
  }

  /** What each of those stands for. */
  public static <T> List<T> listWhere(int limit, IntPredicate test, IntFunction<T> item) {
    return IntStream.range(0, limit).filter(test).mapToObj(item).toList();
  }

  /** The first of those, or -1. */
  public static int firstWhere(int limit, IntPredicate test) {
    return IntStream.range(0, limit).filter(test).findFirst().orElse(-1);
  }

  /** The distinct values, ascending, in a new array. */
  public static int[] distinct(int[] values) {
    int[] sorted = values.clone();
    Arrays.sort(sorted);
    int size = 0;
    for (int value : sorted) {
      if (size == 0 || sorted[size - 1] != value) {
        sorted[size++] = value;
      }
    }
    return trimmed(sorted, size);
  }

  /** The values by ascending key. Those with equal keys keep their order. */
  public static int[] sortedBy(IntStream values, IntToDoubleFunction key) {
    return values
        .boxed()
        .sorted(Comparator.comparingDouble(key::applyAsDouble))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** How often each key below the limit occurs. */
  public static int[] counts(int[] keys, int limit) {
    int[] counts = new int[limit];
    for (int key : keys) {
      counts[key]++;
    }
    return counts;
  }

  /** For a counting sort: where the run of each key below the limit starts, and last their end. */
  public static int[] starts(int[] keys, int limit) {
    int[] starts = new int[limit + 1];
    System.arraycopy(counts(keys, limit), 0, starts, 1, limit);
    accumulate(starts);
    return starts;
  }

  /** Replaces each count by the sum of the counts up to it. */
  public static void accumulate(int[] counts) {
    for (int at = 1; at < counts.length; at++) {
      counts[at] += counts[at - 1];
    }
  }

  /**
   * Replaces codes below the limit by 0, 1, 2 and so on, in the order of their first appearance.
   *
   * @return the number of distinct codes
   */
  public static int renumber(int[] codes, int limit) {
    int[] numbers = new int[limit];
    Arrays.fill(numbers, -1);
    int count = 0;
    for (int at = 0; at < codes.length; at++) {
      if (numbers[codes[at]] < 0) {
        numbers[codes[at]] = count++;
      }
      codes[at] = numbers[codes[at]];
    }
    return count;
  }

  /** Fisher and Yates's shuffle, in place. */
  public static void shuffle(int[] values, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    for (int last = values.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int value = values[last];
      values[last] = values[other];
      values[other] = value;
    }
  }

  /** The first values; the same array if that is all of them. */
  public static int[] trimmed(int[] values, int size) {
    return size == values.length ? values : Arrays.copyOf(values, size);
  }
}
