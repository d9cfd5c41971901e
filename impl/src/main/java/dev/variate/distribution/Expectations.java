package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import java.util.function.DoubleUnaryOperator;

/** The mean of a function of a continuous random variable. */
public final class Expectations {
  private Expectations() {}

  /**
   * Returns E[f(X)] by adaptive quadrature over the quantiles, to about 1e-11 of E|f(X)|. f may
   * have kinks and jumps, and may be unbounded at the ends of the support. A divergent integral
   * gives an infinity, or NaN if the two tails disagree in sign. Where f overflows or is NaN only
   * in a tail of less than 1e-43, that tail is extrapolated. Like any quadrature it can miss a
   * spike, though only one that holds less than 0.1% of the mass; see {@code probBetween}.
   *
   * @throws IllegalArgumentException if the error cannot be brought below 1e-6 of E|f(X)|, because
   *     f oscillates without end or depends on values that a double cannot hold
   */
  public static double of(ContinuousDistribution distribution, DoubleUnaryOperator f) {
    return Quadrature.expectation(distribution, f, Quadrature.ROUGH);
  }
}
