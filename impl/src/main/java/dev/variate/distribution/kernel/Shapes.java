package dev.variate.distribution.kernel;

import dev.variate.internal.Checks;

/** The limits on the parameters of the gamma family and its kin. */
public final class Shapes {
  /** The least shape. Between the limits, products and ratios of two shapes stay in range. */
  public static final double MIN = 1e-150;

  /** The greatest shape. */
  public static final double MAX = 1e150;

  private Shapes() {}

  /** Tells whether a shape is within the limits. */
  public static boolean accepts(double shape) {
    return shape >= MIN && shape <= MAX;
  }

  /** Accepts a shape, or a number of degrees of freedom, within the limits. */
  public static double shape(String name, double shape) {
    if (!accepts(Checks.positive(name, shape))) {
      throw Checks.refusal(name, "be in [1e-150, 1e150]", shape);
    }
    return shape;
  }

  /** Accepts a scale or rate that leaves room to multiply it by the body of a draw. */
  public static double scale(String name, double scale) {
    if (Checks.positive(name, scale) < 1e-300 || scale > 1e300) {
      throw Checks.refusal(name, "be in [1e-300, 1e300]", scale);
    }
    return scale;
  }
}
