package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.NormalZiggurat;
import dev.variate.internal.Portable;
import dev.variate.random.Sfc64;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;

/**
 * The rejection step of Marsaglia and Tsang (2000, "A simple method for generating gamma
 * variables"). A try is centre (1 + t)^3, for a normal t whose sd is the spread. It is rejected if
 * a uniform u is below 1 - exp(-h), where h is 3 centre times the integral of s^3 / (1 + s) from 0
 * to t.
 *
 * <p>The first 8 bits of u come from the normal's word and nearly always decide, so most draws take
 * one word. The two bounds on h replace the paper's squeeze, and tighten as the shape grows.
 */
final class CubedNormal {
  private CubedNormal() {}

  /** Returns the centre for a shape of at least 1. */
  static double centre(double shape) {
    return shape - 1.0 / 3;
  }

  static double spread(double centre) {
    return 1 / (3 * Math.sqrt(centre));
  }

  static double sample(UniformSource rng, double centre, double spread) {
    long word = Draws.bits64(rng);
    double t = spread * NormalZiggurat.common(word);
    return isSurelyKept(centre, t, word) ? cube(centre, t) : finish(rng, centre, spread, word);
  }

  /**
   * Writes draws times the scale, through the first that one word does not settle, and returns the
   * next index. Leaving the loop for that one keeps calls, and so spills, out of it.
   */
  static int run(
      Sfc64 rng, double centre, double spread, double scale, double[] out, int from, int to) {
    Sfc64 local = rng.copy();
    long word = 0;
    int i = from;
    for (; i < to; i++) {
      word = local.bits64();
      double t = spread * NormalZiggurat.common(word);
      if (!isSurelyKept(centre, t, word)) {
        break;
      }
      out[i] = cube(centre, t) * scale;
    }
    rng.moveTo(local);
    if (i < to) {
      out[i++] = finish(rng, centre, spread, word) * scale;
    }
    return i;
  }

  /** Fills a range with draws of shapes that take turns. */
  static void fill(
      UniformSource rng, double[] centres, double[] spreads, double[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      for (int i = from; i < to; ) {
        i = run(fast, centres, spreads, (i - from) % centres.length, out, i, to);
      }
    } else {
      for (int i = from, k = 0; i < to; i++, k = k + 1 == centres.length ? 0 : k + 1) {
        out[i] = sample(rng, centres[k], spreads[k]);
      }
    }
  }

  /** Runs with shapes that take turns, starting with the one at index {@code first}. */
  private static int run(
      Sfc64 rng, double[] centres, double[] spreads, int first, double[] out, int from, int to) {
    Sfc64 local = rng.copy();
    long word = 0;
    int i = from;
    int k = first;
    for (; i < to; i++, k = k + 1 == centres.length ? 0 : k + 1) {
      word = local.bits64();
      double t = spreads[k] * NormalZiggurat.common(word);
      if (!isSurelyKept(centres[k], t, word)) {
        break;
      }
      out[i] = cube(centres[k], t);
    }
    rng.moveTo(local);
    if (i < to) {
      out[i++] = finish(rng, centres[k], spreads[k], word);
    }
    return i;
  }

  /** Goes on from a word that was not surely kept. */
  static double finish(UniformSource rng, double centre, double spread, long unsettled) {
    long word = unsettled;
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double t = spread * NormalZiggurat.sample(word, rng);
      if (isKept(centre, t, (leadingBits(word) + Draws.uniform(rng)) / 256)) {
        return cube(centre, t);
      }
      word = Draws.bits64(rng);
      t = spread * NormalZiggurat.common(word);
      if (isSurelyKept(centre, t, word)) {
        return cube(centre, t);
      }
    }
  }

  static double cube(double centre, double t) {
    double root = 1 + t;
    return centre * root * (root * root);
  }

  /** Returns the first 8 bits of u: the normal's last, which move it by less than 1e-12. */
  private static int leadingBits(long word) {
    return (int) word >>> 12 & 0xFF;
  }

  /**
   * Bounds h from above by the chord of 1 / (1 + s). The test fails for the NaN of a rare slot, and
   * for t in [-5, -1], below which no other slot reaches.
   */
  static boolean isSurelyKept(double centre, double t, long word) {
    double square = t * t;
    return leadingBits(word) * (1 + t) > 256 * 0.15 * centre * (5 + t) * (square * square);
  }

  /** Jensen's inequality, h &ge; quartic / (1 + 0.8 t), spares most rejections the logarithms. */
  private static boolean isKept(double centre, double t, double u) {
    double square = t * t;
    double quartic = 0.75 * centre * (square * square);
    return u * (1 + 0.8 * t + quartic) >= quartic
        && t > -1
        && Portable.log(1 - u) <= 3 * centre * (Portable.log1p(t) - t * (1 - t * (0.5 - t / 3)));
  }
}
