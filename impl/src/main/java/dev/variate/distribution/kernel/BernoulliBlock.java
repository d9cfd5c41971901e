package dev.variate.distribution.kernel;

import dev.variate.internal.Block;

/**
 * {@link BernoulliKernel} over the first n elements of arrays, with the same values. Outcomes are
 * the doubles 0 and 1, and arithmetic on them stands in for branches, so that the loops vectorize.
 */
public final class BernoulliBlock {
  private BernoulliBlock() {}

  /** Replaces each uniform with its outcome. */
  public static void outcomes(double[] uniforms, double[] probs, int n) {
    for (int i = 0; i < n; i++) {
      uniforms[i] = step(probs[i] - uniforms[i]);
    }
  }

  /** Writes the chance of success for each logit, overwriting {@code work}. */
  public static void chances(double[] logits, double[] out, double[] work, int n) {
    lesserOdds(logits, out, work, n);
    for (int i = 0; i < n; i++) {
      // The numerator is the odds below 0, and otherwise 1, as the odds are for a tiny logit.
      out[i] = Math.max(out[i], Math.min(logits[i] * 0x1p200, 1)) / (1 + out[i]);
    }
  }

  /** Writes the log probability of each point x, overwriting {@code work}. */
  public static void logProbs(double[] x, double[] probs, double[] out, double[] work, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = x[i] * probs[i] + (1 - x[i]) * (1 - probs[i]);
    }
    Block.log(out, work, n);
    for (int i = 0; i < n; i++) {
      out[i] += (1 - x[i]) * lostInSum(-probs[i]);
    }
    scoreOthers(x, out, n);
  }

  /** Writes the log probability of each point x, overwriting {@code odds} and {@code work}. */
  public static void logProbsOfLogits(
      double[] x, double[] logits, double[] out, double[] odds, double[] work, int n) {
    lesserOdds(logits, odds, work, n);
    for (int i = 0; i < n; i++) {
      out[i] = 1 + odds[i];
    }
    Block.log(out, work, n);
    for (int i = 0; i < n; i++) {
      out[i] = Math.min((2 * x[i] - 1) * logits[i], 0) - (out[i] + lostInSum(odds[i]));
    }
    scoreOthers(x, out, n);
  }

  /** For x in [-2, 2], returns 1 if it is positive, however slightly, and otherwise 0. */
  static double step(double x) {
    double positive = (x + Math.abs(x)) * 0x1p200;
    return positive / (positive + Double.MIN_NORMAL);
  }

  private static void lesserOdds(double[] logits, double[] odds, double[] work, int n) {
    for (int i = 0; i < n; i++) {
      odds[i] = -Math.abs(logits[i]);
    }
    Block.exp(odds, work, n);
  }

  /** Returns ln(1 + x) less the log of the rounded sum, and 0 for x = -1. */
  private static double lostInSum(double x) {
    double sum = 1 + x;
    return (x - (sum - 1)) / (sum + Double.MIN_NORMAL);
  }

  private static void scoreOthers(double[] x, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      if (x[i] * (1 - x[i]) != 0) {
        out[i] = Double.isNaN(x[i]) ? x[i] : Double.NEGATIVE_INFINITY;
      }
    }
  }
}
