package dev.variate.random;

/** Uniforms from a generator's words. */
final class Words {
  private Words() {}

  /** Joins the top 27 bits of one word and the top 26 of the next. */
  static double uniform(int first, int second) {
    return ((long) (first >>> 5) << 26 | second >>> 6) * 0x1p-53;
  }

  static double uniform(long word) {
    return (word >>> 11) * 0x1p-53;
  }

  static float floatUniform(int word) {
    return (word >>> 8) * 0x1p-24f;
  }

  static long join(int high, int low) {
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }
}
