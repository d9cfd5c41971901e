package dev.variate.distribution.kernel;

import dev.variate.internal.Portable;

/** The draw and the formulas of one trial, with the same bits everywhere. Nothing is checked. */
public final class BernoulliKernel {
  private BernoulliKernel() {}

  /** Returns the outcome for a uniform: 1 if it is below p, and 0 otherwise. */
  public static int outcome(double u, double p) {
    // The sign of the difference, since a branch here would often be mispredicted. Adding 0 turns
    // a difference of -0.0 into 0.
    return (int) (Double.doubleToRawLongBits(u - p + 0.0) >>> 63);
  }

  /** Returns the chance of success, 1 / (1 + e^-logit). That of failure is the one for -logit. */
  public static double chance(double logit) {
    double odds = Portable.exp(-Math.abs(logit));
    return (logit < 0 ? odds : 1) / (1 + odds);
  }

  /** Returns the log of the chance of a success, or of a failure. */
  public static double logProb(boolean success, double p) {
    return success ? Portable.log(p) : Portable.log1p(-p);
  }

  /** Returns the log of the chance of a success, or of a failure, at any size of logit. */
  public static double logProbOfLogit(boolean success, double logit) {
    return Math.min(success ? logit : -logit, 0) - Portable.log1p(Portable.exp(-Math.abs(logit)));
  }
}
