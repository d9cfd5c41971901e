package dev.variate.batch;

import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import dev.variate.random.kernel.Draws;

/**
 * Dropout masks (Srivastava and others 2014). Each element is dropped with a chance of exactly p,
 * which lies in [0, 1]. Masks of every type drop the same elements, and a shorter mask is a prefix
 * of a longer one. Elements draw 64 at a time, from about 7 words of 64 bits.
 */
public final class Dropout {
  private static final String P = "Dropout.mask: p";

  private Dropout() {}

  /** Writes 0 with probability p, and otherwise 1 / (1 - p), which keeps the mean at 1. */
  public static void mask(UniformSource rng, double p, float[] out) {
    int scale = Float.floatToRawIntBits((float) scale(p));
    for (int i = 0; i < out.length; ) {
      long kept = nextKept(rng, p);
      for (int end = groupEnd(i, out.length); i < end; i++, kept <<= 1) {
        out[i] = Float.intBitsToFloat(scale & (int) (kept >> 63));
      }
    }
  }

  /** Does {@link #mask(UniformSource, double, float[])} for doubles. */
  public static void mask(UniformSource rng, double p, double[] out) {
    long scale = Double.doubleToRawLongBits(scale(p));
    for (int i = 0; i < out.length; ) {
      long kept = nextKept(rng, p);
      for (int end = groupEnd(i, out.length); i < end; i++, kept <<= 1) {
        out[i] = Double.longBitsToDouble(scale & (kept >> 63));
      }
    }
  }

  /** Writes false with probability p, and true for each element that is kept. */
  public static void mask(UniformSource rng, double p, boolean[] out) {
    Checks.probability(P, p);
    for (int i = 0; i < out.length; ) {
      long kept = nextKept(rng, p);
      for (int end = groupEnd(i, out.length); i < end; i++, kept <<= 1) {
        out[i] = (int) (kept >>> 63) != 0;
      }
    }
  }

  private static double scale(double p) {
    return 1 / (1 - Checks.probability(P, p));
  }

  private static int groupEnd(int start, int length) {
    return start + Math.min(Long.SIZE, length - start);
  }

  /**
   * Compares 64 uniforms with p, and returns a set bit for each that is not below it. A word gives
   * each uniform its next binary digit, until all have parted from p or p has no digits left.
   */
  private static long nextKept(UniformSource rng, double p) {
    if (p == 1) {
      return 0;
    }
    long kept = -1;
    long tied = -1;
    for (double rest = p; rest > 0 && tied != 0; ) {
      long digits = Draws.bits64(rng);
      rest *= 2;
      if (rest >= 1) {
        rest -= 1;
        kept &= digits | ~tied;
        tied &= digits;
      } else {
        tied &= ~digits;
      }
    }
    return kept;
  }
}
