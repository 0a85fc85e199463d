package org.setwise.run;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;

/** Shares numbered items between the calling thread and pooled daemon threads. */
final class Workers {
  private static final ExecutorService POOL =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "setwise-worker");
            thread.setDaemon(true);
            return thread;
          });

  private final int count;
  private final IntConsumer item;
  private final AtomicLong next = new AtomicLong();
  private final Phaser working = new Phaser(1);
  private final NavigableMap<Long, Throwable> failures = new ConcurrentSkipListMap<>();

  private Workers(int count, IntConsumer item) {
    this.count = count;
    this.item = item;
  }

  /**
   * Returns once no thread is working on an item any more. If items fail, the failure of the first
   * is thrown, so that the error does not depend on the thread count.
   */
  static void share(int threads, int count, IntConsumer item) {
    if (threads == 1 || count <= 1) {
      for (int index = 0; index < count; index++) {
        item.accept(index);
      }
    } else {
      new Workers(count, item).lead(Math.min(threads, count) - 1);
    }
  }

  private void lead(int others) {
    List<Future<?>> helping = new ArrayList<>();
    for (int other = 0; other < others; other++) {
      helping.add(POOL.submit(this::help));
    }
    work();
    int phase = working.arriveAndDeregister();
    try {
      working.awaitAdvanceInterruptibly(phase);
    } catch (InterruptedException e) {
      helping.forEach(future -> future.cancel(true));
      working.awaitAdvance(phase);
      Thread.currentThread().interrupt();
    }
    Throwable first = failures.isEmpty() ? null : failures.firstEntry().getValue();
    if (first instanceof Error error) {
      throw error;
    }
    if (first != null) {
      throw (RuntimeException) first;
    }
  }

  /** A thread that starts after the last has left finds the phaser terminated. */
  private void help() {
    if (working.register() >= 0) {
      work();
      working.arriveAndDeregister();
    }
  }

  private void work() {
    for (long index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
      try {
        item.accept((int) index);
      } catch (RuntimeException | Error e) {
        next.set(count);
        failures.put(index, e);
      }
    }
  }
}
