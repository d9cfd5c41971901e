package dev.variate.distribution;

/** Sums of one power of consecutive ints, in a time that does not grow with their number. */
final class PowerSums {
  /** B(2j) / (2j)! for the Bernoulli numbers B, from j = 1. */
  private static final double[] EULER_MACLAURIN = {
    1.0 / 12,
    -1.0 / 720,
    1.0 / 30240,
    -1.0 / 1209600,
    1.0 / 47900160,
    -691.0 / 1307674368000.0,
    1.0 / 74724249600.0
  };

  private PowerSums() {}

  /** Returns the sum of k^power from first &ge; 1 to last, for a power of at most 2. */
  static double of(double power, int first, int last) {
    // From here on each term of the series is under 1/39 of the one before.
    double smoothFrom = 16 + 2 * Math.abs(power);
    double sum = 0;
    for (long k = first; k <= last; k++) {
      if (k >= smoothFrom) {
        return sum + eulerMaclaurin(power, (double) k, last);
      }
      double term = Math.pow((double) k, power);
      if (term == 0) {
        break;
      }
      sum += term;
    }
    return sum;
  }

  /** Works in units of the first term, which may underflow where the sum does not. */
  private static double eulerMaclaurin(double power, double first, double last) {
    double logRatio = Math.log1p((last - first) / first);
    double growth = (power + 1) * logRatio;
    double integral = first * logRatio * (growth == 0 ? 1 : Math.expm1(growth) / growth);
    double end = Math.exp(power * logRatio);
    double sum = integral + (1 + end) / 2;
    double slopeAtFirst = power / first;
    double slopeAtLast = end * power / last;
    for (int j = 0; j < EULER_MACLAURIN.length; j++) {
      sum += EULER_MACLAURIN[j] * (slopeAtLast - slopeAtFirst);
      double factor = (power - (2 * j + 1)) * (power - (2 * j + 2));
      slopeAtFirst *= factor / (first * first);
      slopeAtLast *= factor / (last * last);
    }
    double root = Math.pow(first, power / 2);
    return root * sum * root;
  }
}
