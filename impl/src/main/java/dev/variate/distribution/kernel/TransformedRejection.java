package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;

/**
 * Transformed rejection with a squeeze (Hörmann 1993, "The generation of binomial random
 * variates"). The hat depends on the mean and variance alone, and is high enough for Poisson,
 * binomial and hypergeometric counts of variance at least 10 that are not skewed to the left. A try
 * takes two uniforms, and a draw 1.13 to 1.35 tries on average.
 */
public final class TransformedRejection {
  /** Within this distance of 0, the first uniform's point lies under the squeeze. */
  public static final double SQUEEZE_REACH = 0.43;

  private TransformedRejection() {}

  /** A log mass function that takes its parameters, so that a draw need not allocate a closure. */
  @FunctionalInterface
  public interface LogMass {
    /** Returns the log mass at k &ge; 0, which is -Infinity past the support. */
    double at(int k, double x, double y, double z);
  }

  /** Returns a draw from the mass function with the parameters x, y and z. */
  public static int sample(
      UniformSource rng, double mean, double variance, LogMass mass, double x, double y, double z) {
    double width = width(variance);
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double u = Draws.uniform(rng) - 0.5;
      if (accepts(mean, width, u, Draws.uniform(rng), mass, x, y, z)) {
        return (int) point(mean, width, u);
      }
    }
  }

  /** Judges the try of u in [-1/2, 1/2) and v in [0, 1). */
  static boolean accepts(
      double mean, double width, double u, double v, LogMass mass, double x, double y, double z) {
    return (Math.abs(u) <= SQUEEZE_REACH && v <= squeeze(width))
        || Portable.log((v + 0x1p-54) * hat(width, u))
            < logMassAt(point(mean, width, u), mass, x, y, z);
  }

  static double logMassAt(double point, LogMass mass, double x, double y, double z) {
    return point >= 0 && point < 0x1p31 ? mass.at((int) point, x, y, z) : Double.NEGATIVE_INFINITY;
  }

  /** Returns the scale of the hat. */
  public static double width(double variance) {
    return 1.15 + 2.53 * Math.sqrt(variance);
  }

  /** Maps a uniform in [-1/2, 1/2) to a point, whose floor is the candidate. */
  public static double point(double mean, double width, double u) {
    return (2 * tail(width) / (0.5 - Math.abs(u)) + width) * u + (mean + 0.5);
  }

  /** Returns the height of the hat over the point of u, which bounds the candidate's mass. */
  public static double hat(double width, double u) {
    double edge = 0.5 - Math.abs(u);
    return (1.125 + 2 / width) / (tail(width) / (edge * edge) + width);
  }

  /** Returns a share of the hat that the mass fills everywhere within the squeeze's reach. */
  public static double squeeze(double width) {
    return 0.92 - 4.2 / width;
  }

  private static double tail(double width) {
    return 0.0248 * width - 0.0873;
  }
}
