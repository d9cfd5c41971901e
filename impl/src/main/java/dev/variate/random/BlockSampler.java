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

  /** Draws n standard normals into the start of an array, and may write one more to end a pair. */
  interface Kernel {
    void draw(UniformSource rng, double[] z, int n);
  }

  /** Writes standard normals one at a time, or a pair at a time, with no scratch. */
  abstract void drawFew(UniformSource rng, double[] z, int from, int to);

  /** Returns a kernel that gives the same bits, with scratch for this even number of values. */
  abstract Kernel blockKernel(int capacity);

  @Override
  public final void fill(
      UniformSource rng, double mean, double sd, double[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    if (to - from < SHORT) {
      drawFew(rng, out, from, to);
      Block.scale(mean, sd, out, from, to);
    } else {
      inBlocks(
          rng,
          from,
          to,
          (z, start, n) -> {
            Block.scale(mean, sd, z, 0, n);
            System.arraycopy(z, 0, out, start, n);
          });
    }
  }

  @Override
  public final void fill(UniformSource rng, double mean, double sd, float[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    inBlocks(
        rng,
        from,
        to,
        (z, start, n) -> {
          for (int i = 0; i < n; i++) {
            out[start + i] = (float) (mean + sd * z[i]);
          }
        });
  }

  private void inBlocks(UniformSource rng, int from, int to, Sink sink) {
    double[] z = new double[(Math.min(BLOCK, to - from) + 1) & ~1];
    Kernel kernel =
        to - from < SHORT ? (source, few, n) -> drawFew(source, few, 0, n) : blockKernel(z.length);
    for (int start = from, n; start < to; start += n) {
      n = Math.min(BLOCK, to - start);
      kernel.draw(rng, z, n);
      sink.accept(z, start, n);
    }
  }

  private interface Sink {
    void accept(double[] z, int start, int n);
  }
}
