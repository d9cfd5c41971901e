package dev.variate;

import dev.variate.support.Guards;

/** Unbiased integers below a bound, by rejecting the incomplete run of residues (O'Neill 2014). */
final class Bounded {
  private Bounded() {}

  static long fromWords(UniformSource rng, long n) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      long word = Integer.toUnsignedLong(rng.bits32());
      // The threshold is below n, so its division is seldom needed.
      if (word >= n || word >= (1L << 32) % n) {
        return word % n;
      }
    }
  }

  static long fromLongs(UniformSource rng, long n) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      long bits = rng.bits64();
      if (bits < 0 || bits >= n || bits >= Long.remainderUnsigned(-n, n)) {
        return Long.remainderUnsigned(bits, n);
      }
    }
  }
}
