package dev.variate.distribution.kernel;

import dev.variate.UniformSource;

/** Draws ints from one distribution. */
@FunctionalInterface
public interface CountSampler {
  /** Returns one draw. */
  int sample(UniformSource rng);

  /** Fills a range that the caller has checked with what that many single draws would give. */
  default void fill(UniformSource rng, int[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = sample(rng);
    }
  }
}
