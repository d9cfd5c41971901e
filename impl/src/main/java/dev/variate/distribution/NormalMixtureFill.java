package dev.variate.distribution;

import dev.variate.UniformSource;

/**
 * A long fill from a mixture of multivariate normals. It takes from the source what single draws
 * would, in their order, and gives each component its points in batches.
 */
final class NormalMixtureFill {
  /** With fewer points per component than this, batches gain nothing. */
  private static final int MIN_POINTS_EACH = 32;

  /** With more, a batch leaves the first-level cache. */
  private static final int MAX_POINTS_EACH = 200;

  /** The most doubles of scratch. */
  private static final int SCRATCH = 1 << 15;

  private final MultivariateNormal normal;
  private final double[] out;
  private final double[] z;
  private final double[][] columns;
  private final int[] offsets;
  private int count;

  private NormalMixtureFill(MultivariateNormal normal, double[] out, int capacity) {
    this.normal = normal;
    this.out = out;
    z = new double[normal.getRank()];
    columns = new double[normal.getDimension() + 1][capacity];
    offsets = new int[capacity];
  }

  static boolean suits(Mixing<?> mixing, int length) {
    return pointsEach(mixing, length) >= MIN_POINTS_EACH && allNormal(mixing);
  }

  static boolean allNormal(Mixing<?> mixing) {
    return mixing.components.stream().allMatch(MultivariateNormal.class::isInstance);
  }

  static void fill(Mixing<?> mixing, UniformSource rng, double[] out, int from, int to) {
    int capacity = pointsEach(mixing, to - from);
    NormalMixtureFill[] parts =
        mixing.components.stream()
            .map(normal -> new NormalMixtureFill((MultivariateNormal) normal, out, capacity))
            .toArray(NormalMixtureFill[]::new);
    for (int offset = from, d = mixing.dimension(); offset < to; offset += d) {
      parts[mixing.pickIndex(rng)].draw(rng, offset);
    }
    for (NormalMixtureFill part : parts) {
      part.flush();
    }
  }

  private static int pointsEach(Mixing<?> mixing, int length) {
    int points = Math.min(length, SCRATCH) / mixing.dimension() / mixing.components.size();
    return Math.min(points, MAX_POINTS_EACH);
  }

  private void draw(UniformSource rng, int offset) {
    normal.drawNormals(rng, z, 0);
    for (int j = 0; j < z.length; j++) {
      columns[j][count] = z[j];
    }
    offsets[count++] = offset;
    if (count == offsets.length) {
      flush();
    }
  }

  private void flush() {
    normal.coloring().applyColumns(columns, count, out, offsets);
    count = 0;
  }
}
