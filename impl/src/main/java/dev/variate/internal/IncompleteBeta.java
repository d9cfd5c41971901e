package dev.variate.internal;

import org.apache.commons.numbers.core.DD;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.RegularizedBeta;

/**
 * The regularized incomplete beta function and its complement, each with a small relative error.
 * The last bits depend on the platform, so they must not steer a draw.
 *
 * <p>Commons Numbers serves where a shape is below 1, or both are whole and modest, so that it has
 * a finite sum. Elsewhere it is slower, and with large shapes its powers lose digits, so a
 * continued fraction is scaled by the saddle-point form of the density instead.
 */
public final class IncompleteBeta {
  /** Below this shape Commons Numbers is accurate in both tails. */
  static final double MODEST = 100;

  /** Beside a shape far above this, the continued fraction of Commons Numbers may not converge. */
  private static final double HUGE = 1e12;

  /** In a tail below this, a power inside Commons Numbers may have underflowed. */
  private static final double DEEP = 1e-200;

  /** From this shape on the fraction is slow near the mean, where the normal expansion is exact. */
  private static final double NEARLY_NORMAL = 1e7;

  private IncompleteBeta() {}

  /**
   * Returns P(X &le; x) for X ~ Beta(a, b). Of x and {@code oneMinusX} the smaller is taken as
   * exact.
   */
  public static double lower(double a, double b, double x, double oneMinusX) {
    double direct = direct(a, b, x, oneMinusX);
    return direct >= 0 ? direct : bySaddlePoint(a, b, x, oneMinusX, shortfall(a, b, x, oneMinusX));
  }

  /** Returns P(X &le; x), for a caller who knows the shortfall a - (a + b) x better than x. */
  public static double lower(double a, double b, double x, double oneMinusX, double shortfall) {
    double direct = direct(a, b, x, oneMinusX);
    return direct >= 0 ? direct : bySaddlePoint(a, b, x, oneMinusX, shortfall);
  }

  /** Returns P(X &gt; x) for X ~ Beta(a, b). */
  public static double upper(double a, double b, double x, double oneMinusX) {
    return lower(b, a, oneMinusX, x);
  }

  /** Returns a - (a + b) x, with all its digits even where x is close to the mean. */
  private static double shortfall(double a, double b, double x, double oneMinusX) {
    if (x > oneMinusX) {
      return -shortfall(b, a, oneMinusX, x);
    }
    DD mean = DD.ofSum(a, b).multiply(x);
    // The exact product overflows a little before the rounded one does.
    return mean.isFinite() ? (a - mean.hi()) - mean.lo() : a * oneMinusX - b * x;
  }

  /** Returns how far ln(x^a (1 - x)^b) lies below its peak. */
  private static double deviance(double a, double b, double x, double oneMinusX, double shortfall) {
    return Stirling.deviance(a, (a + b) * x, shortfall)
        + Stirling.deviance(b, (a + b) * oneMinusX, -shortfall);
  }

  /** Returns the peak of ln(x^a (1 - x)^b / B(a, b)). */
  public static double logPeak(double a, double b) {
    return Stirling.logPeak(a) + Stirling.logPeak(b) - Stirling.logPeak(a + b);
  }

  /** Returns the lower tail where no expansion of ours is needed, and otherwise NaN. */
  private static double direct(double a, double b, double x, double y) {
    if (!(x > 0 && y > 0)) {
      return x <= 0 ? 0 : y <= 0 ? 1 : Double.NaN;
    }
    if (a == 0.5 && b == 0.5) {
      // Commons takes an arcsine here, which near 1 loses half the digits.
      return Math.atan2(Math.sqrt(x), Math.sqrt(y)) / (Math.PI / 2);
    }
    // Ours needs a shortfall of 1 or so to converge quickly beside a small shape.
    boolean small = (a < 1 || b < 1) && (a + b < HUGE || Math.abs(a * y - b * x) < 2);
    if (!(small || (isModestAndWhole(a) && isModestAndWhole(b)))) {
      return Double.NaN;
    }
    double tail = x <= y ? RegularizedBeta.value(x, a, b) : RegularizedBeta.complement(y, b, a);
    return small || tail > DEEP ? tail : Double.NaN;
  }

  private static boolean isModestAndWhole(double shape) {
    return shape < MODEST && shape == Math.rint(shape);
  }

  private static double bySaddlePoint(double a, double b, double x, double y, double shortfall) {
    return shortfall >= 0
        ? belowMean(a, b, x, y, shortfall)
        : 1 - belowMean(b, a, y, x, -shortfall);
  }

  private static double belowMean(double a, double b, double x, double y, double shortfall) {
    double deviance = deviance(a, b, x, y, shortfall);
    if (Math.min(a, b) >= NEARLY_NORMAL && deviance < 0.5) {
      return nearMean(a, b, shortfall, deviance);
    }
    // Kept apart from the deviance, whose sum with it would round away digits in the far tail.
    double peak = Math.exp(logPeak(a, b));
    double root = Math.exp(-0.5 * deviance);
    return root == 0 ? 0 : root * (peak / fraction(a, b, x, y, shortfall)) * root;
  }

  /**
   * Evaluates the continued fraction of DiDonato and Morris (1992, algorithm 708) by Lentz's
   * method. Written in the shortfall, its denominators do not cancel.
   */
  private static double fraction(double a, double b, double x, double y, double shortfall) {
    double value = a / (a + 1) * (shortfall + 1);
    double c = value;
    double d = 0;
    double factor;
    int m = 0;
    do {
      m++;
      double inverse = 1 / (a + (2 * m - 1));
      double t = m * ((b - m) * x * inverse);
      double numerator = t * ((a + (m - 1)) * inverse) * ((a + b + (m - 1)) * x);
      double denominator = m + t + (a + m) / (a + (2 * m + 1)) * (shortfall + 1 + m * (1 + y));
      d = 1 / (denominator + numerator * d);
      c = denominator + numerator / c;
      factor = c * d;
      value *= factor;
    } while (Math.abs(factor - 1) > 0x1p-52);
    return value;
  }

  /**
   * Returns the first term of Temme's (1987) uniform expansion, Phi(w) + phi(w) (1/w - 1/u), with
   * the difference as a series in the standard score u.
   */
  private static double nearMean(double a, double b, double shortfall, double deviance) {
    double p = a / (a + b);
    double q = b / (a + b);
    double sd = Math.sqrt(a * q);
    double u = -shortfall / sd;
    double difference = ((q - p) / 3 - (1 - p * q) / 12 * (u / sd)) / sd;
    return 0.5 * Erfc.value(Math.sqrt(deviance))
        + Math.exp(-deviance - Stirling.HALF_LOG_TWO_PI) * difference;
  }
}
