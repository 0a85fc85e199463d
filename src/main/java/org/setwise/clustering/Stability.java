package org.setwise.clustering;

import java.util.Arrays;
import org.setwise.options.Choices;

/** How well one cluster was found again in the resamples. */
public final class Stability {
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

  private final int cluster;
  private final int size;
  private final double[] jaccards;

  Stability(int cluster, int size, double[] jaccards) {
    this.cluster = cluster;
    this.size = size;
    this.jaccards = jaccards;
  }

  /** The number that the clusterer gave the cluster, from 0. */
  public int cluster() {
    return cluster;
  }

  public int size() {
    return size;
  }

  /** The best Jaccard similarity in each resample; 0 where none of the cluster's rows was drawn. */
  public double[] jaccards() {
    return jaccards.clone();
  }

  /** The mean similarity. */
  public double mean() {
    return Arrays.stream(jaccards).average().orElseThrow();
  }

  /** The share of the resamples in which the similarity was a half or less. */
  public double dissolved() {
    return (double) Arrays.stream(jaccards).filter(value -> value <= DISSOLVED).count()
        / jaccards.length;
  }

  /** The share of the resamples in which the similarity was above three quarters. */
  public double recovered() {
    return (double) Arrays.stream(jaccards).filter(value -> value > Verdict.STABLE.least).count()
        / jaccards.length;
  }

  public Verdict verdict() {
    double mean = mean();
    return Arrays.stream(Verdict.values())
        .filter(verdict -> mean >= verdict.least)
        .findFirst()
        .orElseThrow();
  }
}
