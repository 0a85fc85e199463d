package org.setwise.cli.contest;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.setwise.options.OptionException;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.ResultTable;
import weka.core.WekaException;

/**
 * Runs classifiers on the same folds, each on one thread. One that fails or passes the time limit
 * is recorded as such, and the rest go on.
 *
 * @param words how many of the commonest words a classifier gets that cannot take text; 0 is all
 * @param limitSeconds the time that one classifier may take for all folds of one data set
 */
public record Contest(int words, double limitSeconds) {
  /** Weka's trees recurse on their depth, which on text is in the thousands. */
  private static final long STACK_BYTES = 1L << 28;

  private static final long MILLIS_TO_STOP = 2000;

  /** A contender's score, or without one the reason. */
  public record Outcome(String data, Contender contender, @Nullable Score score, String problem) {}

  public Contest {
    OptionException.check(words >= 0, "--words cannot be negative");
    OptionException.check(limitSeconds > 0, "--time-limit must be above 0");
  }

  /** An outcome for each contender, in their order. */
  public List<Outcome> run(
      String data, List<Supplier<Fold>> folds, List<Contender> contenders, Run run) {
    Outcome[] outcomes = new Outcome[contenders.size()];
    AtomicInteger done = new AtomicInteger();
    long total = (long) outcomes.length * folds.size();
    run.forEach(
        outcomes.length,
        index -> {
          Contender contender = contenders.get(index);
          String stage = data + ": " + contender.name();
          Runnable afterFold = () -> run.progress(stage, done.incrementAndGet(), total);
          run.progress(stage, done.get(), total);
          FutureTask<Score> trial =
              new FutureTask<>(() -> Trial.run(contender, folds, words, afterFold));
          outcomes[index] = await(data, contender, trial, run);
        });
    return List.of(outcomes);
  }

  private Outcome await(String data, Contender contender, FutureTask<Score> trial, Run run) {
    Thread thread = new Thread(null, trial, contender.name(), STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      try {
        Score score = trial.get((long) (limitSeconds * 1000), TimeUnit.MILLISECONDS);
        return new Outcome(data, contender, score, "");
      } catch (TimeoutException e) {
        trial.cancel(true);
        thread.join(MILLIS_TO_STOP);
        return new Outcome(
            data,
            contender,
            null,
            "over the time limit of " + ResultTable.display(limitSeconds) + " s");
      }
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      run.note(
          contender.name()
              + " on "
              + data
              + ": "
              + Objects.requireNonNullElse(cause.getMessage(), cause));
      return new Outcome(data, contender, null, problem(cause));
    } catch (InterruptedException e) {
      trial.cancel(true);
      Thread.currentThread().interrupt();
      throw new CancellationException("cancelled");
    }
  }

  private static String problem(Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      return "out of memory";
    }
    return cause instanceof WekaException || cause instanceof InputException
        ? "cannot take the data"
        : "failed";
  }
}
