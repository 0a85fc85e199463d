package org.setwise.rules.boost;

/** A premise's strength for one class, while it is fitted. */
final class Term {
  final Premise premise;

  /** For a word, the size of its one-pass strength for the class. */
  final double onePass;

  /** For a conjunction, the {@link Examples#designEffect} of its rows. */
  final double designEffect;

  double strength;

  /** By how much the penalised loss would rise without it, as of its last fit. */
  double gain;

  Term(Premise premise, double onePass, double designEffect) {
    this.premise = premise;
    this.onePass = onePass;
    this.designEffect = designEffect;
  }
}
