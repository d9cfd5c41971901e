package dev.variate.distribution.kernel;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.random.NormalSamplers;

/** Vectors of standard normals from the source's own sampler. */
public final class NormalVectors {
  /** Few enough elements to be moved while still cached. */
  private static final int ROUND = 2048;

  private NormalVectors() {}

  /** Fills a range with vectors of the given width, each from whole pairs if they come in pairs. */
  public static void fill(UniformSource rng, int width, double[] out, int from, int to) {
    NormalSampler sampler = NormalSamplers.of(rng);
    if (width % 2 == 0 || !drawsPairs(sampler)) {
      sampler.fill(rng, out, from, to);
      return;
    }
    // Each round draws as many vectors as have room for their spare sine, and then drops those.
    for (int start = from, count; start < to; start += count * width) {
      count = Math.max(1, Math.min(to - start, ROUND) / (width + 1));
      sampler.fill(rng, out, start, start + count * (width + 1) - 1);
      for (int k = 1, at = start + width; k < count; k++) {
        for (int end = at + width; at < end; at++) {
          out[at] = out[at + k];
        }
      }
    }
  }

  /** Tells whether the source's float normals are its doubles rounded, after any scaling. */
  public static boolean roundsDoubles(UniformSource rng) {
    NormalSampler sampler = NormalSamplers.of(rng);
    return drawsPairs(sampler) || sampler.equals(NormalSamplers.inverseCdf());
  }

  private static boolean drawsPairs(NormalSampler sampler) {
    return sampler.equals(NormalSamplers.boxMuller()) || sampler.equals(NormalSamplers.polar());
  }
}
