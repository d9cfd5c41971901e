package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;

/**
 * Von Mises angles in [-pi, pi] about 0, by rejection on the angle itself. Unlike the method of
 * Best and Fisher (1979) this needs no arccosine, which is slow and loses digits near 0.
 *
 * <p>The density is exp(-concentration (1 - cos x)), and 1 - cos x is at least 2 (x / pi)^2 by
 * Jordan's inequality, so a normal covers it. A nearly flat density is covered by a uniform. Either
 * way more than 63% of tries are kept.
 */
public final class VonMisesSampler {
  /** Below this concentration the uniform is the tighter cover. */
  private static final double FLAT = 0.4;

  private final double concentration;
  private final double sd;

  /** Sets up for a finite concentration of at least 0. */
  public VonMisesSampler(double concentration) {
    this.concentration = concentration;
    sd = Math.PI / (2 * Math.sqrt(concentration));
  }

  /**
   * Returns 1 - cos x for x in [-pi, pi], as 2 sin^2(x / 2), which does not cancel. The sine is its
   * Taylor series, which on so short a range needs no reduction.
   */
  public static double versine(double x) {
    double h = 0.5 * x;
    double z = h * h;
    double w = z * z;
    double even =
        1.0 / 6
            + w
                * (1.0 / 5040
                    + w * (1.0 / 39916800 + w * (1 / 1307674368e3 + w * (1 / 121645100408832e3))));
    double odd =
        1.0 / 120
            + w
                * (1.0 / 362880
                    + w
                        * (1 / 6227020800.0
                            + w * (1 / 355687428096e3 + w * (1 / 5109094217170944e4))));
    double sine = h - h * z * (even - z * odd);
    return 2 * sine * sine;
  }

  /** Returns a draw. */
  public double sample(UniformSource rng) {
    boolean flat = concentration < FLAT;
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double z = flat ? 0 : Draws.normal(rng);
      double x = flat ? Math.PI * (2 * Draws.uniform(rng) - 1) : sd * z;
      if (Math.abs(x) <= Math.PI
          && Draws.exponential(rng) + 0.5 * z * z >= concentration * versine(x)) {
        return x;
      }
    }
  }
}
