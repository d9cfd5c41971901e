package dev.variate.rv;

import dev.variate.UniformSource;

/** The functions that the laws are about. A faulty implementation overrides one of them. */
class Functions {
  double expectation(double[] values, double[] probs) {
    return RandomVariables.expectation(values, probs);
  }

  double variance(double[] values, double[] probs) {
    return RandomVariables.variance(values, probs);
  }

  NormalPair boxMuller(double u1, double u2) {
    return RandomVariables.boxMuller(u1, u2);
  }

  double[] normal(UniformSource rng, int n) {
    return RandomVariables.normal(rng, n);
  }
}
