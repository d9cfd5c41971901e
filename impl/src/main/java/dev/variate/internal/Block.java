package dev.variate.internal;

/**
 * {@link Portable}'s functions over a block of values, with the same bits. C2 vectorizes a loop
 * only if it is short, has no branch or bit cast and indexes every array alike, which is why the
 * work is cut into passes over scratch arrays that start at 0.
 */
public final class Block {
  /** The most values in a block: long enough to amortize its loops, short enough to stay cached. */
  public static final int SIZE = 512;

  /** The arguments, and after a call its results. */
  public final double[] values;

  private final double[] work;

  /** Creates scratch for a job of the given length, or for its blocks if it is longer than one. */
  public Block(int length) {
    values = new double[Math.min(length, SIZE)];
    work = new double[values.length];
  }

  /** Replaces the first n values with their logarithms. */
  public void log(int n) {
    log(values, work, n);
  }

  /** Replaces the first n elements of x with their logarithms, overwriting {@code work}. */
  public static void log(double[] x, double[] work, int n) {
    for (int i = 0; i < n; i++) {
      double value = x[i];
      if (Portable.isOrdinary(value)) {
        work[i] = Portable.exponent(value);
        x[i] = Portable.mantissa(value);
      } else {
        work[i] = Portable.rareExponent(value);
        x[i] = Portable.rareMantissa(value);
      }
    }
    logOfParts(x, work, n);
  }

  static void logOfParts(double[] mantissas, double[] exponents, int n) {
    for (int i = 0; i < n; i++) {
      mantissas[i] = Portable.log(mantissas[i], exponents[i]);
    }
  }

  /** Replaces the first n values with their exponentials. */
  public void exp(int n) {
    exp(values, work, n);
  }

  /** Replaces the first n elements of x with their exponentials, overwriting {@code work}. */
  public static void exp(double[] x, double[] work, int n) {
    exp(x, work, x, n);
  }

  /** Writes the exponentials of the first n elements of x. The output may be x or {@code work}. */
  public static void exp(double[] x, double[] work, double[] out, int n) {
    for (int from = 0, to; from < n; from = to) {
      to = from + Math.min(SIZE, n - from);
      expSeries(x, work, from, to);
      expOfSeries(x, work, out, from, to);
    }
  }

  private static void expSeries(double[] x, double[] series, int from, int to) {
    for (int i = from; i < to; i++) {
      series[i] = Portable.expSeries(x[i]);
    }
  }

  private static void expOfSeries(double[] x, double[] series, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Portable.exp(x[i], series[i]);
    }
  }

  /** Replaces each element of the range with {@code shift + scale * x}. */
  public static void scale(double shift, double scale, double[] x, int from, int to) {
    for (int i = from; i < to; i++) {
      x[i] = shift + scale * x[i];
    }
  }
}
