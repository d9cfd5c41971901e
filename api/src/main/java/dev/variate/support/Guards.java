package dev.variate.support;

/** Checks on ranges, counts and the behaviour of a source. */
public final class Guards {
  /** A loop that accepts one try in ten fails this often in a row with a chance below 1e-450. */
  private static final int MAX_REJECTIONS = 10_000;

  private Guards() {}

  /** Refuses a range that does not lie within an array of the given length. */
  public static void range(int length, int from, int to) {
    if (from < 0 || from > to || to > length) {
      throw new IllegalArgumentException(
          "range must satisfy 0 <= from <= to <= " + length + ", was from " + from + " to " + to);
    }
  }

  /** Returns how many points a flat batch holds, refusing one that ends within a point. */
  public static int wholePoints(int length, int dimension) {
    if (length % dimension != 0) {
      throw new IllegalArgumentException(
          "a batch's length must be a multiple of the dimension " + dimension + ", was " + length);
    }
    return length / dimension;
  }

  /** Returns a number of values to draw, refusing a negative one. */
  public static int count(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("n must not be negative, was " + n);
    }
    return n;
  }

  /** Refuses an exclusive bound that no non-negative integer lies below. */
  public static void bound(long n) {
    if (n <= 0) {
      throw new IllegalArgumentException("below: n must be positive, was " + n);
    }
  }

  /** Refuses a mean and sd that cannot scale a standard normal. An sd of 0 gives the mean. */
  public static void scaling(double mean, double sd) {
    if (!Double.isFinite(mean)) {
      throw new IllegalArgumentException("NormalSampler: mean must be finite, was " + mean);
    }
    if (!(sd >= 0 && sd <= Double.MAX_VALUE)) {
      throw new IllegalArgumentException(
          "NormalSampler: sd must be non-negative and finite, was " + sd);
    }
  }

  /** Returns what a source gave as a uniform, refusing a value outside [0, 1). */
  public static double unit(double u) {
    if (!(u >= 0 && u < 1)) {
      throw new IllegalStateException("the source must return values in [0, 1), returned " + u);
    }
    return u;
  }

  /**
   * Counts one more rejection, as in {@code for (int n = 0; ; n = Guards.retry(n))}, and ends a
   * loop that a stuck source would keep going for ever.
   */
  public static int retry(int rejections) {
    if (rejections >= MAX_REJECTIONS) {
      throw new IllegalStateException(
          "the source is not random: " + MAX_REJECTIONS + " draws in a row were rejected");
    }
    return rejections + 1;
  }
}
