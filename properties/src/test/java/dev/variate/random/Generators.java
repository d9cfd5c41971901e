package dev.variate.random;

import dev.variate.Generator;
import dev.variate.NormalSampler;
import java.util.List;

/** Each of our generators, for tests that run over them all. */
enum Generators {
  PCG32,
  SFC64,
  PHILOX;

  static final List<NormalSampler> METHODS =
      List.of(
          NormalSamplers.boxMuller(),
          NormalSamplers.polar(),
          NormalSamplers.ziggurat(),
          NormalSamplers.inverseCdf());

  Generator of(long seed) {
    return switch (this) {
      case PCG32 -> Pcg32.of(seed);
      case SFC64 -> Sfc64.of(seed);
      case PHILOX -> Philox.of(seed);
    };
  }
}
