package dev.variate.random.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.ExponentialZiggurat;
import dev.variate.internal.NormalZiggurat;
import dev.variate.random.Sfc64;
import dev.variate.support.Guards;
import dev.variate.support.LongSource;

/**
 * The single draws that samplers are built from. The JIT stops inlining a call once it has seen
 * three kinds of source, so {@link Sfc64} is given a call of its own.
 */
public final class Draws {
  /**
   * Far below the spacing of ziggurat draws. Added to one, it makes a logarithm or ratio finite.
   */
  public static final double OFF_ZERO = 0x1p-64;

  private Draws() {}

  /** Returns the source's next uniform, refusing one outside [0, 1). */
  public static double uniform(UniformSource rng) {
    return rng instanceof Sfc64 fast ? fast.uniform() : Guards.unit(rng.uniform());
  }

  /** Returns the source's next 64 bits. */
  public static long bits64(UniformSource rng) {
    if (rng instanceof Sfc64 fast) {
      return fast.bits64();
    }
    return rng instanceof LongSource longs ? longs.bits64() : rng.bits64();
  }

  /** Returns a standard normal by the ziggurat, whatever the source's own method. */
  public static double normal(UniformSource rng) {
    return NormalZiggurat.sample(bits64(rng), rng);
  }

  /** Returns an exponential of mean 1 by the ziggurat. */
  public static double exponential(UniformSource rng) {
    long word = bits64(rng);
    return ExponentialZiggurat.isCommon(word)
        ? ExponentialZiggurat.common(word)
        : ExponentialZiggurat.rare(rng);
  }

  /** Fills a range with exponentials of this mean. */
  public static void fillExponential(
      UniformSource rng, double mean, double[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      int i = commonExponentials(fast, mean, out, from, to);
      while (i < to) {
        out[i] = mean * ExponentialZiggurat.rare(fast);
        i = commonExponentials(fast, mean, out, i + 1, to);
      }
    } else {
      for (int i = from; i < to; i++) {
        out[i] = mean * exponential(rng);
      }
    }
  }

  /** Writes the common case up to the first rare one, and returns that index or {@code to}. */
  private static int commonExponentials(Sfc64 rng, double mean, double[] out, int from, int to) {
    Sfc64 local = rng.copy();
    int i = from;
    for (; i < to; i++) {
      long word = local.bits64();
      if (!ExponentialZiggurat.isCommon(word)) {
        break;
      }
      out[i] = mean * ExponentialZiggurat.common(word);
    }
    rng.moveTo(local);
    return i;
  }
}
