package dev.variate.rv;

import dev.variate.internal.Checks;
import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;

/** Turns counts or weights into probabilities. */
final class Counts {
  private Counts() {}

  /** Returns each count's share of the total, in a new array. */
  static double[] shares(String name, double[] counts) {
    Checks.notEmpty(name, counts.length);
    double most = Arrays.stream(Checks.allNonNegative(name, counts)).max().orElseThrow();
    if (most == 0) {
      throw new IllegalArgumentException(name + " must not all be 0");
    }
    double scale = most > 0x1p900 ? 0x1p-32 : 1; // exact, and keeps the total finite
    double[] scaled = Arrays.stream(counts).map(count -> scale * count).toArray();
    double total = Sum.of(scaled).getAsDouble();
    Arrays.setAll(scaled, i -> scaled[i] / total);
    return scaled;
  }

  static double[] widen(long[] counts) {
    return Arrays.stream(counts).asDoubleStream().toArray();
  }

  static double[] widen(int[] counts) {
    return Arrays.stream(counts).asDoubleStream().toArray();
  }
}
