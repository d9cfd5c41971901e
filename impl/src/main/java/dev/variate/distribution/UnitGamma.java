package dev.variate.distribution;

import dev.variate.distribution.kernel.Simplex;
import dev.variate.internal.IncompleteGamma;
import dev.variate.internal.Stirling;
import org.apache.commons.numbers.core.DD;
import org.apache.commons.numbers.gamma.LogGamma;

/**
 * Formulas of Z ~ Gamma(shape) of scale 1, for the families that scale or invert it. They pass z
 * with twice the digits of a double, since large shapes magnify its rounding, and ln z, which
 * survives where z underflows.
 */
final class UnitGamma {
  private final double shape;
  private final double logPeak;
  private final double logGamma;

  UnitGamma(double shape) {
    this.shape = shape;
    logPeak = Stirling.logPeak(shape);
    logGamma = LogGamma.value(shape);
  }

  /** Tells whether the textbook log density is accurate at z. */
  boolean isPlain(double z) {
    return Simplex.isModest(shape) && z >= Simplex.TINY && z <= Double.MAX_VALUE;
  }

  /** Returns the log density of Z where {@link #isPlain} holds. */
  double plainLogProb(double z, double logZ) {
    return (shape - 1) * logZ - z - logGamma;
  }

  /** Returns the log density of ln Z. */
  double logProbOfLog(DD z, double logZ) {
    return logPeak - Simplex.deviance(shape, 1, z.hi(), logZ, shortfall(z));
  }

  double lower(DD z, double logZ) {
    return z.hi() < Simplex.TINY
        ? PowerTail.lower(IncompleteGamma.lower(shape, Simplex.TINY), shape, logZ)
        : IncompleteGamma.lower(shape, z.hi(), shortfall(z));
  }

  double upper(DD z, double logZ) {
    return z.hi() < Simplex.TINY
        ? PowerTail.upper(IncompleteGamma.upper(shape, Simplex.TINY), shape, logZ)
        : IncompleteGamma.upper(shape, z.hi(), shortfall(z));
  }

  /** Returns the entropy of Z^power, for a power of 1 or -1. */
  double entropy(int power) {
    return (shape - power) * Stirling.digammaGap(shape) + power * Math.log(shape) - logPeak;
  }

  /** Returns KL(scale Z || otherScale Z') for the other's Z'. */
  double kl(double scale, UnitGamma other, double otherScale) {
    double ratio = scale / otherScale;
    double logRatio = Math.log(scale) - Math.log(otherScale);
    // The mean on the other's scale may be in range although the ratio is not.
    double mean =
        ratio >= Double.MIN_NORMAL && ratio <= Double.MAX_VALUE
            ? shape * ratio
            : Math.exp(Math.log(shape) + logRatio);
    double deviance =
        Simplex.deviance(other.shape, 1, mean, Math.log(shape) + logRatio, other.shape - mean);
    return Math.max(
        0, logPeak - other.logPeak + deviance + (other.shape - shape) * Stirling.digammaGap(shape));
  }

  /** Returns the exact result of an operation, or the rounded one where that alone is in range. */
  static DD exactOr(DD exact, double rounded) {
    return exact.isFinite() ? exact : DD.of(rounded);
  }

  private double shortfall(DD z) {
    return shape - z.hi() - z.lo();
  }
}
