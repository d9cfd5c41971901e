package dev.variate.distribution;

import dev.variate.distribution.kernel.Simplex;
import dev.variate.internal.IncompleteBeta;
import dev.variate.internal.Stirling;
import java.util.function.DoubleSupplier;
import org.apache.commons.numbers.core.Sum;

/**
 * Formulas of F = (X / a) / (Y / b) for gamma variables of shapes a and b, which serve {@link
 * FisherSnedecor} and the square of {@link StudentT}. A point is passed as its odds a F / b, which
 * are x / (1 - x) for x ~ Beta(a, b), and as their log, which survives where they leave the
 * doubles.
 */
final class VarianceRatio {
  /** The step of the trapezoid rule, which is exact to rounding for shapes from 1e-3 to 1e9. */
  private static final double STEP = 0x1p-7;

  /** A log density whose exponential is 0. */
  private static final double NEGLIGIBLE = -746;

  private final double a;
  private final double b;
  private final double logPeak;
  private final double logRatio;

  VarianceRatio(double df1, double df2) {
    a = df1 / 2;
    b = df2 / 2;
    logPeak = IncompleteBeta.logPeak(a, b);
    logRatio = Math.log(a / b);
  }

  /** Returns the quantile of F at the normal one, as if ln F were normal. */
  static double roughQuantile(double a, double b, double z) {
    double variance = (1 + 0.5 / (a + 1)) / a + (1 + 0.5 / (b + 1)) / b;
    return Math.exp(0.5 / (b + 0.3) - 0.5 / (a + 0.3) + z * Math.sqrt(variance));
  }

  /** Returns the log of the odds at ln F. */
  double logOdds(double logF) {
    return logF + logRatio;
  }

  /** Returns a - (a + b) x from F - 1, which has the digits that the rounded x lacks. */
  double shortfall(double odds, double excess) {
    return excess < 1 ? -a / (1 + odds) * excess : -b / (1 + 1 / odds) / (1 + 1 / excess);
  }

  /** Returns the log density of ln F. */
  double logProbOfLog(double odds, double logOdds, double shortfall) {
    double x = 1 / (1 + 1 / odds);
    double y = 1 / (1 + odds);
    // Each log is read only where its own side is so small that the other is 1.
    return logPeak
        - Simplex.deviance(a, a + b, x, logOdds, shortfall)
        - Simplex.deviance(b, a + b, y, -logOdds, -shortfall);
  }

  double lower(double odds, DoubleSupplier logOdds, double shortfall) {
    return lower(a, b, 1 / (1 + 1 / odds), 1 / (1 + odds), logOdds, shortfall);
  }

  double upper(double odds, DoubleSupplier logOdds, double shortfall) {
    return lower(
        b, a, 1 / (1 + odds), 1 / (1 + 1 / odds), () -> -logOdds.getAsDouble(), -shortfall);
  }

  /** Returns the entropy of F^power, for a positive power. */
  double entropy(double power) {
    double gapA = Stirling.digammaGap(a);
    double gapB = Stirling.digammaGap(b);
    double gapSum = Stirling.digammaGap(a + b);
    double entropyOfLog = a * (gapA - gapSum) + b * (gapB - gapSum) - logPeak;
    return entropyOfLog + Math.log(power) + power * (gapB - gapA);
  }

  /**
   * Returns the divergence, which has no closed form, by the trapezoid rule in asinh(ln F / width).
   * The integrand is analytic there and dies doubly exponentially, even where F leaves the doubles.
   */
  double kl(VarianceRatio other) {
    double width = Math.min(1, Math.sqrt(1 / a + 1 / b));
    Sum sum = Sum.create();
    for (int side = -1; side <= 1; side += 2) {
      double logP = 0;
      for (double t = STEP / 2; logP > NEGLIGIBLE; t += STEP) {
        double logF = side * width * Math.sinh(t);
        logP = logProbOfLog(logF);
        sum.add(Math.exp(logP) * (width * Math.cosh(t)) * (logP - other.logProbOfLog(logF)));
      }
    }
    return Math.max(STEP * sum.getAsDouble(), 0);
  }

  private double logProbOfLog(double logF) {
    double odds = Math.exp(logOdds(logF));
    return logProbOfLog(odds, logOdds(logF), shortfall(odds, Math.expm1(logF)));
  }

  private static double lower(
      double a, double b, double x, double y, DoubleSupplier logOdds, double shortfall) {
    if (x < Simplex.TINY) {
      return PowerTail.lower(IncompleteBeta.lower(a, b, Simplex.TINY, 1), a, logOdds.getAsDouble());
    }
    return y < Simplex.TINY
        ? PowerTail.upper(IncompleteBeta.upper(b, a, Simplex.TINY, 1), b, -logOdds.getAsDouble())
        : IncompleteBeta.lower(a, b, x, y, shortfall);
  }
}
