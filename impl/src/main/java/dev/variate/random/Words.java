package dev.variate.random;

import dev.variate.UniformSource;
import dev.variate.support.Guards;

/** Uniforms from a generator's words. */
final class Words {
  private Words() {}

  /** Joins the top 27 bits of one word and the top 26 of the next. */
  static double uniform(int first, int second) {
    return (first >>> 5) * 0x1p-27 + (second >>> 6) * 0x1p-53;
  }

  /**
   * Returns the top 53 bits, as two ints: on JDK 17 each conversion of a long waits for the last.
   */
  static double uniform(long word) {
    return (int) (word >>> 33) * 0x1p-31 + ((int) (word >>> 11) & 0x3FFFFF) * 0x1p-53;
  }

  /** Returns the same value in fewer instructions, which wins in a loop that does nothing else. */
  static double uniformInBulk(long word) {
    return (word >>> 11) * 0x1p-53;
  }

  static double uniform(UniformSource rng) {
    return rng instanceof Sfc64 fast ? fast.uniform() : Guards.unit(rng.uniform());
  }

  static float floatUniform(int word) {
    return (word >>> 8) * 0x1p-24f;
  }

  static long join(int high, int low) {
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }
}
