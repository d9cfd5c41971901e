package dev.variate.internal;

/** Uniforms from a generator's words. */
public final class Words {
  private Words() {}

  /** Joins the top 27 bits of one word and the top 26 of the next. */
  public static double uniform(int first, int second) {
    return (first >>> 5) * 0x1p-27 + (second >>> 6) * 0x1p-53;
  }

  /** Returns the top 53 bits. */
  public static double uniform(long word) {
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
