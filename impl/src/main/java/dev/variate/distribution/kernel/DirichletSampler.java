package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;

/**
 * Dirichlet draws as gamma draws divided by their sum. If a shape is below 1, a vector's exponents
 * are drawn first and their largest is subtracted, so that its bodies cannot all underflow.
 */
public final class DirichletSampler {
  private static final double[] NO_SCRATCH = {};

  private final double[] shapes;
  private final double[] centres;
  private final double[] spreads;
  private final boolean hasExponents;

  /** Sets up for shapes that {@link Shapes} accepts, and keeps the array. */
  public DirichletSampler(double[] shapes) {
    this.shapes = shapes;
    centres = new double[shapes.length];
    spreads = new double[shapes.length];
    boolean small = false;
    for (int k = 0; k < shapes.length; k++) {
      centres[k] = GammaSampler.centre(shapes[k]);
      spreads[k] = CubedNormal.spread(centres[k]);
      small |= shapes[k] < 1;
    }
    hasExponents = small;
  }

  /** Fills a range of whole vectors. */
  public void fill(UniformSource rng, double[] out, int from, int to) {
    int dimension = shapes.length;
    int pieceLength = Math.max(1, Block.SIZE / dimension) * dimension;
    double[] factors = NO_SCRATCH;
    double[] work = factors;
    if (hasExponents && to - from > dimension) {
      factors = new double[Math.min(pieceLength, to - from)];
      work = new double[factors.length];
    }
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(pieceLength, to - start);
      if (!hasExponents) {
        CubedNormal.fill(rng, centres, spreads, out, start, end);
      } else if (end - start > dimension) {
        drawRescaled(rng, out, start, end, factors, work);
      } else {
        drawRescaled(rng, out, start);
      }
      for (int offset = start; offset < end; offset += dimension) {
        normalize(out, offset, offset + dimension);
      }
    }
  }

  /** Draws one vector, with its exponents held in the output. */
  private void drawRescaled(UniformSource rng, double[] out, int offset) {
    drawExponents(rng, out, offset);
    for (int k = 0; k < shapes.length; k++) {
      out[offset + k] =
          CubedNormal.sample(rng, centres[k], spreads[k]) * Portable.exp(out[offset + k]);
    }
  }

  /** Draws several vectors, whose exponentials are then taken in one vectorized pass. */
  private void drawRescaled(
      UniformSource rng, double[] out, int from, int to, double[] factors, double[] work) {
    for (int offset = from; offset < to; offset += shapes.length) {
      drawExponents(rng, factors, offset - from);
      CubedNormal.fill(rng, centres, spreads, out, offset, offset + shapes.length);
    }
    Block.exp(factors, work, to - from);
    for (int i = from; i < to; i++) {
      out[i] *= factors[i - from];
    }
  }

  private void drawExponents(UniformSource rng, double[] out, int offset) {
    double largest = Double.NEGATIVE_INFINITY;
    for (int k = 0; k < shapes.length; k++) {
      out[offset + k] = GammaSampler.exponent(rng, shapes[k]);
      largest = Math.max(largest, out[offset + k]);
    }
    for (int k = 0; k < shapes.length; k++) {
      out[offset + k] -= largest;
    }
  }

  private static void normalize(double[] out, int from, int to) {
    double inverseSum = 1 / Simplex.sum(out, from, to);
    for (int i = from; i < to; i++) {
      out[i] *= inverseSum;
    }
  }
}
