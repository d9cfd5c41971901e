package dev.variate.distribution.kernel;

import dev.variate.internal.CovarianceFactor;
import dev.variate.internal.Linear;
import java.util.Arrays;

/**
 * Turns standard normals z into mean + Az, in place. A batch is transposed first, so that the inner
 * loop runs across its points and vectorizes in any dimension; the bits are those of single points.
 */
public final class Coloring {
  /** Fewer points than this are not worth transposing. */
  static final int MIN_BATCH = 24;

  private final double[] mean;
  private final CovarianceFactor factor;
  private final FactorColumns columns;

  /** Swapping each position in turn with this one puts the rows' results in the elements' order. */
  private final int[] swaps;

  /** Creates the map, which keeps its arguments. */
  public Coloring(double[] mean, CovarianceFactor factor, FactorColumns columns) {
    this.mean = mean;
    this.factor = factor;
    this.columns = columns;
    swaps = new int[mean.length];
    for (int p = 0; p < swaps.length; p++) {
      swaps[factor.order[p]] = p;
    }
    for (int i = 0; i < swaps.length; i++) {
      while (swaps[i] < i) {
        swaps[i] = swaps[swaps[i]];
      }
    }
  }

  /** Returns how many points to transpose at once: as many as stay in the cache, within reason. */
  static int batchSize(int dimension) {
    return Math.max(128, Math.min(512, 32_768 / dimension));
  }

  /** Replaces the normals at the offset, as many as the rank, with their point. */
  public void apply(double[] values, int offset) {
    int d = mean.length;
    int held = columns.count();
    double[] sums = held == 0 ? null : new double[d];
    for (int j = 0; sums != null && j < held; j += FactorColumns.GROUP) {
      columns.addGroup(j, values, offset, sums);
    }
    for (int p = d - 1; p >= 0; p--) {
      double[] row = factor.rows[p];
      double rest = p < held ? 0 : Linear.dot(row, values, offset, held, row.length);
      values[offset + p] = mean[factor.order[p]] + (sums == null ? rest : sums[d - 1 - p] + rest);
    }
    for (int i = 0; i < swaps.length; i++) {
      if (swaps[i] != i) {
        double moved = values[offset + i];
        values[offset + i] = values[offset + swaps[i]];
        values[offset + swaps[i]] = moved;
      }
    }
  }

  /** Replaces vectors of normals that lie end to end at the offset with their points. */
  public void applyAll(double[] values, int offset, int count) {
    int d = mean.length;
    int size = Math.min(count, batchSize(d));
    // Points may be longer than their normals, so the work runs from the last to the first.
    int left = count;
    if (size >= MIN_BATCH) {
      double[][] scratch = new double[factor.rank + 1][size];
      while (left >= MIN_BATCH) {
        int n = Math.min(size, left);
        left -= n;
        applyBatch(values, offset + left * factor.rank, offset + left * d, n, scratch);
      }
    }
    for (int k = left - 1; k >= 0; k--) {
      if (factor.rank < d) {
        System.arraycopy(values, offset + k * factor.rank, values, offset + k * d, factor.rank);
      }
      apply(values, offset + k * d);
    }
  }

  /** Does the same to floats, computing in double through a piece that holds whole points. */
  public void applyAll(float[] values, int offset, int count, double[] piece) {
    int d = mean.length;
    for (int left = count; left > 0; ) {
      int n = Math.min(piece.length / d, left);
      left -= n;
      for (int i = 0, start = offset + left * factor.rank; i < n * factor.rank; i++) {
        piece[i] = values[start + i];
      }
      applyAll(piece, 0, n);
      for (int i = 0, start = offset + left * d; i < n * d; i++) {
        values[start + i] = (float) piece[i];
      }
    }
  }

  private void applyBatch(double[] values, int source, int offset, int count, double[][] scratch) {
    int rank = factor.rank;
    int d = mean.length;
    for (int j = 0; j < rank; j++) {
      gather(values, source + j, rank, 0, scratch[j], count);
    }
    double[] sums = scratch[rank];
    for (int p = 0; p < d; p++) {
      Arrays.fill(sums, 0, count, 0);
      int terms = factor.rows[p].length;
      Linear.addCombination(factor.rows[p], scratch, terms, sums, count);
      double center = mean[factor.order[p]];
      for (int k = 0, at = offset + factor.order[p]; k < count; k++, at += d) {
        values[at] = center + sums[k];
      }
    }
  }

  /** Copies one element of each point, less a center, into a column. */
  static void gather(
      double[] values, int first, int stride, double center, double[] column, int count) {
    for (int k = 0, at = first; k < count; k++, at += stride) {
      column[k] = values[at] - center;
    }
  }
}
