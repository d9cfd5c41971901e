package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Block;

/** Standard Gumbel draws, as minus the log of an exponential. */
public final class GumbelKernel {
  /** Keeps an exponential of 0 from giving an infinite draw. */
  private static final double OFF_ZERO = 0x1p-64;

  private GumbelKernel() {}

  /** Writes minus each of n draws, overwriting {@code work}. */
  public static void logExponentials(UniformSource rng, double[] values, double[] work, int n) {
    for (int i = 0; i < n; i++) {
      values[i] = OFF_ZERO + Draws.exponential(rng);
    }
    Block.log(values, work, n);
  }
}
