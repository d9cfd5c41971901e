package dev.variate.compat;

import dev.variate.UniformSource;
import dev.variate.support.Guards;

/** NumPy's masked rejection: keep the bits that the greatest value needs, and retry above it. */
final class Masked {
  private Masked() {}

  /** Returns an integer in [0, n), and draws nothing for n = 1. */
  static long below(UniformSource rng, long n) {
    Guards.bound(n);
    if (n == 1) {
      return 0;
    }
    long mask = -1L >>> Long.numberOfLeadingZeros(n - 1);
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      long value = (n <= 1L << 32 ? rng.bits32() : rng.bits64()) & mask;
      if (value < n) {
        return value;
      }
    }
  }

  /**
   * Swaps each index i, from the last down, with {@code below(i + 1)}. A rejected word swaps i with
   * itself, since a branch on it would often be mispredicted.
   */
  static void shuffle(UniformSource rng, int[] items) {
    for (int i = items.length - 1; i > 0; ) {
      int mask = -1 >>> Integer.numberOfLeadingZeros(i);
      while (i > mask >>> 1) {
        int excess = (rng.bits32() & mask) - i;
        int accepted = (excess - 1) >> 31;
        swap(items, i, i + (excess & accepted));
        i += accepted;
      }
    }
  }

  static void swap(int[] items, int i, int j) {
    int moved = items[i];
    items[i] = items[j];
    items[j] = moved;
  }
}
