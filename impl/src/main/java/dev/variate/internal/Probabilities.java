package dev.variate.internal;

import org.apache.commons.numbers.core.Sum;

/** The rule for an array of probabilities: not empty, none negative, and a sum close to 1. */
public final class Probabilities {
  private static final double TOLERANCE = 1e-9;

  private Probabilities() {}

  /**
   * Returns the sum of probabilities that keep the rule.
   *
   * @param advice what to use for values that do not sum to 1, such as "for counts use ofCounts"
   */
  public static double checkedSum(String name, double[] probs, String advice) {
    return checkedSum(name, probs, TOLERANCE, advice);
  }

  private static double checkedSum(String name, double[] probs, double tolerance, String advice) {
    Checks.notEmpty(name, probs.length);
    Sum total = Sum.create();
    for (double prob : probs) {
      total.add(prob >= 0 ? prob : Double.NaN); // spares a pass to check them
    }
    double sum = total.getAsDouble();
    if (!(Math.abs(sum - 1) <= tolerance && sum > 0)) {
      Checks.allNonNegative(name, probs);
      String within = tolerance == TOLERANCE ? "1e-9" : Float.toString((float) tolerance);
      throw Checks.refusal(name, "sum to 1 (within " + within + ")", sum + "; " + advice);
    }
    return sum;
  }

  /** Returns a copy of the probabilities, divided by their sum. */
  public static double[] normalized(String name, double[] probs, String advice) {
    double[] copy = probs.clone();
    return divide(copy, checkedSum(name, copy, advice));
  }

  /** Returns the probabilities divided by their sum, which may be off by a rounding for each. */
  public static double[] normalized(String name, float[] probs, String advice) {
    double[] copy = Floats.widen(probs);
    return divide(copy, checkedSum(name, copy, Math.max(1e-6, probs.length * 0x1p-24), advice));
  }

  /** Returns each weight's share of their sum, in a new array. */
  public static double[] shares(String name, double[] weights) {
    double[] copy = summable(name, weights);
    return divide(copy, Sum.of(copy).getAsDouble());
  }

  /** Accepts weights that are not all 0, and returns a copy whose sum cannot overflow. */
  public static double[] summable(String name, double[] weights) {
    Checks.notEmpty(name, weights.length);
    double[] copy = Checks.allNonNegative(name, weights.clone());
    double largest = 0;
    for (double weight : copy) {
      largest = Math.max(largest, weight);
    }
    if (largest == 0) {
      throw new IllegalArgumentException(name + " must not all be 0");
    }
    return largest > Double.MAX_VALUE / 0x1p32 ? divide(copy, 0x1p32) : copy;
  }

  private static double[] divide(double[] values, double sum) {
    for (int i = 0; i < values.length; i++) {
      values[i] /= sum;
    }
    return values;
  }
}
