package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.NormalSource;
import dev.variate.UniformSource;

/**
 * The methods of drawing normals. Each works over any source and gives the same bits everywhere.
 */
public final class NormalSamplers {
  private static final BoxMullerSampler BOX_MULLER = new BoxMullerSampler();
  private static final PolarSampler POLAR = new PolarSampler();
  private static final ZigguratSampler ZIGGURAT = new ZigguratSampler();
  private static final InverseCdfSampler INVERSE_CDF = new InverseCdfSampler();

  private NormalSamplers() {}

  /** Returns the method of the cross-language stream: two uniforms give a pair, cosine first. */
  public static NormalSampler boxMuller() {
    return BOX_MULLER;
  }

  /** Returns Marsaglia's polar method: a point of the unit disc, by rejection, gives a pair. */
  public static NormalSampler polar() {
    return POLAR;
  }

  /** Returns the fastest method: nearly always 64 bits give a double, and 128 three floats. */
  public static NormalSampler ziggurat() {
    return ZIGGURAT;
  }

  /**
   * Returns the method that maps one uniform to its quantile, and so keeps the structure of a
   * quasi-random sequence. It reads a uniform of 0 as 2^-54.
   */
  public static NormalSampler inverseCdf() {
    return INVERSE_CDF;
  }

  /** Returns the source's own method, or Box-Muller for a plain {@link UniformSource}. */
  public static NormalSampler of(UniformSource rng) {
    if (rng instanceof Sfc64) {
      return ZIGGURAT; // a constant lets the JIT inline a single draw
    }
    return rng instanceof NormalSource normals ? normals.getNormalSampler() : BOX_MULLER;
  }
}
