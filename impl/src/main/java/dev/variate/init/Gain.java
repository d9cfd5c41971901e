package dev.variate.init;

import dev.variate.internal.Checks;

/** The factor on a weight's sd that suits each activation, as {@code calculate_gain} in PyTorch. */
public final class Gain {
  private Gain() {}

  /** Returns 1, for a linear layer or convolution with no activation. */
  public static double linear() {
    return 1;
  }

  /** Returns 1. */
  public static double sigmoid() {
    return 1;
  }

  /** Returns 5/3. */
  public static double tanh() {
    return 5.0 / 3;
  }

  /** Returns the square root of 2. */
  public static double relu() {
    return Math.sqrt(2);
  }

  /** Returns the gain for the usual slope of 0.01. */
  public static double leakyRelu() {
    return leakyRelu(0.01);
  }

  /** Returns {@code sqrt(2 / (1 + slope^2))}, given the slope for negative inputs. */
  public static double leakyRelu(double slope) {
    Checks.finite("Gain: slope", slope);
    return Math.sqrt(2 / (1 + slope * slope));
  }

  /** Returns 3/4. A self-normalizing network needs {@link Initializers#lecunNormal()} instead. */
  public static double selu() {
    return 0.75;
  }
}
