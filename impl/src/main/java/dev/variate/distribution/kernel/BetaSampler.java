package dev.variate.distribution.kernel;

import dev.variate.UniformSource;

/**
 * Beta draws as X / (X + Y) for gamma draws X and Y. Their exponents are subtracted before either
 * is applied, so tiny shapes never give 0 / 0.
 *
 * <p>An instance holds the set-up for one pair of shapes. The static method gives the same draws.
 */
public final class BetaSampler {
  private final GammaSampler first;
  private final GammaSampler second;
  private final boolean hasExponent;

  /** Sets up for shapes that {@link Shapes} accepts. */
  public BetaSampler(double alpha, double beta) {
    first = new GammaSampler(alpha);
    second = new GammaSampler(beta);
    hasExponent = hasExponent(alpha, beta);
  }

  /** Returns a draw. */
  public static double sample(UniformSource rng, double alpha, double beta) {
    double x = GammaSampler.body(rng, alpha);
    double y = GammaSampler.body(rng, beta);
    return hasExponent(alpha, beta)
        ? share(x, y, GammaSampler.exponent(rng, alpha) - GammaSampler.exponent(rng, beta))
        : x / (x + y);
  }

  /** Returns a draw. */
  public double sample(UniformSource rng) {
    double x = first.body(rng);
    double y = second.body(rng);
    return hasExponent ? share(x, y, first.exponent(rng) - second.exponent(rng)) : x / (x + y);
  }

  private static boolean hasExponent(double alpha, double beta) {
    return alpha < 1 || beta < 1;
  }

  private static double share(double x, double y, double exponent) {
    double odds = GammaSampler.timesExp(x / y, exponent);
    // Near 1 the complement is formed first, so that the draw is rounded once.
    return odds < 0x1p20 ? odds / (1 + odds) : 1 - 1 / (1 + odds);
  }
}
