package dev.variate.internal;

/**
 * Argument checks. Each takes a name such as {@code "Normal: sd"}, fails for NaN, and returns the
 * value it accepts.
 */
public final class Checks {
  private Checks() {}

  /** Returns the exception for a broken rule: "Normal: sd must be positive, was -1.0". */
  public static IllegalArgumentException refusal(String name, String rule, Object value) {
    return new IllegalArgumentException(name + " must " + rule + ", was " + value);
  }

  /** Accepts any finite value. */
  public static double finite(String name, double value) {
    if (!Double.isFinite(value)) {
      throw refusal(name, "be finite", value);
    }
    return value;
  }

  /** Accepts a finite value above 0. */
  public static double positive(String name, double value) {
    if (!(value > 0 && value <= Double.MAX_VALUE)) {
      throw refusal(name, "be positive and finite", value);
    }
    return value;
  }

  /** Accepts a finite value of at least 0. */
  public static double nonNegative(String name, double value) {
    if (!(value >= 0 && value <= Double.MAX_VALUE)) {
      throw refusal(name, "be non-negative and finite", value);
    }
    return value;
  }

  /** Accepts a value in [0, 1]. */
  public static double probability(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw refusal(name, "be in [0, 1]", value);
    }
    return value;
  }

  /** Accepts an integer of at least {@code least}. */
  public static int atLeast(String name, int value, int least) {
    if (value < least) {
      throw refusal(name, "be at least " + least, value);
    }
    return value;
  }

  /** Accepts an array's length if it is the expected one. */
  public static void length(String name, int length, long expected) {
    if (length != expected) {
      throw refusal(name, "have length " + expected, length);
    }
  }

  /** Accepts an array's length if it is not 0. */
  public static void notEmpty(String name, int length) {
    if (length == 0) {
      throw new IllegalArgumentException(name + " must not be empty");
    }
  }

  /** Accepts an array of finite values. */
  public static double[] allFinite(String name, double[] values) {
    for (int i = 0; i < values.length; i++) {
      if (!Double.isFinite(values[i])) {
        throw refusal(name + "[" + i + "]", "be finite", values[i]);
      }
    }
    return values;
  }

  /** Accepts an array of finite values above 0. */
  public static double[] allPositive(String name, double[] values) {
    for (int i = 0; i < values.length; i++) {
      if (!(values[i] > 0 && values[i] <= Double.MAX_VALUE)) {
        throw refusal(name + "[" + i + "]", "be positive and finite", values[i]);
      }
    }
    return values;
  }

  /** Accepts an array of finite values of at least 0. */
  public static double[] allNonNegative(String name, double[] values) {
    for (int i = 0; i < values.length; i++) {
      if (!(values[i] >= 0 && values[i] <= Double.MAX_VALUE)) {
        throw refusal(name + "[" + i + "]", "be non-negative and finite", values[i]);
      }
    }
    return values;
  }
}
