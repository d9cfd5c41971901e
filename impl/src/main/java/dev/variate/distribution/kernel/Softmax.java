package dev.variate.distribution.kernel;

import dev.variate.internal.Block;
import dev.variate.internal.Portable;

/**
 * The formulas of a categorical distribution over the first n elements of the caller's arrays, with
 * the same bits everywhere. {@link Inversion#search} draws from the probabilities.
 */
public final class Softmax {
  /** Sums this long are added in order, and longer ones by halves, which bounds the rounding. */
  private static final int RUN = 64;

  private Softmax() {}

  /** Returns the greatest logit. The row is valid if that is finite: NaN gives NaN. */
  public static double max(double[] logits, int n) {
    double max = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < n; i++) {
      max = Math.max(max, logits[i]);
    }
    return max;
  }

  /**
   * Writes the probabilities of a row of logits, and returns the log of the sum of e^(logit - max).
   *
   * @param max the greatest logit, which must be finite
   * @param work scratch of n elements, which may be {@code logits} if they are no longer needed
   */
  public static double probs(double[] logits, int n, double max, double[] probs, double[] work) {
    for (int i = 0; i < n; i++) {
      probs[i] = logits[i] - max;
    }
    Block.exp(probs, work, n);
    return Portable.log(normalize(probs, n));
  }

  /** Returns the log probability of a logit, given its row's max and what {@link #probs} gave. */
  public static double logProb(double logit, double max, double logSum) {
    return (logit - max) - logSum;
  }

  /** Divides the weights by their sum, and returns that sum. */
  public static double normalize(double[] weights, int n) {
    double sum = sum(weights, 0, n);
    for (int i = 0; i < n; i++) {
      weights[i] /= sum;
    }
    return sum;
  }

  /** Returns the entropy in nats. */
  public static double entropy(double[] probs, double[] logProbs, int n) {
    return entropy(probs, logProbs, 0, n);
  }

  private static double entropy(double[] probs, double[] logProbs, int from, int to) {
    if (to - from > RUN) {
      int middle = (from + to) >>> 1;
      return entropy(probs, logProbs, from, middle) + entropy(probs, logProbs, middle, to);
    }
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum -= probs[i] > 0 ? probs[i] * logProbs[i] : 0;
    }
    return sum;
  }

  /** Returns KL(p || q), which is Infinity if q masks a class that p does not. */
  public static double kl(double[] p, double[] logP, double[] logQ, int n) {
    return Math.max(0, kl(p, logP, logQ, 0, n));
  }

  private static double kl(double[] p, double[] logP, double[] logQ, int from, int to) {
    if (to - from > RUN) {
      int middle = (from + to) >>> 1;
      return kl(p, logP, logQ, from, middle) + kl(p, logP, logQ, middle, to);
    }
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += klTerm(p[i], logP[i], logQ[i]);
    }
    return sum;
  }

  /** Returns p ln(p / q). The logs decide what is impossible, since p may have underflowed. */
  public static double klTerm(double p, double logP, double logQ) {
    if (logP == Double.NEGATIVE_INFINITY) {
      return 0;
    }
    return logQ == Double.NEGATIVE_INFINITY ? Double.POSITIVE_INFINITY : p * (logP - logQ);
  }

  private static double sum(double[] values, int from, int to) {
    if (to - from > RUN) {
      int middle = (from + to) >>> 1;
      return sum(values, from, middle) + sum(values, middle, to);
    }
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += values[i];
    }
    return sum;
  }
}
