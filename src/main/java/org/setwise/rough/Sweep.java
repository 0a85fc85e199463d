package org.setwise.rough;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.setwise.run.Run;

/** A pass over many small tasks on all of a run's threads, with progress. */
final class Sweep {
  /** Adjacent items touch the same words, so a thread takes several at a time. */
  private static final int MAX_BLOCK = 64;

  private static final int MIN_BLOCKS = 256;

  private Sweep() {}

  static void over(int count, String stage, Run run, IntConsumer task) {
    int block = Math.max(1, Math.min(MAX_BLOCK, count / MIN_BLOCKS));
    AtomicLong done = new AtomicLong();
    run.forEach(
        (count + block - 1) / block,
        index -> {
          int from = index * block;
          int to = Math.min(count, from + block);
          for (int at = from; at < to; at++) {
            run.checkCancelled();
            task.accept(at);
          }
          run.progress(stage, done.addAndGet(to - from), count);
        });
  }

  /** The same over the members of a set. */
  static void over(long[] set, String stage, Run run, IntConsumer task) {
    int[] members = Bits.members(set);
    over(members.length, stage, run, at -> task.accept(members[at]));
  }
}
