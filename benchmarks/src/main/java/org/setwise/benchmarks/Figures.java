package org.setwise.benchmarks;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.DoubleFunction;
import org.setwise.internal.Numbers;

/**
 * Prints figures as the rows of a Markdown table, each as it is measured. A miss says MISSED. A
 * peer's figure is NaN when the peer is not installed, and the row then says that it is missing.
 */
final class Figures {
  static final String HEADER =
      "| figure | Setwise | peer | result | goal | |\n|---|---|---|---|---|---|";

  private static final double NO_GOAL = Double.NaN;

  private final PrintStream out;

  Figures(PrintStream out) {
    this.out = out;
  }

  /** Our time beside a peer's. The result is the peer's over ours. */
  void speedUp(String figure, double seconds, String peer, double peerSeconds) {
    speedUp(figure, seconds, peer, peerSeconds, NO_GOAL);
  }

  /** Our time beside a peer's, which should be at least {@code goal} times as long. */
  void speedUp(String figure, double seconds, String peer, double peerSeconds, double goal) {
    String theirs = peer(peer, peerSeconds, Figures::time);
    compared(figure, time(seconds), theirs, peerSeconds / seconds, goal, Figures::times);
  }

  /** Our score beside a peer's. The result is ours minus the peer's. */
  void lead(String figure, double ours, String peer, double theirs) {
    lead(figure, ours, peer, theirs, NO_GOAL);
  }

  /** Our score beside a peer's, which it should pass by at least {@code goal}. */
  void lead(String figure, double ours, String peer, double theirs, double goal) {
    String peerScore = peer(peer, theirs, Numbers::brief);
    compared(figure, Numbers.brief(ours), peerScore, ours - theirs, goal, Figures::signed);
  }

  private static String peer(String name, double value, DoubleFunction<String> format) {
    return name + " " + (Double.isNaN(value) ? "is missing" : format.apply(value));
  }

  private void compared(
      String figure,
      String ours,
      String peer,
      double result,
      double goal,
      DoubleFunction<String> format) {
    if (Double.isNaN(result)) {
      measured(figure, ours, peer);
    } else if (Double.isNaN(goal)) {
      measured(figure, ours, peer, format.apply(result));
    } else {
      row(figure, ours, peer, format.apply(result), "≥ " + format.apply(goal), result >= goal);
    }
  }

  void atLeast(String figure, double value, double goal) {
    row(figure, Numbers.brief(value), "", "", "≥ " + Numbers.brief(goal), value >= goal);
  }

  void atMost(String figure, double value, double goal) {
    row(figure, Numbers.brief(value), "", "", "≤ " + Numbers.brief(goal), value <= goal);
  }

  /** A figure that has no goal. */
  void measured(String figure, String ours, String peer) {
    measured(figure, ours, peer, "");
  }

  void measured(String figure, String ours, String peer, String result) {
    out.println(String.join(" | ", "| " + figure, ours, peer, result, "", "|"));
  }

  /** A figure of any other shape. */
  void row(String figure, String ours, String peer, String result, String goal, boolean met) {
    out.println(
        String.join(" | ", "| " + figure, ours, peer, result, goal, met ? "met |" : "MISSED |"));
  }

  /** Seconds, in the unit that suits them. */
  static String time(double seconds) {
    if (seconds >= 1) {
      return three(seconds) + " s";
    }
    if (seconds >= 1e-3) {
      return three(seconds * 1e3) + " ms";
    }
    return seconds >= 1e-6 ? three(seconds * 1e6) + " µs" : three(seconds * 1e9) + " ns";
  }

  static String times(double ratio) {
    return three(ratio) + "×";
  }

  private static String signed(double value) {
    return (value >= 0 ? "+" : "") + three(value);
  }

  private static String three(double value) {
    return Double.isFinite(value)
        ? Numbers.full(new BigDecimal(value).round(new MathContext(3)).doubleValue())
        : Numbers.full(value);
  }
}
