package dev.variate.distribution;

import dev.variate.distribution.kernel.Simplex;
import dev.variate.internal.IncompleteGamma;
import dev.variate.internal.Stirling;
import java.util.function.DoubleSupplier;
import org.apache.commons.numbers.core.DD;
import org.apache.commons.numbers.gamma.LogGamma;

/**
 * Formulas of Z ~ Gamma(shape) of scale 1, for the families that scale or invert it. They pass z
 * with twice the digits of a double, since large shapes magnify its rounding, and ln z, which
 * survives where z underflows.
 */
final class UnitGamma {
  /** Below this shape, rounding z moves a log density by less than 2e-11. */
  private static final double FORGIVING = 1e7;

  private final double shape;
  private final double logPeak;
  private final double logGamma;

  UnitGamma(double shape) {
    this.shape = shape;
    logPeak = Stirling.logPeak(shape);
    logGamma = LogGamma.value(shape);
  }

  /** Tells whether z, rounded to a double, is enough for the log density. */
  boolean isPlain(double z) {
    return shape < FORGIVING && z >= Simplex.TINY && z <= Double.MAX_VALUE;
  }

  /** Returns the log density of Z where {@link #isPlain} holds. */
  double plainLogProb(double z, double logZ) {
    return Simplex.isModest(shape)
        ? (shape - 1) * logZ - z - logGamma
        : logPeak - Stirling.deviance(shape, z) - logZ;
  }

  /** Returns the log density of ln Z. */
  double logProbOfLog(DD z, double logZ) {
    return logPeak - Simplex.deviance(shape, 1, z.hi(), logZ, shortfall(z));
  }

  double lower(DD z, DoubleSupplier logZ) {
    return z.hi() < Simplex.TINY
        ? PowerTail.lower(IncompleteGamma.lower(shape, Simplex.TINY), shape, logZ.getAsDouble())
        : IncompleteGamma.lower(shape, z.hi(), shortfall(z));
  }

  double upper(DD z, DoubleSupplier logZ) {
    return z.hi() < Simplex.TINY
        ? PowerTail.upper(IncompleteGamma.upper(shape, Simplex.TINY), shape, logZ.getAsDouble())
        : IncompleteGamma.upper(shape, z.hi(), shortfall(z));
  }

  /** Returns Wilson and Hilferty's (1931) quantile at the normal one, kept away from 0. */
  double roughQuantile(double z) {
    double root = Math.max(0.3, 1 - 1 / (9 * shape) + z / (3 * Math.sqrt(shape)));
    return shape * root * root * root;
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
    double mean = Scales.isNormal(ratio) ? shape * ratio : Math.exp(Math.log(shape) + logRatio);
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
