package dev.variate.distribution.kernel;

import dev.variate.internal.Block;
import dev.variate.internal.Portable;

/**
 * The tails of the standard normal, portably and without a branch. The tail beyond z is e^(-z^2/2)
 * times a rational function that holds to 5e-16 on all z &ge; 0; {@code normal_tail.py} in {@code
 * spec/scripts} fits it.
 */
public final class NormalTail {
  private static final double SQRT_TWO_PI = 2.5066282746310007;
  private static final double UNDERFLOW = 40;

  /** From here on Mills' ratio is 1 / z to rounding. */
  private static final double ASYMPTOTIC = 1e9;

  private NormalTail() {}

  /** Returns P(Z &le; z). */
  public static double cdf(double z) {
    double size = size(z);
    return fromTail(z, Portable.exp(-0.5 * size * size) * numerator(size) / denominator(size));
  }

  /** Replaces the first n values with their {@link #cdf(double)}, overwriting the other arrays. */
  public static void cdf(double[] z, double[] tails, double[] sizes, int n) {
    for (int i = 0; i < n; i++) {
      tails[i] = -0.5 * z[i] * z[i];
    }
    Block.exp(tails, sizes, n);
    for (int i = 0; i < n; i++) {
      sizes[i] = size(z[i]);
    }
    timesNumerators(tails, sizes, n);
    overDenominators(tails, sizes, n);
    for (int i = 0; i < n; i++) {
      z[i] = fromTail(z[i], tails[i]);
    }
  }

  /** Returns ln P(Z &le; z), which stays finite long after the cdf has underflowed. */
  public static double logCdf(double z) {
    return z < 0
        ? NormalKernel.logProb(z) + Portable.log(millsRatio(-z))
        : Portable.log1p(-cdf(-z));
  }

  /** Returns P(Z &gt; z) over the density at z, for z &ge; 0. */
  public static double millsRatio(double z) {
    return z > ASYMPTOTIC ? 1 / z : SQRT_TWO_PI * numerator(z) / denominator(z);
  }

  private static double size(double z) {
    return Math.min(Math.abs(z), UNDERFLOW);
  }

  /** Returns the tail for a negative z and its complement for a positive one. */
  private static double fromTail(double z, double tail) {
    double sign = Math.copySign(1, z);
    return (0.5 + 0.5 * sign) - sign * tail;
  }

  private static void timesNumerators(double[] tails, double[] sizes, int n) {
    for (int i = 0; i < n; i++) {
      tails[i] *= numerator(sizes[i]);
    }
  }

  private static void overDenominators(double[] tails, double[] sizes, int n) {
    for (int i = 0; i < n; i++) {
      tails[i] /= denominator(sizes[i]);
    }
  }

  private static double numerator(double z) {
    double w = z * z;
    double even = 0.11073249382432301 + w * (0.004962821314508187 + w * 4.920514003732005e-05);
    double odd = 0.027666380088065816 + w * (0.0006191441611687139 + w * 1.932765986789812e-06);
    return (0.5 + w * (0.6335211228032608 + w * even))
        + z * (0.8016718775492462 + w * (0.3179458510825603 + w * odd));
  }

  private static double denominator(double z) {
    double w = z * z;
    double even = 0.07089160541976967 + w * (0.0015568089863307363 + w * 4.84472587073243e-06);
    double odd = 0.28975846889221046 + w * (0.01256328722385816 + w * 0.0001233389952747206);
    return (1 + w * (2.6829452458283867 + w * (0.8632659521030797 + w * even)))
        + z * (2.401228315901315 + w * (1.8419196535885918 + w * odd));
  }
}
