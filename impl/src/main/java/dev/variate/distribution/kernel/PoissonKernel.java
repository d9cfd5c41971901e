package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Portable;
import dev.variate.internal.Stirling;
import dev.variate.random.kernel.Draws;
import java.util.stream.IntStream;

/** The draws and log masses of a Poisson count, with the same bits everywhere. */
public final class PoissonKernel {
  /** The greatest rate to accept: ten standard deviations below the greatest int. */
  public static final double MAX_RATE = 2.147e9;

  /** Up to here the terms of the plain formula are too small for their cancellation to matter. */
  private static final double[] LOG_FACTORIALS =
      IntStream.range(0, 256).mapToDouble(PoissonKernel::logFactorial).toArray();

  private static final TransformedRejection.LogMass LOG_MASS = (k, rate, y, z) -> logMass(k, rate);

  private PoissonKernel() {}

  /** Returns one draw for a rate in [0, {@link #MAX_RATE}], with no set-up. */
  public static int sample(UniformSource rng, double rate) {
    return rate < KatzInversion.MAX_MEAN
        ? KatzInversion.search(Portable.exp(-rate), rate, 0, Draws.uniform(rng))
        : TransformedRejection.sample(rng, rate, rate, LOG_MASS, rate, 0, 0);
  }

  /** Returns a sampler that gives the draws of {@link #sample}, faster if there are many. */
  public static CountSampler sampler(double rate) {
    return rate < KatzInversion.MAX_MEAN
        ? new KatzInversion(Portable.exp(-rate), rate, 0)
        : new RejectionSampler(rate, rate, (k, x, y, z) -> logMass(k, rate));
  }

  /** Returns the log mass at k &ge; 0. */
  public static double logMass(int k, double rate) {
    if (k >= LOG_FACTORIALS.length) {
      return logMassAtMean(k) - Stirling.deviance(k, rate);
    }
    return k == 0 ? 0 - rate : k * Portable.log(rate) - rate - LOG_FACTORIALS[k];
  }

  /** Returns the log mass at k &ge; 0 when the rate is k too. */
  public static double logMassAtMean(double k) {
    return k == 0 ? 0 : -0.5 * Portable.log(k) - Stirling.HALF_LOG_TWO_PI - Stirling.error(k);
  }

  private static double logFactorial(int k) {
    return k < 2 ? 0 : k * Portable.log(k) - k - logMassAtMean(k);
  }
}
