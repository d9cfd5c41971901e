package dev.variate.rv;

/**
 * A value's distance from its table's mean, in units of 2^exponent, so that products of two neither
 * overflow nor underflow. The correction is what rounding the mean lost.
 */
record Deviation(int exponent, double mean, double correction) {
  static Deviation of(ProbabilityTable table) {
    int exponent = Math.getExponent(Math.max(-table.getLowerBound(), table.getUpperBound()));
    Deviation rough = new Deviation(exponent, Math.scalb(table.getMean(), -exponent), 0);
    return new Deviation(exponent, rough.mean, table.expectation(rough::at));
  }

  double at(double value) {
    return Math.scalb(value, -exponent) - mean - correction;
  }
}
