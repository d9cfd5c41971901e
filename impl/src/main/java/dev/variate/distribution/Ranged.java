package dev.variate.distribution;

/** A family that stores its bounds, and computes its sd first because the variance may overflow. */
public abstract class Ranged extends AbstractContinuousDistribution {
  private static final long serialVersionUID = 1;

  final double low;
  final double high;

  /** Creates a family on the numbers from 0 up. */
  Ranged() {
    this(0, Double.POSITIVE_INFINITY);
  }

  Ranged(double low, double high) {
    this.low = low + 0.0; // -0.0 is the same bound
    this.high = high + 0.0;
  }

  @Override
  public double getLowerBound() {
    return low;
  }

  @Override
  public double getUpperBound() {
    return high;
  }

  @Override
  public double getVariance() {
    double sd = getStandardDeviation();
    return sd * sd;
  }

  @Override
  public abstract double getStandardDeviation();

  /** Tells whether this has mass where q has none, which makes a divergence infinite. */
  final boolean reachesBeyond(Ranged q) {
    return low < q.low || high > q.high;
  }
}
