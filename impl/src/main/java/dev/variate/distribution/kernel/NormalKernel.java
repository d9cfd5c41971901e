package dev.variate.distribution.kernel;

import dev.variate.internal.Stirling;

/** The formulas of a normal distribution. */
public final class NormalKernel {
  /** Below this, adding any finite double cannot overflow. */
  private static final double SAFE = 0x1p969;

  private NormalKernel() {}

  /** Returns (x - location) / scale, also where the difference overflows. */
  public static double standardize(double x, double location, double scale) {
    return Math.abs(location) < SAFE ? (x - location) / scale : (x / 2 - location / 2) / scale * 2;
  }

  /** Returns the log density of the standard normal. */
  public static double logProb(double z) {
    return -0.5 * z * z - Stirling.HALF_LOG_TWO_PI;
  }

  /** Returns the entropy from the log of the sd. */
  public static double entropy(double logSd) {
    return logSd + (Stirling.HALF_LOG_TWO_PI + 0.5);
  }

  /**
   * Returns KL(p || q) from p's mean in q's standard units, p's sd over q's, and the log of that.
   */
  public static double kl(double z, double sdRatio, double logSdRatio) {
    return 0.5 * z * z + (0.5 * (sdRatio - 1) * (sdRatio + 1) - logSdRatio);
  }
}
