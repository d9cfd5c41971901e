package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.support.Guards;

/** A method that fills block by block, and whose floats are its doubles rounded. */
abstract class BlockSampler implements NormalSampler {
  /** The most values that a kernel draws at once. */
  static final int BLOCK = 2 * Block.SIZE;

  /** Below this length, starting the vector loops costs more than they save. */
  private static final int SHORT = 48;

  private final ThreadLocal<Scratch> scratches = ThreadLocal.withInitial(Scratch::new);

  /** Draws n standard normals into out from an index. It works in z, which out may be. */
  interface Kernel {
    void draw(UniformSource rng, double[] z, int n, double[] out, int from);
  }

  /** Writes standard normals one at a time, or a pair at a time, with no scratch. */
  abstract void drawFew(UniformSource rng, double[] z, int from, int to);

  /** Returns a kernel that gives the same bits, with scratch of its own. */
  abstract Kernel newKernel();

  @Override
  public final void fill(
      UniformSource rng, double mean, double sd, double[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    if (to - from < SHORT) {
      drawFew(rng, out, from, to);
      scale(mean, sd, out, from, to);
      return;
    }
    for (int start = from, n; start < to; start += n) {
      n = Math.min(BLOCK, to - start);
      scratch().draw(rng, n, out, start);
      scale(mean, sd, out, start, start + n);
    }
  }

  @Override
  public final void fill(UniformSource rng, double mean, double sd, float[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    for (int start = from, n; start < to; start += n) {
      n = Math.min(BLOCK, to - start);
      Scratch scratch = scratch();
      double[] z = scratch.z;
      scratch.draw(rng, n, z, 0);
      for (int i = 0; i < n; i++) {
        out[start + i] = (float) (mean + sd * z[i]);
      }
    }
  }

  /** Turns standard normals into {@code mean + sd * z}. */
  static void scale(double mean, double sd, double[] z, int from, int to) {
    if (mean != 0 || sd != 1) {
      Block.scale(mean, sd, z, from, to);
    }
  }

  private Scratch scratch() {
    Scratch kept = scratches.get();
    return kept.inUse ? new Scratch() : kept; // a source may itself draw normals
  }

  private final class Scratch {
    final double[] z = new double[BLOCK];
    final Kernel kernel = newKernel();
    boolean inUse;

    void draw(UniformSource rng, int n, double[] out, int from) {
      inUse = true;
      try {
        if (n < SHORT) {
          drawFew(rng, out, from, from + n);
        } else {
          kernel.draw(rng, z, n, out, from);
        }
      } finally {
        inUse = false;
      }
    }
  }
}
