package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.support.Guards;

/** A method that fills block by block, and whose floats are its doubles rounded. */
abstract class BlockSampler implements NormalSampler {
  /** Below this length, setting up the vector loops costs more than they save. */
  private static final int SHORT = 48;

  private static final int BLOCK = 2 * Block.SIZE;

  /** Draws standard normals into the start of an array. */
  interface Kernel {
    /** Draws n values, and may write one more to complete a pair. */
    void draw(UniformSource rng, double[] z, int n);
  }

  /** Returns a kernel that needs no scratch. */
  abstract Kernel scalarKernel();

  /** Returns a kernel that gives the same bits, with scratch for this even number of values. */
  abstract Kernel blockKernel(int capacity);

  @Override
  public final void fill(
      UniformSource rng, double mean, double sd, double[] out, int from, int to) {
    double[] z = scratch(mean, sd, out.length, from, to);
    Kernel kernel = kernel(z.length);
    for (int start = from, n; start < to; start += n) {
      n = Math.min(BLOCK, to - start);
      kernel.draw(rng, z, n);
      Block.scale(mean, sd, z, 0, n);
      System.arraycopy(z, 0, out, start, n);
    }
  }

  @Override
  public final void fill(UniformSource rng, double mean, double sd, float[] out, int from, int to) {
    double[] z = scratch(mean, sd, out.length, from, to);
    Kernel kernel = kernel(z.length);
    for (int start = from, n; start < to; start += n) {
      n = Math.min(BLOCK, to - start);
      kernel.draw(rng, z, n);
      for (int i = 0; i < n; i++) {
        out[start + i] = (float) (mean + sd * z[i]);
      }
    }
  }

  private static double[] scratch(double mean, double sd, int length, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(length, from, to);
    return new double[(Math.min(BLOCK, to - from) + 1) & ~1];
  }

  private Kernel kernel(int capacity) {
    return capacity < SHORT ? scalarKernel() : blockKernel(capacity);
  }
}
