package dev.variate.rv;

import dev.variate.internal.Probabilities;
import java.util.Arrays;

/** Turns counts or weights into probabilities. */
final class Counts {
  private Counts() {}

  /** Returns each count's share of the total, in a new array. */
  static double[] shares(String name, double[] counts) {
    return Probabilities.shares(name, counts);
  }

  static double[] widen(long[] counts) {
    return Arrays.stream(counts).asDoubleStream().toArray();
  }

  static double[] widen(int[] counts) {
    return Arrays.stream(counts).asDoubleStream().toArray();
  }
}
