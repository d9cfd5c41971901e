package dev.variate.distribution.kernel;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.random.NormalSamplers;

/** Vectors of standard normals from the source's own sampler. */
public final class NormalVectors {
  private NormalVectors() {}

  /** Fills a range with vectors of the given width, each from whole pairs if they come in pairs. */
  public static void fill(UniformSource rng, int width, double[] out, int from, int to) {
    NormalSampler sampler = NormalSamplers.of(rng);
    if (width % 2 == 0 || !drawsPairs(sampler)) {
      sampler.fill(rng, out, from, to);
    } else {
      for (int start = from; start < to; start += width) {
        sampler.fill(rng, out, start, start + width);
      }
    }
  }

  /** Tells whether the source's float normals are its doubles rounded, after any scaling. */
  public static boolean roundsDoubles(UniformSource rng) {
    NormalSampler sampler = NormalSamplers.of(rng);
    return drawsPairs(sampler) || sampler == NormalSamplers.inverseCdf();
  }

  private static boolean drawsPairs(NormalSampler sampler) {
    return sampler == NormalSamplers.boxMuller() || sampler == NormalSamplers.polar();
  }
}
