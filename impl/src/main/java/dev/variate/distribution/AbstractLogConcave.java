package dev.variate.distribution;

import dev.variate.internal.NormalQuantile;

/**
 * A family whose density is log-concave in some u, by default ln x for x &gt; 0. The log of either
 * tail is then concave in u and close to linear far out, so Halley's method finds a quantile in two
 * or three calls of the cdf. Where doubles are too coarse for it to settle, the base's search takes
 * over.
 */
public abstract class AbstractLogConcave extends AbstractContinuousDistribution {
  private static final long serialVersionUID = 1;
  private static final int MAX_STEPS = 12;

  /** A step this small, both in u and in the log of the tail, leaves an error of about its cube. */
  private static final double SETTLED = 2e-5;

  AbstractLogConcave() {}

  /** Returns a rough quantile, given the normal quantile z of the same level. */
  abstract double roughQuantile(double z);

  /** Returns the derivative in u of the log density of u. */
  abstract double slope(double x);

  /** Returns dx / du. */
  double stretch(double x) {
    return x;
  }

  /** Returns the x at u + ln(factor). */
  double move(double x, double factor) {
    return x * factor;
  }

  @Override
  public double getLowerBound() {
    return 0;
  }

  @Override
  public double getUpperBound() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  protected double lowerQuantile(double p) {
    double x = solve(p, true, roughQuantile(NormalQuantile.at(p)));
    return Double.isNaN(x) ? super.lowerQuantile(p) : x;
  }

  @Override
  protected double upperQuantile(double p) {
    double x = solve(p, false, roughQuantile(-NormalQuantile.at(p)));
    return Double.isNaN(x) ? super.upperQuantile(p) : x;
  }

  /** Returns where the tail is p, or NaN if the steps do not settle. */
  private double solve(double p, boolean lower, double start) {
    double logP = Math.log(p);
    double x = start;
    for (int i = 0; i < MAX_STEPS && x >= Double.MIN_NORMAL && x < getUpperBound(); i++) {
      double miss = Math.log((lower ? cdf(x) : sf(x)) / p);
      double hazard = Math.exp(logProb(x) + Math.log(stretch(x)) - (miss + logP));
      double rate = lower ? hazard : -hazard;
      double newton = -miss / rate;
      double correction = 0.5 * newton * (slope(x) - rate);
      x = move(x, Math.exp(Math.abs(correction) < 0.5 ? newton / (1 + correction) : newton));
      if (Math.abs(miss) < SETTLED && Math.abs(newton) < SETTLED) {
        return x;
      }
    }
    return Double.NaN;
  }
}
