package org.setwise.cli;

import java.io.PrintWriter;
import org.setwise.io.Printable;
import org.setwise.options.OptionNames;
import org.setwise.run.Run;

/** Standard error: notes, errors, and on a terminal a progress bar. */
final class Terminal implements Run.Listener {
  private static final int BAR = 24;
  private static final int STAGE = 44;
  private static final long FIRST_DELAY_NANOS = 400_000_000;
  private static final long REDRAW_NANOS = 100_000_000;

  private final PrintWriter err;

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  private volatile boolean showsProgress = Boolean.getBoolean("setwise.terminal");

  private volatile long nextDraw = System.nanoTime() + FIRST_DELAY_NANOS;
  private int drawn;

  Terminal(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void progress(String stage, long done, long total) {
    if (showsProgress && System.nanoTime() - nextDraw > 0) {
      draw(stage, total <= 0 ? 0 : Math.min(1, (double) done / (double) total));
    }
  }

  @Override
  public void note(String text) {
    say("note: " + text);
  }

  @Override
  public OptionNames optionNames() {
    return Flags.OPTION_NAMES;
  }

  synchronized void say(String line) {
    erase();
    err.println(Printable.lines(line));
  }

  /** Removes the bar for good, before results are written to the same terminal. */
  synchronized void endProgress() {
    showsProgress = false;
    erase();
  }

  private synchronized void draw(String stage, double share) {
    nextDraw = System.nanoTime() + REDRAW_NANOS;
    int full = (int) (share * BAR);
    String line =
        "[%s%s] %s%% %s"
            .formatted(
                "#".repeat(full),
                " ".repeat(BAR - full),
                (int) (share * 100),
                Printable.line(stage.substring(0, Math.min(stage.length(), STAGE))));
    err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
    err.flush();
    drawn = line.length();
  }

  private void erase() {
    if (drawn > 0) {
      err.print("\r" + " ".repeat(drawn) + "\r");
      err.flush();
      drawn = 0;
    }
  }
}
