package dev.variate.distribution;

import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.BrentSolver;

/** Finds a root of any magnitude, without a first guess. */
final class Roots {
  private static final long BINADE = 1L << 52;
  private static final double NEARLY_LINEAR = 0.75;
  private static final int MAX_EVALUATIONS = 4000;

  private Roots() {}

  /**
   * Returns where f, which rises from below 0 at {@code low} to above 0 at {@code high}, crosses 0.
   * The ends may be infinite and are never evaluated; a root within an ulp of one is that end. f
   * should be a relative error, so that values below 1 mean that the root is near.
   */
  static double ofRising(UnivariateFunction f, double low, double high) {
    // Bisecting the ranks of doubles finds the exponent in 12 steps; Brent's method does the rest.
    long left = rank(low);
    long right = rank(high);
    double atLeft = Double.NEGATIVE_INFINITY;
    double atRight = Double.POSITIVE_INFINITY;
    while (left + 1 < right) {
      if (right - BINADE <= left && Math.max(-atLeft, atRight) < NEARLY_LINEAR) {
        return new BrentSolver(0x1p-53, Double.MIN_VALUE, 0)
            .solve(MAX_EVALUATIONS, f, value(left), value(right));
      }
      long middle = (left >> 1) + (right >> 1) + (left & right & 1);
      double atMiddle = f.value(value(middle));
      if (atMiddle < 0) {
        left = middle;
        atLeft = atMiddle;
      } else {
        right = middle;
        atRight = atMiddle;
      }
    }
    return value(left) == low ? low : value(right);
  }

  private static long rank(double x) {
    long magnitude = Double.doubleToRawLongBits(Math.abs(x));
    return x < 0 ? -magnitude : magnitude;
  }

  private static double value(long rank) {
    double magnitude = Double.longBitsToDouble(Math.abs(rank));
    return rank < 0 ? -magnitude : magnitude;
  }
}
