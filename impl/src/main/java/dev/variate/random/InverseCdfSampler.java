package dev.variate.random;

import dev.variate.UniformSource;
import dev.variate.internal.NormalQuantile;
import dev.variate.support.Guards;

/** Each normal is the quantile of one uniform. */
final class InverseCdfSampler extends BlockSampler {
  @Override
  public double sample(UniformSource rng) {
    return NormalQuantile.at(positive(Guards.unit(rng.uniform())));
  }

  @Override
  Kernel scalarKernel() {
    return (rng, z, n) -> {
      rng.fillUniform(z, 0, n);
      for (int i = 0; i < n; i++) {
        z[i] = NormalQuantile.at(positive(z[i]));
      }
    };
  }

  @Override
  Kernel blockKernel(int capacity) {
    NormalQuantile block = new NormalQuantile(capacity);
    return (rng, z, n) -> {
      rng.fillUniform(z, 0, n);
      for (int i = 0; i < n; i++) {
        z[i] = positive(z[i]);
      }
      block.transform(z, n);
    };
  }

  /** A Sobol sequence starts at 0, whose quantile is infinite; the middle of its cell is not. */
  private static double positive(double u) {
    return Math.max(u, 0x1p-54);
  }

  @Override
  public String toString() {
    return "inverseCdf";
  }
}
