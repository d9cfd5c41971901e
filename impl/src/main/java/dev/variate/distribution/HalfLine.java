package dev.variate.distribution;

/** A family on the numbers from 0 up. */
abstract class HalfLine extends AbstractContinuousDistribution {
  private static final long serialVersionUID = 1;

  @Override
  public double getLowerBound() {
    return 0;
  }

  @Override
  public double getUpperBound() {
    return Double.POSITIVE_INFINITY;
  }
}
