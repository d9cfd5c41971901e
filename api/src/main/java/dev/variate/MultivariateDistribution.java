package dev.variate;

import dev.variate.support.Guards;

/** A distribution over vectors. Every array it returns is the caller's own. */
public interface MultivariateDistribution extends Distribution {
  /** Returns one draw. */
  default double[] sample(UniformSource rng) {
    double[] out = new double[getDimension()];
    fill(rng, out);
    return out;
  }

  /** Returns n draws, one per row. */
  default double[][] sample(UniformSource rng, int n) {
    double[][] rows = new double[Guards.count(n)][];
    for (int i = 0; i < n; i++) {
      rows[i] = sample(rng);
    }
    return rows;
  }

  /** Returns the log density or log mass: -Infinity outside the support, NaN for NaN. */
  double logProb(double[] x);

  /** Returns the mean of each element. */
  double[] getMean();

  /** Returns the variance of each element. */
  double[] getVariance();

  /** Returns the covariance matrix. */
  double[][] getCovariance();
}
