package dev.variate.distribution;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A parameter given as logits. Distributions are compared by the values of their parameters, and
 * this type keeps logits from equalling probabilities of the same value.
 */
final class GivenLogits {
  private final double[] values;

  GivenLogits(double... values) {
    this.values = values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GivenLogits that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return values.length == 1 ? Double.toString(values[0]) : Arrays.toString(values);
  }
}
