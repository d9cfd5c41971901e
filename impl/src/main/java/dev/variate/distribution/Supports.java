package dev.variate.distribution;

/** Tests points against a range without a branch, so that the JIT vectorizes it. */
final class Supports {
  private Supports() {}

  /**
   * Copies the first n points, with Infinity for each but NaN that is no whole number of the range.
   */
  static void orInfinity(double[] points, double first, double last, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      double x = points[i];
      double nearest = nearest(x, first, last);
      out[i] = nearest + penalty(x - nearest);
    }
  }

  /** Writes one score for the range's whole numbers, -Infinity for others, and NaN for NaN. */
  static void scoreAlike(double[] points, double first, double last, double score, double[] out) {
    for (int i = 0; i < points.length; i++) {
      double x = points[i];
      out[i] = score - penalty(x - nearest(x, first, last));
    }
  }

  /** Does the same for a range of real numbers. */
  static void scoreAlikeBetween(
      double[] points, double low, double high, double score, double[] out) {
    for (int i = 0; i < points.length; i++) {
      double x = points[i];
      out[i] = score - penalty(x - Math.max(low, Math.min(high, x)));
    }
  }

  private static double nearest(double x, double first, double last) {
    return Math.max(first, Math.min(last, Math.rint(x)));
  }

  /** Keeps 0 and NaN, and overflows for anything else. */
  private static double penalty(double distance) {
    return Math.abs(distance) * 0x1p1000 * 0x1p1000 * 0x1p1000;
  }
}
