package dev.variate.distribution;

/**
 * Tests points against a range of whole numbers without a branch, so that the JIT vectorizes it.
 */
final class WholePoints {
  private WholePoints() {}

  /** Copies the first n points, with Infinity for each that is outside the range. NaN stays NaN. */
  static void orInfinity(double[] points, double first, double last, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      double x = points[i];
      double nearest = nearest(x, first, last);
      out[i] = nearest + penalty(x - nearest);
    }
  }

  /** Writes one score for the points in the range, -Infinity for the others, and NaN for NaN. */
  static void scoreAlike(double[] points, double first, double last, double score, double[] out) {
    for (int i = 0; i < points.length; i++) {
      double x = points[i];
      out[i] = score - penalty(x - nearest(x, first, last));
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
