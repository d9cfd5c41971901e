package dev.variate.distribution;

import dev.variate.MultivariateDistribution;

/**
 * A mixture that {@link GaussianMixture} fitted, and how the search for it ended.
 *
 * @param <D> the type of the components
 */
public final class MixtureFit<D extends MultivariateDistribution> {
  private final MultivariateMixture<D> mixture;
  private final double meanLogLikelihood;
  private final int iterations;
  private final boolean converged;

  MixtureFit(
      MultivariateMixture<D> mixture, double meanLogLikelihood, int iterations, boolean converged) {
    this.mixture = mixture;
    this.meanLogLikelihood = meanLogLikelihood;
    this.iterations = iterations;
    this.converged = converged;
  }

  /** Returns the mixture. */
  public MultivariateMixture<D> getMixture() {
    return mixture;
  }

  /** Returns the weighted mean of the mixture's logProb over the data. */
  public double getMeanLogLikelihood() {
    return meanLogLikelihood;
  }

  /** Returns how many iterations the best start took. */
  public int getIterations() {
    return iterations;
  }

  /** Tells whether that start met the tolerance, rather than the limit on iterations. */
  public boolean isConverged() {
    return converged;
  }

  @Override
  public String toString() {
    return "MixtureFit(meanLogLikelihood="
        + meanLogLikelihood
        + ", iterations="
        + iterations
        + ", converged="
        + converged
        + ", mixture="
        + mixture
        + ")";
  }
}
