package org.setwise.rules;

/** The class probabilities of each row of a table. Classes are numbered as in the model. */
public final class Predictions {
  private final double[][] probabilities;

  Predictions(double[][] probabilities) {
    this.probabilities = probabilities;
  }

  /** The position of the greatest probability; of equal ones, the first. */
  public static int mostProbable(double[] probabilities) {
    int best = 0;
    for (int i = 1; i < probabilities.length; i++) {
      best = probabilities[i] > probabilities[best] ? i : best;
    }
    return best;
  }

  public int rows() {
    return probabilities.length;
  }

  public int predicted(int row) {
    return mostProbable(probabilities[row]);
  }

  public double probability(int row, int classIndex) {
    return probabilities[row][classIndex];
  }

  /** The probabilities by row and class; shared, not a copy. */
  public double[][] probabilities() {
    return probabilities;
  }
}
