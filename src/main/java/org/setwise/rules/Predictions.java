package org.setwise.rules;

/** The probabilities by a table's row and then by class, in the order of the model's classes. */
public record Predictions(double[][] probabilities) {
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
}
