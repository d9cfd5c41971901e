package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Portable;
import dev.variate.random.Sfc64;
import dev.variate.random.kernel.Draws;

/**
 * Gamma draws of scale 1, by the method of {@link CubedNormal}.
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
    spread = CubedNormal.spread(centre);
  }

  /** Returns a draw times the scale. */
  public double sampleScaled(UniformSource rng, double scale) {
    double body = body(rng) * scale;
    return shape < 1 ? timesExp(body, exponent(rng)) : body;
  }

  /** Fills a range with draws times the scale. */
  public void fill(UniformSource rng, double scale, double[] out, int from, int to) {
    if (shape >= 1 && rng instanceof Sfc64 fast) {
      for (int i = from; i < to; ) {
        i = CubedNormal.run(fast, centre, spread, scale, out, i, to);
      }
    } else {
      for (int i = from; i < to; i++) {
        out[i] = sampleScaled(rng, scale);
      }
    }
  }

  /** Returns the log of a draw, which is finite where the draw would round to 0. */
  public static double sampleLog(UniformSource rng, double shape) {
    return Portable.log(body(rng, shape)) + exponent(rng, shape);
  }

  /** Returns the first part of a draw, which is positive. */
  public static double body(UniformSource rng, double shape) {
    double centre = centre(shape);
    return CubedNormal.sample(rng, centre, CubedNormal.spread(centre));
  }

  /** Returns the first part of a draw, which is positive. */
  public double body(UniformSource rng) {
    return CubedNormal.sample(rng, centre, spread);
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

  static double centre(double shape) {
    return CubedNormal.centre(shape < 1 ? shape + 1 : shape);
  }
}
