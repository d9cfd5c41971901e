package dev.variate.internal;

import org.apache.commons.numbers.gamma.RegularizedGamma;

/**
 * The regularized incomplete gamma function and its complement, each with a small relative error,
 * for shapes up to 1e270. The last bits depend on the platform, so they must not steer a draw.
 *
 * <p>Commons Numbers serves modest shapes and loses digits on large ones. Those are taken as the
 * limit of {@link IncompleteBeta}: b times a Beta(a, b) draw tends to Gamma(a) as b grows.
 */
public final class IncompleteGamma {
  /** The ratio b / a at which the limit is reached to rounding; a power of two divides exactly. */
  private static final int LIMIT_EXPONENT = 100;

  /** Beyond this multiple of a large shape the upper tail is below the least double. */
  private static final double FAR = 20;

  private IncompleteGamma() {}

  /** Returns P(X &le; x) for X ~ Gamma(a) of scale 1. */
  public static double lower(double a, double x) {
    return lower(a, x, a - x);
  }

  /** Returns P(X &le; x), given a - x with more digits than the rounded x would leave. */
  public static double lower(double a, double x, double shortfall) {
    if (x <= 0 || x == Double.POSITIVE_INFINITY) {
      return x <= 0 ? 0 : 1;
    }
    if (a < IncompleteBeta.MODEST) {
      return RegularizedGamma.P.value(a, x);
    }
    return x > FAR * a ? 1 : IncompleteBeta.lower(a, limit(a), x / limit(a), 1, shortfall);
  }

  /** Returns P(X &gt; x) for X ~ Gamma(a) of scale 1. */
  public static double upper(double a, double x) {
    return upper(a, x, a - x);
  }

  /** Returns P(X &gt; x), given a - x with more digits than the rounded x would leave. */
  public static double upper(double a, double x, double shortfall) {
    if (x <= 0 || x == Double.POSITIVE_INFINITY) {
      return x <= 0 ? 1 : 0;
    }
    if (a < IncompleteBeta.MODEST) {
      return RegularizedGamma.Q.value(a, x);
    }
    return x > FAR * a ? 0 : IncompleteBeta.lower(limit(a), a, 1, x / limit(a), -shortfall);
  }

  private static double limit(double a) {
    return Math.scalb(1.0, Math.getExponent(a) + LIMIT_EXPONENT);
  }
}
