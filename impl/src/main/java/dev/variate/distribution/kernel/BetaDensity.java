package dev.variate.distribution.kernel;

import dev.variate.internal.IncompleteBeta;
import dev.variate.internal.Portable;
import dev.variate.internal.Stirling;

/**
 * The log density of Beta(a, b), without allocation. Modest shapes take the textbook formula. With
 * large ones its terms cancel, so they take the saddle-point form of {@link Simplex}.
 */
public final class BetaDensity {
  /** The steps that take any argument to where Stirling's series is exact. */
  private static final int SHIFT = 12;

  private BetaDensity() {}

  /** Returns the log density, given the {@link #constant} of the shapes. */
  public static double logProb(double a, double b, double constant, double x) {
    return fromLogs(a, b, constant, x, Portable.log(x), Portable.log(1 - x));
  }

  /** Returns the log density, given also ln x and ln(1 - x). */
  public static double fromLogs(
      double a, double b, double constant, double x, double logX, double logRest) {
    if (!(x >= 0 && x <= 1)) {
      return Double.isNaN(x) ? x : Double.NEGATIVE_INFINITY;
    }
    if (Simplex.isModest(a + b)) {
      return constant + Simplex.logPower(a, logX) + Simplex.logPower(b, logRest);
    }
    double shortfall = a * (1 - x) - b * x;
    return constant
        + Simplex.term(a, a + b, x, logX, shortfall)
        + Simplex.term(b, a + b, 1 - x, logRest, -shortfall);
  }

  /** Returns the part of the log density that depends on the shapes alone. */
  public static double constant(double a, double b) {
    return Simplex.isModest(a + b) ? -logBeta(a, b) : IncompleteBeta.logPeak(a, b);
  }

  /**
   * Returns ln B(a, b) by Stirling's formula at shifted arguments. It is here for kernels with
   * shapes per element: three logs and no branch, several times faster than a general routine.
   */
  private static double logBeta(double a, double b) {
    double shiftedA = a + SHIFT;
    double shiftedB = b + SHIFT;
    double shiftedSum = a + b + SHIFT;
    double above = 1;
    double below = 1;
    for (int k = 0; k < SHIFT; k++) {
      above *= (a + b + k) * shiftedSum;
      below *= (a + k) * (b + k);
    }
    return (shiftedA - 0.5) * Math.log(shiftedA / shiftedSum)
        + (shiftedB - 0.5) * Math.log(shiftedB / shiftedSum)
        + Math.log(above / (below * Math.sqrt(shiftedSum)))
        + (Stirling.HALF_LOG_TWO_PI - SHIFT)
        + (Stirling.error(shiftedA) + Stirling.error(shiftedB) - Stirling.error(shiftedSum));
  }
}
