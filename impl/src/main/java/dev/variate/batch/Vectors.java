package dev.variate.batch;

/** Arithmetic on a range of doubles, in loops short enough for the JIT to vectorize. */
final class Vectors {
  /** Sums this long are added in four lanes, and longer ones by halves, which bounds rounding. */
  private static final int RUN = 256;

  private Vectors() {}

  static void subtract(double[] values, double amount, int from, int to) {
    for (int i = from; i < to; i++) {
      values[i] -= amount;
    }
  }

  static void divide(double[] values, double divisor, int from, int to) {
    for (int i = from; i < to; i++) {
      values[i] /= divisor;
    }
  }

  static void divide(double[] a, double[] b, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] / b[i];
    }
  }

  static void standardize(double[] values, double shift, double divisor, int n) {
    for (int i = 0; i < n; i++) {
      values[i] = (values[i] - shift) / divisor;
    }
  }

  /** Returns 1 for a negative value and otherwise 0, where a branch would be mispredicted. */
  static int signBit(double x) {
    return (int) (Double.doubleToRawLongBits(x) >>> 63);
  }

  static double sum(double[] values, int from, int to) {
    if (to - from > RUN) {
      int middle = (from + to) >>> 1;
      return sum(values, from, middle) + sum(values, middle, to);
    }
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = from;
    for (; i < to - 3; i += 4) {
      a += values[i];
      b += values[i + 1];
      c += values[i + 2];
      d += values[i + 3];
    }
    for (; i < to; i++) {
      a += values[i];
    }
    return (a + b) + (c + d);
  }
}
