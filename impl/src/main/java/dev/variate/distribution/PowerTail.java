package dev.variate.distribution;

import dev.variate.distribution.kernel.Simplex;

/**
 * Continues a gamma or beta cdf below {@link Simplex#TINY}, where it is proportional to x^shape.
 * With a small shape much of the mass lies there, at points that only their logs can hold.
 */
final class PowerTail {
  private static final double LOG_TINY = Math.log(Simplex.TINY);

  private PowerTail() {}

  static double lower(double lowerAtTiny, double shape, double logX) {
    return lowerAtTiny * Math.exp(shape * Math.min(logX - LOG_TINY, 0));
  }

  static double upper(double upperAtTiny, double shape, double logX) {
    return upperAtTiny - (1 - upperAtTiny) * Math.expm1(shape * Math.min(logX - LOG_TINY, 0));
  }
}
