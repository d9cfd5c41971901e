package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Portable;
import dev.variate.support.Guards;

/**
 * Gamma draws of scale 1 (Marsaglia and Tsang 2000, "A simple method for generating gamma
 * variables"). Each try takes a ziggurat normal and a uniform.
 *
 * <p>A draw is {@code body * exp(exponent)}. Below a shape of 1 the body has shape + 1 and the
 * exponent is -E / shape for an exponential E; otherwise the exponent is 0. Callers that go on to
 * scale or divide keep the two apart, since the draw itself may be far below the least double.
 *
 * <p>An instance holds the set-up for one shape. The static methods give the same draws.
 */
public final class GammaSampler {
  /** Within this exponent, exp neither overflows nor loses digits. */
  private static final double SAFE_EXPONENT = 700;

  private final double shape;
  private final double centre;
  private final double spread;

  /** Sets up for a positive, finite shape. */
  public GammaSampler(double shape) {
    this.shape = shape;
    centre = centre(shape);
    spread = spread(centre);
  }

  /** Returns a draw. */
  public static double sample(UniformSource rng, double shape) {
    double body = body(rng, shape);
    return shape < 1 ? timesExp(body, exponent(rng, shape)) : body;
  }

  /** Returns a draw times the scale. */
  public double sampleScaled(UniformSource rng, double scale) {
    double body = body(rng) * scale;
    return shape < 1 ? timesExp(body, exponent(rng)) : body;
  }

  /** Fills a range with draws times the scale. */
  public void fill(UniformSource rng, double scale, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = sampleScaled(rng, scale);
    }
  }

  /** Returns the log of a draw, which is finite where the draw would round to 0. */
  public static double sampleLog(UniformSource rng, double shape) {
    return Portable.log(body(rng, shape)) + exponent(rng, shape);
  }

  /** Returns the first part of a draw, which is positive. */
  public static double body(UniformSource rng, double shape) {
    double centre = centre(shape);
    return cube(rng, centre, spread(centre));
  }

  /** Returns the first part of a draw, which is positive. */
  public double body(UniformSource rng) {
    return cube(rng, centre, spread);
  }

  /** Returns the second part of a draw. */
  public static double exponent(UniformSource rng, double shape) {
    return shape < 1 ? -Draws.exponential(rng) / shape : 0;
  }

  /** Returns the second part of a draw. */
  public double exponent(UniformSource rng) {
    return exponent(rng, shape);
  }

  /** Returns value * exp(exponent) for a value &ge; 0, even where the exp alone is out of range. */
  public static double timesExp(double value, double exponent) {
    return Math.abs(exponent) < SAFE_EXPONENT
        ? value * Portable.exp(exponent)
        : Portable.exp(Portable.log(value) + exponent);
  }

  private static double centre(double shape) {
    return (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
  }

  private static double spread(double centre) {
    return 1 / (3 * Math.sqrt(centre));
  }

  private static double cube(UniformSource rng, double centre, double spread) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double t = spread * Draws.normal(rng);
      double u = Draws.uniform(rng);
      double root = 1 + t;
      if (root > 0 && (passesSqueeze(centre, t, u) || passes(centre, t, u))) {
        return centre * root * (root * root);
      }
    }
  }

  /**
   * A try is kept with chance exp(-h), where h is 3 centre times the integral of s^3 / (1 + s) from
   * 0 to t. The chord of 1 / (1 + s) bounds h from above. Unlike the paper's squeeze this one
   * tightens as the shape grows, and leaves few tries but the rejected ones to the logarithm.
   */
  private static boolean passesSqueeze(double centre, double t, double u) {
    double square = t * t;
    return u * (1 + t) > centre * (0.75 + 0.15 * t) * (square * square);
  }

  private static boolean passes(double centre, double t, double u) {
    double logChance = 3 * centre * (Portable.log1p(t) - t * (1 - t * (0.5 - t / 3)));
    return Portable.log(1 - u) < logChance;
  }
}
