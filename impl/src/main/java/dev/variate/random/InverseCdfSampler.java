package dev.variate.random;

import dev.variate.UniformSource;
import dev.variate.internal.NormalQuantile;
import dev.variate.random.kernel.Draws;

/** Each normal is the quantile of one uniform. */
final class InverseCdfSampler extends BlockSampler {
  @Override
  public double sample(UniformSource rng) {
    return NormalQuantile.at(positive(Draws.uniform(rng)));
  }

  @Override
  void drawFew(UniformSource rng, double[] z, int from, int to) {
    for (int i = from; i < to; i++) {
      z[i] = sample(rng);
    }
  }

  @Override
  Kernel newKernel() {
    NormalQuantile block = new NormalQuantile(BLOCK);
    return (rng, z, n, out, from) -> {
      rng.fillUniform(z, 0, n);
      for (int i = 0; i < n; i++) {
        z[i] = positive(z[i]);
      }
      block.transform(z, n);
      System.arraycopy(z, 0, out, from, n);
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
