package dev.variate.distribution;

import dev.variate.UniformSource;
import java.util.Arrays;

/**
 * A long fill from a mixture of multivariate normals. It takes from the source what single draws
 * would, in their order, and then gives each component its points as one batch.
 */
final class NormalMixtureFill {
  /** With fewer points per component than this, batches gain nothing. */
  private static final int MIN_POINTS_EACH = 32;

  /** The most doubles of scratch. */
  private static final int SCRATCH = 1 << 15;

  private NormalMixtureFill() {}

  static boolean suits(Mixing<?> mixing, int length) {
    return Math.min(length, SCRATCH) / mixing.dimension() / mixing.components.size()
            >= MIN_POINTS_EACH
        && mixing.components.stream().allMatch(MultivariateNormal.class::isInstance);
  }

  static void fill(Mixing<?> mixing, UniformSource rng, double[] out, int from, int to) {
    int d = mixing.dimension();
    MultivariateNormal[] normals =
        mixing.components.stream()
            .map(MultivariateNormal.class::cast)
            .toArray(MultivariateNormal[]::new);
    int size = Math.min(to - from, SCRATCH) / d;
    double[] batch = new double[size * d];
    // Each component's points are a linked list of their indices, the last drawn first.
    int[] heads = new int[normals.length];
    int[] next = new int[size];
    for (int start = from, n; start < to; start += n * d) {
      n = Math.min(size, (to - start) / d);
      Arrays.fill(heads, -1);
      for (int i = 0; i < n; i++) {
        int k = mixing.pickIndex(rng);
        next[i] = heads[k];
        heads[k] = i;
        normals[k].drawNormals(rng, out, start + i * d);
      }
      for (int k = 0; k < normals.length; k++) {
        int rank = normals[k].getRank();
        int count = 0;
        for (int i = heads[k]; i >= 0; i = next[i]) {
          System.arraycopy(out, start + i * d, batch, count++ * rank, rank);
        }
        normals[k].coloring().applyAll(batch, 0, count);
        for (int i = heads[k], at = 0; i >= 0; i = next[i], at += d) {
          System.arraycopy(batch, at, out, start + i * d, d);
        }
      }
    }
  }
}
