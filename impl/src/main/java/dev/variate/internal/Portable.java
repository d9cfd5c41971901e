package dev.variate.internal;

/**
 * Logarithm and exponential from IEEE arithmetic alone, so that they give the same bits on every
 * JVM and CPU. The logarithm's reduction and coefficients are those of Sun's FDLIBM, and the
 * exponential follows Tang (1989). Each step is a small method of its own, because {@link Block}
 * runs the same steps as array loops.
 */
public final class Portable {
  /** Adding this rounds to an integer, and leaves that integer in the low bits of the sum. */
  static final double ROUNDER = 0x1.8p52;

  /** Past this size an exponential has overflowed or underflowed. */
  private static final double EXP_LIMIT = 750;

  /** The steps of the table from one power of two to the next. */
  private static final int STEPS = 256;

  /** Within this many steps of 1, a power of two is far from overflow and underflow. */
  private static final long ORDINARY_STEPS = 255_000;

  /** Shifts a number of steps so that its whole powers of two fall on a double's exponent. */
  private static final int STEP_SHIFT = 52 - Integer.numberOfTrailingZeros(STEPS);

  /** Taylor's 1/6, raised to stand in for the fifth power within a step. */
  private static final double SIXTH = 0.16666668;

  /** The bits of 2^(j / STEPS), less the shifted j that will be added with the exponent. */
  private static final long[] POWERS = new long[STEPS];

  // The high part ends in 21 zero bits, so its product with an exponent is exact.
  private static final double LN2_HIGH = 0x1.62e42feep-1;
  private static final double LN2_LOW = 0x1.a39ef35793c76p-33;
  private static final double LOG2_E = 0x1.71547652b82fep0;
  private static final long ROUNDER_BITS = 0x4338L << 48;
  private static final long SQRT_HALF_BITS = 0x3fe6a09e667f3bcdL;

  // In fixed point with 62 bits and a carry of 7 more, which rounds every entry correctly.
  static {
    long growth = 0x58d7d2d5e5f6b095L; // (2^(1 / STEPS) - 1) 2^71
    long power = 1L << 62;
    long carry = 0;
    for (int j = 0; j < STEPS; j++) {
      POWERS[j] = Double.doubleToRawLongBits(power * 0x1p-62) - ((long) j << STEP_SHIFT);
      carry = (carry & 127) + Math.multiplyHigh(power, growth);
      power += carry >> 7;
    }
  }

  private Portable() {}

  /** Returns ln x within 1 ulp. */
  public static double log(double x) {
    long bits = offsetBits(x);
    return isOrdinary(bits)
        ? log(mantissa(bits), exponent(bits))
        : log(rareMantissa(x), rareExponent(x));
  }

  /** Returns ln(m 2^k) for m within a factor of sqrt 2 of 1, from a series for atanh. */
  static double log(double m, double roundedK) {
    return log(m, roundedK, logSeries(m));
  }

  static double log(double m, double roundedK, double series) {
    double k = roundedK - ROUNDER;
    double f = m - 1;
    return k * LN2_HIGH - ((0.5 * f * f - (series + k * LN2_LOW)) - f);
  }

  /** Returns ln m less its first two Taylor terms. */
  static double logSeries(double m) {
    double f = m - 1;
    double s = f / (2 + f);
    double z = s * s;
    double w = z * z;
    // Three short chains finish sooner than Horner's one. C2 does not vectorize even and odd terms.
    double low = 0.5 * f * f + z * (0x1.5555555555593p-1 + z * 0x1.999999997fa04p-2);
    double middle = 0x1.2492494229359p-2 + z * 0x1.c71c51d8e78afp-3;
    double high = 0x1.7466496cb03dep-3 + z * (0x1.39a09d078c69fp-3 + z * 0x1.2f112df3e5244p-3);
    return s * (low + z * w * (middle + w * high));
  }

  /** Returns the bits of x, moved so that the exponent's field turns over at sqrt 2, not at 2. */
  static long offsetBits(double x) {
    return Double.doubleToRawLongBits(x) + ((1023L << 52) - SQRT_HALF_BITS);
  }

  /** Tells whether x is positive, and clear of both the subnormals and infinity. */
  static boolean isOrdinary(long offsetBits) {
    int field = (int) (offsetBits >>> 52);
    return field > 1 && field < 2047;
  }

  /** Returns ROUNDER + k for x = m 2^k, which costs less than converting k. */
  static double exponent(long offsetBits) {
    return Double.longBitsToDouble((offsetBits >>> 52) + (ROUNDER_BITS - 1023));
  }

  static double mantissa(long offsetBits) {
    return Double.longBitsToDouble((offsetBits & ((1L << 52) - 1)) + SQRT_HALF_BITS);
  }

  /** Zero, infinity and NaN pass through the formula as an exponent that is not finite. */
  static double rareExponent(double x) {
    long bits = offsetBits(x * inward(x));
    return isOrdinary(bits) ? exponent(bits) - Math.getExponent(inward(x)) : StrictMath.log(x);
  }

  static double rareMantissa(double x) {
    long bits = offsetBits(x * inward(x));
    return isOrdinary(bits) ? mantissa(bits) : 1;
  }

  /** Returns a power of two that makes ordinary any x that is positive and finite. */
  private static double inward(double x) {
    return x < 1 ? 0x1p54 : 0.5;
  }

  /** Returns ln(1 + x) within 2 ulp. */
  public static double log1p(double x) {
    double sum = 1 + x;
    // The second term puts back what rounding the sum lost.
    return isOrdinary(offsetBits(sum)) ? log(sum) + (x - (sum - 1)) / sum : log(sum);
  }

  /** Returns e^x within 1.1 ulp, as a power of two from a table times a short series. */
  public static double exp(double x) {
    long steps = Double.doubleToRawLongBits(roundedSteps(x));
    return hasOrdinaryPower(steps) ? exp(x, power(steps)) : rareExp(x, steps);
  }

  static double exp(double x, double power) {
    return power + power * expSeries(x);
  }

  /** Returns e^r - 1, for the r that is left of x after its nearest step. */
  private static double expSeries(double x) {
    double k = roundedSteps(x) - ROUNDER;
    double r = x - k * (LN2_HIGH / STEPS) - k * (LN2_LOW / STEPS);
    return r + r * r * (0.5 + r * (SIXTH + r * (1.0 / 24)));
  }

  /** Scales twice, since the power of two may itself lie outside the doubles. */
  private static double rareExp(double x, long steps) {
    if (x < 0) {
      return x < -EXP_LIMIT ? 0 : exp(x, power(steps + 100 * STEPS)) * 0x1p-100;
    }
    return x > EXP_LIMIT ? Double.POSITIVE_INFINITY : exp(x, power(steps - 100 * STEPS)) * 0x1p100;
  }

  /** Returns ROUNDER + k, for the integer k nearest to STEPS x / ln 2. */
  static double roundedSteps(double x) {
    return x * (LOG2_E * STEPS) + ROUNDER;
  }

  /** Takes the bits of {@link #roundedSteps}. Overflow makes one comparison test both ends. */
  static boolean hasOrdinaryPower(long steps) {
    return steps + (Long.MAX_VALUE - ROUNDER_BITS - ORDINARY_STEPS)
        >= Long.MAX_VALUE - 2 * ORDINARY_STEPS;
  }

  /** Returns 2^(k / STEPS), for a k in the low bits. */
  static double power(long steps) {
    return Double.longBitsToDouble(POWERS[(int) steps & (STEPS - 1)] + (steps << STEP_SHIFT));
  }
}
