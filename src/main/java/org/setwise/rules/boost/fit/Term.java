package org.setwise.rules.boost.fit;

import org.setwise.rules.boost.data.TrainingSet;

/** A rule's strength for one class, its coefficient in the linear model, while it is fitted. */
final class Term {
  /** For a word, the size of its one-pass strength for the class. */
  final double onePass;

  /** For a conjunction, the {@link TrainingSet#designEffect} of its rows. */
  final double designEffect;

  double strength;

  /** By how much the penalised loss would rise without it, as of its last fit. */
  double gain;

  Term(double onePass, double designEffect) {
    this.onePass = onePass;
    this.designEffect = designEffect;
  }
}
