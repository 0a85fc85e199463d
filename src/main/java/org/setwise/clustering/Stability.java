package org.setwise.clustering;

import java.util.Arrays;
import java.util.function.DoublePredicate;
import org.setwise.options.Choices;

/**
 * How well one cluster was found again in the resamples.
 *
 * @param cluster the number that the clusterer gave it, from 0
 * @param jaccards the best Jaccard similarity in each resample; 0 where none of its rows was drawn
 */
public record Stability(int cluster, int size, double[] jaccards) {
  /** A cluster has dissolved in a resample where its similarity is this or less. */
  private static final double DISSOLVED = 0.5;

  /** Hennig's rule of thumb for the mean similarity. */
  public enum Verdict {
    HIGHLY_STABLE(0.85),
    STABLE(0.75),
    DOUBTFUL(0.6),
    UNSTABLE(0);

    private final double least;

    Verdict(double least) {
      this.least = least;
    }

    /** The least mean similarity that earns this verdict. */
    public double least() {
      return least;
    }

    public boolean isStable() {
      return least >= STABLE.least;
    }

    public String words() {
      return Choices.word(this).replace('-', ' ');
    }
  }

  /** The mean similarity. */
  public double mean() {
    return Arrays.stream(jaccards).average().orElseThrow();
  }

  /** The share of the resamples in which the similarity was a half or less. */
  public double dissolved() {
    return share(value -> value <= DISSOLVED);
  }

  /** The share of the resamples in which the similarity was above three quarters. */
  public double recovered() {
    return share(value -> value > Verdict.STABLE.least);
  }

  private double share(DoublePredicate test) {
    return (double) Arrays.stream(jaccards).filter(test).count() / jaccards.length;
  }

  public Verdict verdict() {
    double mean = mean();
    return Arrays.stream(Verdict.values())
        .filter(verdict -> mean >= verdict.least)
        .findFirst()
        .orElseThrow();
  }
}
