package org.setwise.benchmarks;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import org.setwise.internal.Numbers;

/** Prints figures as the rows of a Markdown table, each as it is measured. A miss says MISSED. */
final class Figures {
  static final String HEADER =
      "| figure | Setwise | peer | result | goal | |\n|---|---|---|---|---|---|";

  private final PrintStream out;

  Figures(PrintStream out) {
    this.out = out;
  }

  /** Our time beside a peer's, which should be at least {@code goal} times as long. */
  void speedUp(String figure, double seconds, String peer, double peerSeconds, double goal) {
    double ratio = peerSeconds / seconds;
    row(
        figure,
        time(seconds),
        peer + " " + time(peerSeconds),
        times(ratio),
        "≥ " + times(goal),
        ratio >= goal);
  }

  /** Our score beside a peer's, which it should pass by at least {@code goal}. */
  void lead(String figure, double ours, String peer, double theirs, double goal) {
    String peerScore = peer + " " + Numbers.brief(theirs);
    row(
        figure,
        Numbers.brief(ours),
        peerScore,
        signed(ours - theirs),
        "≥ " + signed(goal),
        ours - theirs >= goal);
  }

  void atLeast(String figure, double value, double goal) {
    row(figure, Numbers.brief(value), "", "", "≥ " + Numbers.brief(goal), value >= goal);
  }

  void atMost(String figure, double value, double goal) {
    row(figure, Numbers.brief(value), "", "", "≤ " + Numbers.brief(goal), value <= goal);
  }

  /** A figure that has no goal. */
  void measured(String figure, String ours, String peer) {
    out.println(String.join(" | ", "| " + figure, ours, peer, "", "", "|"));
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
