package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.NormalZiggurat;
import dev.variate.internal.Ziggurat;
import dev.variate.random.Sfc64;
import dev.variate.support.Guards;

/**
 * The single draws that samplers are built from. The JIT stops inlining a call once it has seen
 * three kinds of source, so {@link Sfc64} is given a call of its own.
 */
public final class Draws {
  private Draws() {}

  /** Returns the source's next uniform, refusing one outside [0, 1). */
  public static double uniform(UniformSource rng) {
    return rng instanceof Sfc64 fast ? fast.uniform() : Guards.unit(rng.uniform());
  }

  /** Returns the source's next 64 bits. */
  public static long bits64(UniformSource rng) {
    return rng instanceof Sfc64 fast ? fast.bits64() : rng.bits64();
  }

  /** Returns a standard normal by the ziggurat, whatever the source's own method. */
  public static double normal(UniformSource rng) {
    return NormalZiggurat.sample(bits64(rng), rng);
  }

  /**
   * Returns an exponential of rate 1 by the ziggurat: 11 bits pick the slot and 52 the position.
   */
  public static double exponential(UniformSource rng) {
    long word = bits64(rng);
    double x = (Ziggurat.oneToTwo(word) - 1) * Exponentials.WIDTHS[Ziggurat.slot(word)];
    return Double.isNaN(x) ? Exponentials.ZIGGURAT.sampleRemainder(rng) : x;
  }

  /** Holds the tables, so that they are built on first use. */
  private static final class Exponentials {
    static final Ziggurat ZIGGURAT = Ziggurat.exponential();
    static final double[] WIDTHS = ZIGGURAT.widths(1);
  }
}
