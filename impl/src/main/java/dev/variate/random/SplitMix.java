package dev.variate.random;

/** SplitMix64's hash (Steele, Lea and Flood 2014), from which seeds are derived. */
final class SplitMix {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private SplitMix() {}

  /** Returns output number {@code index}, counted from 1, of the SplitMix64 with this seed. */
  static long output(long seed, long index) {
    return mix(seed + index * GOLDEN_GAMMA);
  }

  /** Returns the output function, a bijection that maps 0 to 0. */
  static long mix(long word) {
    long z = (word ^ (word >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
