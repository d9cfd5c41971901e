package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;

/** Standard Gumbel draws, as minus the log of an exponential. */
public final class GumbelKernel {

  private GumbelKernel() {}

  /** Returns minus a draw. */
  public static double logExponential(UniformSource rng) {
    return Portable.log(Draws.OFF_ZERO + Draws.exponential(rng));
  }

  /** Writes minus each of n draws, overwriting {@code work}. */
  public static void logExponentials(UniformSource rng, double[] values, double[] work, int n) {
    Draws.fillExponential(rng, 1, values, 0, n);
    Block.scale(Draws.OFF_ZERO, 1, values, 0, n);
    Block.log(values, work, n);
  }
}
