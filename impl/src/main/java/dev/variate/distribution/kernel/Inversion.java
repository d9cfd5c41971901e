package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.random.Sfc64;
import dev.variate.random.kernel.Draws;
import org.jspecify.annotations.Nullable;

/**
 * Draws an index from one uniform u: the first whose running sum of probabilities exceeds u, or the
 * last of positive probability when rounding leaves none.
 *
 * <p>The first few draws bisect the sums. Once they have paid for it, a {@link GuideTable} finds
 * the same index. Threads may share an instance.
 */
public final class Inversion implements CountSampler {
  private static final int CELLS_PER_INDEX = 16;
  private static final int MIN_CELLS = 1 << 10;
  private static final int CACHED_CELLS = 1 << 16;
  private static final int MAX_CELLS = 1 << 24;
  private static final int BLOCK = 256;

  /** Building this many cells costs about as much as one bisection. */
  private static final int CELLS_PER_DRAW = 64;

  /** Ends at the last index of positive probability, with a sum that no uniform reaches. */
  private final double[] sums;

  // Threads may race for these: each would build the same table, whose fields are final.
  private @Nullable GuideTable guide;
  private int unguidedDraws;

  private Inversion(double[] sums) {
    this.sums = sums;
  }

  /** Returns the inversion of probabilities that the caller has checked. It keeps no reference. */
  public static Inversion of(double[] probs) {
    double[] sums = new double[lastPositive(probs, probs.length) + 1];
    double sum = 0;
    for (int i = 0; i < sums.length; i++) {
      sum += probs[i];
      sums[i] = sum;
    }
    sums[sums.length - 1] = Double.POSITIVE_INFINITY;
    return new Inversion(sums);
  }

  /** Returns the index for u among the first n probabilities, with no set-up. */
  public static int search(double[] probs, int n, double u) {
    double sum = 0;
    for (int i = 0; i < n; i++) {
      sum += probs[i];
      if (sum > u) {
        return i;
      }
    }
    return lastPositive(probs, n);
  }

  @Override
  public int sample(UniformSource rng) {
    GuideTable table = guide;
    return table != null && rng instanceof Sfc64 fast
        ? table.indexOfWord(fast.bits64())
        : indexOf(Draws.uniform(rng));
  }

  /** Returns the index for a uniform in [0, 1). */
  public int indexOf(double u) {
    GuideTable table = guide;
    if (table == null) {
      table = guideFor(1);
    }
    return table == null ? bisect(u) : table.indexOf(u);
  }

  @Override
  public void fill(UniformSource rng, int[] out, int from, int to) {
    GuideTable table = guideFor(to - from);
    if (table != null && rng instanceof Sfc64 fast) {
      table.fill(fast, out, from, to);
      return;
    }
    if (table == null || to - from < BLOCK) {
      for (int i = from; i < to; i++) {
        out[i] = sample(rng);
      }
      return;
    }
    double[] uniforms = new double[BLOCK];
    for (int start = from, n; start < to; start += n) {
      n = Math.min(BLOCK, to - start);
      rng.fillUniform(uniforms, 0, n);
      table.indexAll(uniforms, n, out, start);
    }
  }

  /** Replaces each uniform of the range with the value at its index. */
  public void lookUp(double[] values, double[] uniforms, int from, int to) {
    GuideTable table = guideFor(to - from);
    for (int i = from; i < to; i++) {
      double u = uniforms[i];
      uniforms[i] = values[table == null ? bisect(u) : table.indexOf(u)];
    }
  }

  private @Nullable GuideTable guideFor(int draws) {
    GuideTable table = guide;
    if (table != null) {
      return table;
    }
    int cells = cells();
    if (draws < cells / CELLS_PER_DRAW - unguidedDraws) {
      unguidedDraws += draws;
      return null;
    }
    table = new GuideTable(sums, cells);
    guide = table;
    return table;
  }

  private int cells() {
    long n = sums.length;
    long wanted = Math.max(n, Math.min(CELLS_PER_INDEX * n, CACHED_CELLS));
    return Math.clamp(Long.highestOneBit(2 * wanted - 1), MIN_CELLS, MAX_CELLS);
  }

  private int bisect(double u) {
    int low = 0;
    for (int high = sums.length - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sums[middle] > u) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private static int lastPositive(double[] probs, int n) {
    int last = n - 1;
    while (last > 0 && probs[last] == 0) {
      last--;
    }
    return last;
  }
}
