package dev.variate.internal;

/** Uniforms from a generator's words. */
public final class Words {
  private Words() {}

  /** Joins the top 27 bits of one word and the top 26 of the next. */
  public static double uniform(int first, int second) {
    return (first >>> 5) * 0x1p-27 + (second >>> 6) * 0x1p-53;
  }

  /**
   * Returns the top 53 bits, as two ints: on JDK 17 each conversion of a long waits for the last.
   */
  public static double uniform(long word) {
    return (int) (word >>> 33) * 0x1p-31 + ((int) (word >>> 11) & 0x3FFFFF) * 0x1p-53;
  }

  /** Returns the same value in fewer instructions, which wins in a loop short enough to unroll. */
  public static double uniformInBulk(long word) {
    return (word >>> 11) * 0x1p-53;
  }

  /** Returns the top 24 bits. */
  public static float floatUniform(int word) {
    return (word >>> 8) * 0x1p-24f;
  }

  /**
   * Tells whether to keep the high half of a 32-bit word times n, as an integer below n (Lemire
   * 2019). The threshold is below n, so its division is seldom needed.
   */
  public static boolean isUnbiased(long product, long n) {
    long fraction = product & 0xFFFF_FFFFL;
    return fraction >= n || fraction >= (1L << 32) % n;
  }

  /** Returns the long with these halves. */
  public static long join(int high, int low) {
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }
}
