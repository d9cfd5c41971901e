package dev.variate.rv;

import java.util.Arrays;
import java.util.function.IntFunction;

/** Ascending values, each with a weight. */
final class Atoms {
  private static final Atoms NONE = new Atoms(new double[0], new double[0]);

  final double[] values;
  final double[] weights;

  Atoms(double[] values, double[] weights) {
    this.values = values;
    this.weights = weights;
  }

  /** Sorts the values, and adds up the weights of equal ones. */
  static Atoms collect(double[] values, double[] weights) {
    for (int i = 1; i < values.length; i++) {
      if (values[i] < values[i - 1]) {
        return union(
            values.length,
            k -> new Atoms(new double[] {values[k]}, new double[] {weights[k]}),
            values.length);
      }
    }
    return merge(new Atoms(values, weights), NONE, values.length);
  }

  /**
   * Merges parts by halves, so that memory follows the distinct values and not all the parts hold.
   *
   * @param limit the most distinct values to accept
   */
  static Atoms union(int parts, IntFunction<Atoms> part, int limit) {
    return parts == 1 ? merge(part.apply(0), NONE, limit) : union(0, parts, part, limit);
  }

  private static Atoms union(int from, int to, IntFunction<Atoms> part, int limit) {
    if (to - from == 1) {
      return part.apply(from);
    }
    int middle = (from + to) >>> 1;
    return merge(union(from, middle, part, limit), union(middle, to, part, limit), limit);
  }

  /** Returns these atoms moved by a constant, with their weights multiplied by a factor. */
  Atoms shifted(double shift, double factor) {
    Atoms moved = new Atoms(new double[values.length], new double[values.length]);
    for (int i = 0; i < values.length; i++) {
      moved.values[i] = values[i] + shift;
      moved.weights[i] = weights[i] * factor;
    }
    return moved;
  }

  /** Returns a value's index among ascending values, or as {@code Arrays.binarySearch} does. */
  static int find(double[] values, double x) {
    return Arrays.binarySearch(values, x + 0.0);
  }

  private static Atoms merge(Atoms a, Atoms b, int limit) {
    int capacity = Math.min(a.values.length + b.values.length, limit);
    double[] values = new double[capacity];
    double[] weights = new double[capacity];
    int n = 0;
    for (int i = 0, j = 0; i < a.values.length || j < b.values.length; ) {
      boolean fromA = j == b.values.length || (i < a.values.length && a.values[i] <= b.values[j]);
      double value = fromA ? a.values[i] : b.values[j];
      if (n == 0 || value != values[n - 1]) {
        if (n == limit) {
          throw new IllegalArgumentException(
              "ProbabilityTable: a sum must have at most " + limit + " distinct values, had more");
        }
        values[n++] = value + 0.0; // -0.0 and 0.0 are one value
      }
      weights[n - 1] += fromA ? a.weights[i++] : b.weights[j++];
    }
    return n == capacity
        ? new Atoms(values, weights)
        : new Atoms(Arrays.copyOf(values, n), Arrays.copyOf(weights, n));
  }
}
