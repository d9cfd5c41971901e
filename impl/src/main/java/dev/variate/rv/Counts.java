package dev.variate.rv;

import java.util.Arrays;

/** Whole counts as doubles. */
final class Counts {
  private Counts() {}

  static double[] widen(long[] counts) {
    return Arrays.stream(counts).asDoubleStream().toArray();
  }

  static double[] widen(int[] counts) {
    return Arrays.stream(counts).asDoubleStream().toArray();
  }
}
