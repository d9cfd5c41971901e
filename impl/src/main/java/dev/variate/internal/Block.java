package dev.variate.internal;

/**
 * {@link Portable}'s functions over a block of values, with the same bits. C2 vectorizes a loop
 * only if it is short, has no branch or bit cast and indexes every array alike, which is why the
 * work is cut into passes over scratch arrays that start at 0. The passes that need bits do nothing
 * else, so that they run on the integer units alone.
 */
public final class Block {
  /** The most values in a block: long enough to amortize its loops, short enough to stay cached. */
  public static final int SIZE = 512;

  /**
   * The length for scratch that is kept. With its header such an array fills whole cache lines but
   * not whole pages, so neighbours tend to align alike without sharing their low address bits.
   */
  public static final int PADDED = SIZE + 62;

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
    split(x, x, work, n);
    for (int i = 0; i < n; i++) {
      x[i] = Portable.log(x[i], work[i]);
    }
  }

  /** Writes the same logarithms to out. With more scratch, each pass has a shorter chain. */
  public static void log(double[] x, double[] work, double[] series, double[] out, int n) {
    split(x, out, work, n);
    logSeries(out, series, n);
    logOfSeries(out, work, series, n);
  }

  /**
   * Does the same for less, if no x is negative or NaN. A result beyond 707 in size says only that
   * the logarithm is too.
   */
  public static void logOfOrdinary(
      double[] x, double[] work, double[] series, double[] out, int n) {
    splitOrdinary(x, out, work, n);
    logSeries(out, series, n);
    logOfSeries(out, work, series, n);
  }

  static void splitOrdinary(double[] x, double[] mantissas, double[] exponents, int n) {
    for (int i = 0; i < n; i++) {
      long bits = Portable.offsetBits(x[i]);
      mantissas[i] = Portable.mantissa(bits);
      exponents[i] = Portable.exponent(bits);
    }
  }

  private static void split(double[] x, double[] mantissas, double[] exponents, int n) {
    for (int i = 0; i < n; i++) {
      long bits = Portable.offsetBits(x[i]);
      if (Portable.isOrdinary(bits)) {
        exponents[i] = Portable.exponent(bits);
        mantissas[i] = Portable.mantissa(bits);
      } else {
        exponents[i] = Portable.rareExponent(x[i]);
        mantissas[i] = Portable.rareMantissa(x[i]);
      }
    }
  }

  static void logSeries(double[] mantissas, double[] series, int n) {
    for (int i = 0; i < n; i++) {
      series[i] = Portable.logSeries(mantissas[i]);
    }
  }

  private static void logOfSeries(double[] mantissas, double[] exponents, double[] series, int n) {
    for (int i = 0; i < n; i++) {
      mantissas[i] = Portable.log(mantissas[i], exponents[i], series[i]);
    }
  }

  /** Replaces the first n values with their exponentials. */
  public void exp(int n) {
    exp(values, work, n);
  }

  /** Replaces the first n elements of x with their exponentials, overwriting {@code work}. */
  public static void exp(double[] x, double[] work, int n) {
    for (int from = 0, to; from < n; from = to) {
      to = from + Math.min(SIZE, n - from);
      roundToSteps(x, work, from, to);
      lookUpPowers(x, work, from, to);
      expOfPowers(x, work, from, to);
    }
  }

  private static void roundToSteps(double[] x, double[] steps, int from, int to) {
    for (int i = from; i < to; i++) {
      steps[i] = Portable.roundedSteps(x[i]);
    }
  }

  private static void lookUpPowers(double[] x, double[] steps, int from, int to) {
    for (int i = from; i < to; i++) {
      long bits = Double.doubleToRawLongBits(steps[i]);
      if (Portable.hasOrdinaryPower(bits)) {
        steps[i] = Portable.power(bits);
      } else {
        steps[i] = Portable.exp(x[i]);
        x[i] = 0x1p-100; // leaves that result as it is, where 0 would turn Infinity into NaN
      }
    }
  }

  private static void expOfPowers(double[] x, double[] powers, int from, int to) {
    for (int i = from; i < to; i++) {
      x[i] = Portable.exp(x[i], powers[i]);
    }
  }

  /** Replaces each element of the range with {@code shift + scale * x}. */
  public static void scale(double shift, double scale, double[] x, int from, int to) {
    for (int i = from; i < to; i++) {
      x[i] = shift + scale * x[i];
    }
  }
}
