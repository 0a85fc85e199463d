package org.setwise.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.options.OptionNames;
import org.setwise.options.ValueType;

/**
 * One job's link to its host: how many threads it may use, where its progress and notes go, and
 * whether it should stop. All methods may be called from any thread.
 */
public final class Run {
  public static final int MAX_THREADS = 1024;

  public static final Option<Integer> THREADS =
      Option.of("threads", ValueType.INTEGER, "Threads")
          .between(0, MAX_THREADS)
          .means("The threads to use; 0 is one for each processor. The result is the same.")
          .byDefault(0);

  /** Ranges for each thread: enough that uneven ones even out. */
  private static final int RANGES_PER_THREAD = 16;

  /** Adjacent items often touch the same memory, so of many, a thread takes several at a time. */
  private static final int MAX_BLOCK = 64;

  private static final int MIN_BLOCKS = 256;

  /** What a host hears from a job. Calls may come from several threads at once. */
  public interface Listener {
    /** The job has done this much of the named stage. */
    default void progress(String stage, long done, long total) {}

    /** The job has something to tell the user that is not an error. */
    default void note(String text) {}

    /** How notes name options. */
    default OptionNames optionNames() {
      return OptionNames.JAVA;
    }

    /** Whether the user has asked the job to stop. */
    default boolean cancelled() {
      return false;
    }
  }

  /** Work on the items {@code from} (inclusive) to {@code to} (exclusive). */
  @FunctionalInterface
  public interface Range {
    void accept(int from, int to);
  }

  /** The same, with a result. */
  @FunctionalInterface
  public interface RangeFunction<T> {
    T apply(int from, int to);
  }

  private final int threads;
  private final Listener listener;
  private final Map<String, String> notes;

  private Run(int threads, Listener listener, Map<String, String> notes) {
    this.threads = threads;
    this.listener = listener;
    this.notes = notes;
  }

  /** A job on the calling thread alone. */
  public static Run single() {
    return of(1);
  }

  /** A job on this many threads; 0 means one for each processor. */
  public static Run of(int threads) {
    return of(threads, new Listener() {});
  }

  /** A job on this many threads (0: one for each processor) that reports to a listener. */
  public static Run of(int threads, Listener listener) {
    int used = THREADS.check(threads) == 0 ? Runtime.getRuntime().availableProcessors() : threads;
    return new Run(used, listener, Collections.synchronizedMap(new LinkedHashMap<>()));
  }

  /** A run for one step of this job: one thread, no progress or notes, cancelled with this one. */
  public Run inner() {
    return of(
        1,
        new Listener() {
          @Override
          public boolean cancelled() {
            return listener.cancelled();
          }
        });
  }

  public int threads() {
    return threads;
  }

  /**
   * Long loops call this at least once a second.
   *
   * @throws CancellationException if the host cancelled the job or the thread was interrupted
   */
  public void checkCancelled() {
    if (Thread.currentThread().isInterrupted() || listener.cancelled()) {
      throw new CancellationException("cancelled");
    }
  }

  /** Reports progress, and stops the job if it was cancelled. */
  public void progress(String stage, long done, long total) {
    checkCancelled();
    listener.progress(stage, done, total);
  }

  /** Tells the user something about the input or the result. A repeated note is told once. */
  public void note(CharSequence text) {
    noteOnce(text.toString(), text);
  }

  /** The same in the words of a {@link Message}. */
  public void note(String format, Object... arguments) {
    note(Message.of(format, arguments));
  }

  /** Tells only the first note on a topic, as each batch of a stream may raise it anew. */
  public void noteOnce(String topic, CharSequence message) {
    String text = Message.of("%s", message).text(listener.optionNames());
    if (notes.putIfAbsent(topic, text) == null) {
      listener.note(text);
    }
  }

  /** The notes so far, in order. */
  public List<String> notes() {
    return new ArrayList<>(notes.values());
  }

  /** Runs the items {@code 0..count-1}, each taken by the next free thread. */
  public void forEach(int count, IntConsumer item) {
    IntConsumer check = index -> checkCancelled();
    Workers.share(threads, count, check.andThen(item));
  }

  /** The same in blocks, which are reported as the progress of a stage unless its name is empty. */
  public void forEach(String stage, int count, IntConsumer item) {
    int block = Math.max(1, Math.min(MAX_BLOCK, count / MIN_BLOCKS));
    AtomicLong done = new AtomicLong();
    forEach(
        (count + block - 1) / block,
        index -> {
          int from = index * block;
          int to = Math.min(count, from + block);
          for (int at = from; at < to; at++) {
            checkCancelled();
            item.accept(at);
          }
          if (!stage.isEmpty()) {
            progress(stage, done.addAndGet(to - from), count);
          }
        });
  }

  /**
   * Runs the items {@code 0..count-1} in consecutive ranges, so that a range can reuse its scratch
   * space. Where the ranges are cut depends on the thread count; results must not.
   */
  public void forRanges(int count, Range range) {
    forRanges(count, Math.min(count, threads == 1 ? 1 : threads * RANGES_PER_THREAD), range);
  }

  /** The same in so many ranges of nearly equal length. */
  public void forRanges(int count, int ranges, Range range) {
    forEach(ranges, at -> range.accept(cut(count, at, ranges), cut(count, at + 1, ranges)));
  }

  /** What each of so many such ranges gives, in order. */
  public <T> List<T> mapRanges(int count, int ranges, RangeFunction<T> range) {
    return map(ranges, at -> range.apply(cut(count, at, ranges), cut(count, at + 1, ranges)));
  }

  private static int cut(int count, int range, int ranges) {
    return (int) ((long) count * range / ranges);
  }

  /** What each of the items {@code 0..count-1} gives, in order. */
  public <T> List<T> map(int count, IntFunction<T> item) {
    return map("", count, item);
  }

  /** The same, as a stage with progress. */
  public <T> List<T> map(String stage, int count, IntFunction<T> item) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    forEach(stage, count, at -> results.set(at, item.apply(at)));
    return results;
  }
}
