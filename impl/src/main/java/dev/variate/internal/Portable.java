package dev.variate.internal;

/**
 * Logarithm and exponential from IEEE arithmetic alone, so that they give the same bits on every
 * JVM and CPU. The reductions and minimax coefficients are those of Sun's FDLIBM. Each step is a
 * small method of its own, because {@link Block} runs the same steps as array loops.
 */
public final class Portable {
  /** Adding this rounds to an integer, and leaves that integer in the low bits of the sum. */
  static final double ROUNDER = 0x1.8p52;

  /** Past this size an exponential has overflowed or underflowed. */
  static final double EXP_LIMIT = 750;

  // The high part ends in 21 zero bits, so its product with an exponent is exact.
  private static final double LN2_HIGH = 0x1.62e42feep-1;
  private static final double LN2_LOW = 0x1.a39ef35793c76p-33;
  private static final double LOG2_E = 0x1.71547652b82fep0;
  private static final long ROUNDER_BITS = 0x4338L << 48;
  private static final long SQRT_HALF_BITS = 0x3fe6a09e667f3bcdL;

  private Portable() {}

  /** Returns ln x within 1 ulp. */
  public static double log(double x) {
    return isOrdinary(x) ? log(mantissa(x), exponent(x)) : log(rareMantissa(x), rareExponent(x));
  }

  /** Returns ln(m 2^k) for m within a factor of sqrt 2 of 1, from a series for atanh. */
  static double log(double m, double k) {
    double f = m - 1;
    double s = f / (2 + f);
    double halfSquare = 0.5 * f * f;
    return k * LN2_HIGH
        - ((halfSquare - (s * (halfSquare + atanhSeries(s * s)) + k * LN2_LOW)) - f);
  }

  /** Horner's form is the one that C2 vectorizes; splitting it into even and odd terms is not. */
  private static double atanhSeries(double z) {
    double high = 0x1.7466496cb03dep-3 + z * (0x1.39a09d078c69fp-3 + z * 0x1.2f112df3e5244p-3);
    return z
        * (0x1.5555555555593p-1
            + z
                * (0x1.999999997fa04p-2
                    + z * (0x1.2492494229359p-2 + z * (0x1.c71c51d8e78afp-3 + z * high))));
  }

  /** Tells whether x is positive, finite and not subnormal. */
  static boolean isOrdinary(double x) {
    return Double.doubleToRawLongBits(x) + (1L << 52) >= 2L << 52;
  }

  /** Adds the exponent into the low bits of ROUNDER, since a conversion would not vectorize. */
  static double exponent(double x) {
    long biased = (Double.doubleToRawLongBits(x) + ((1024L << 52) - SQRT_HALF_BITS)) >>> 52;
    return Double.longBitsToDouble(ROUNDER_BITS | biased) - (ROUNDER + 1024);
  }

  static double mantissa(double x) {
    long bits = Double.doubleToRawLongBits(x);
    return Double.longBitsToDouble(bits - ((bits - SQRT_HALF_BITS) & (-1L << 52)));
  }

  /** Zero, infinity and NaN pass through the formula as an exponent that is not finite. */
  static double rareExponent(double x) {
    return isOrdinary(x * 0x1p54) ? exponent(x * 0x1p54) - 54 : StrictMath.log(x);
  }

  static double rareMantissa(double x) {
    return isOrdinary(x * 0x1p54) ? mantissa(x * 0x1p54) : 1;
  }

  /** Returns ln(1 + x) within 2 ulp. */
  public static double log1p(double x) {
    double sum = 1 + x;
    // The second term puts back what rounding the sum lost.
    return isOrdinary(sum) ? log(sum) + (x - (sum - 1)) / sum : log(sum);
  }

  /** Returns e^x within 1 ulp. */
  public static double exp(double x) {
    double bounded = x > EXP_LIMIT ? EXP_LIMIT : x < -EXP_LIMIT ? -EXP_LIMIT : x;
    double rounded = roundedLog2(bounded);
    return timesPowerOfTwo(expOfRemainder(bounded, rounded), rounded);
  }

  /** Returns ROUNDER + k, for the integer k nearest x / ln 2. */
  static double roundedLog2(double x) {
    return x * LOG2_E + ROUNDER;
  }

  /** Returns e^(x - k ln 2), from a series for r coth(r / 2). */
  static double expOfRemainder(double x, double rounded) {
    double k = rounded - ROUNDER;
    double high = x - k * LN2_HIGH;
    double low = k * LN2_LOW;
    double r = high - low;
    double c = r - cothSeries(r * r);
    return 1 - ((low - r * c / (2 - c)) - high);
  }

  private static double cothSeries(double z) {
    return z
        * (0x1.555555555553ep-3
            + z
                * (-0x1.6c16c16bebd93p-9
                    + z
                        * (0x1.1566aaf25de2cp-14
                            + z * (-0x1.bbd41c5d26bf1p-20 + z * 0x1.6376972bea4dp-25))));
  }

  /** Multiplies by 2^k in two steps, since 2^k itself may lie outside the doubles. */
  static double timesPowerOfTwo(double x, double rounded) {
    int k = (int) Double.doubleToRawLongBits(rounded);
    return x * powerOfTwo(k >> 1) * powerOfTwo(k - (k >> 1));
  }

  private static double powerOfTwo(int k) {
    return Double.longBitsToDouble((long) (k + Double.MAX_EXPONENT) << 52);
  }
}
