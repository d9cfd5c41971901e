package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Portable;
import dev.variate.internal.Stirling;
import dev.variate.random.kernel.Draws;

/**
 * The draws and log masses of a binomial count, with the same bits everywhere. The chances of
 * success and failure, p and q, are both given, so that the smaller keeps its digits. A draw counts
 * the rarer outcome.
 */
public final class BinomialKernel {
  private static final TransformedRejection.LogMass LOG_MASS =
      (k, n, p, q) -> k > n ? Double.NEGATIVE_INFINITY : logMass(k, n - k, p, q);

  private BinomialKernel() {}

  /** Returns one draw, with no set-up. */
  public static int sample(UniformSource rng, int n, double p, double q) {
    return p > q ? n - sampleRarer(rng, n, q, p) : sampleRarer(rng, n, p, q);
  }

  /** Returns a sampler for p &le; q with the draws of {@link #sample}, faster if there are many. */
  public static CountSampler sampler(int n, double p, double q) {
    return n * p < KatzInversion.MAX_MEAN
        ? new KatzInversion(massAtZero(n, p), n * (p / q), -(p / q))
        : new RejectionSampler(n * p, n * p * q, (k, x, y, z) -> LOG_MASS.at(k, n, p, q));
  }

  /** Returns the log of the chance of so many successes and failures, in any order. */
  public static double logMass(double successes, double failures, double p, double q) {
    if (successes == 0 || failures == 0) {
      return successes == 0 ? logPower(q, p, failures) : logPower(p, q, successes);
    }
    return exponent(successes, failures, p, q)
        + 0.5 * Portable.log((successes + failures) / (successes * failures));
  }

  /**
   * Returns the log mass less half the log of (1 / successes + 1 / failures), for positive counts
   * that need not be whole (Loader 2000).
   */
  public static double exponent(double successes, double failures, double p, double q) {
    double n = successes + failures;
    double excess = successes * q - failures * p;
    return Stirling.error(n)
        - Stirling.error(successes)
        - Stirling.error(failures)
        - Stirling.deviance(successes, n * p, excess)
        - Stirling.deviance(failures, n * q, -excess)
        - Stirling.HALF_LOG_TWO_PI;
  }

  private static int sampleRarer(UniformSource rng, int n, double p, double q) {
    double mean = n * p;
    return mean < KatzInversion.MAX_MEAN
        ? KatzInversion.search(massAtZero(n, p), n * (p / q), -(p / q), Draws.uniform(rng))
        : TransformedRejection.sample(rng, mean, mean * q, LOG_MASS, n, p, q);
  }

  private static double massAtZero(int n, double p) {
    return Portable.exp(n * Portable.log1p(-p));
  }

  private static double logPower(double chance, double complement, double n) {
    return n == 0 ? 0 : n * (chance < 0.5 ? Portable.log(chance) : Portable.log1p(-complement));
  }
}
