package dev.variate.distribution.kernel;

import dev.variate.internal.CovarianceFactor;
import dev.variate.internal.Floats;
import dev.variate.internal.Linear;
import java.util.Arrays;

/**
 * Turns standard normals z into mean + Az, in place. A batch is transposed first, so that the inner
 * loop runs across its points and vectorizes in any dimension; the bits are those of single points.
 */
public final class Coloring {
  /** Fewer points than this are not worth transposing. */
  static final int MIN_BATCH = 24;

  /** From this width on, walking down a column of a batch would miss the cache at each step. */
  private static final int WIDE = 16;

  /** Vector loops need their sums at index 0, and a single draw should allocate nothing. */
  private static final ThreadLocal<double[]> SUMS = ThreadLocal.withInitial(() -> new double[0]);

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
    swaps = swapsFor(factor.order);
  }

  /** Returns none where the order is already right, as it is without pivoting. */
  private static int[] swapsFor(int[] order) {
    int[] swaps = new int[order.length];
    for (int p = 0; p < swaps.length; p++) {
      swaps[order[p]] = p;
    }
    int needed = 0;
    for (int i = 0; i < swaps.length; i++) {
      while (swaps[i] < i) {
        swaps[i] = swaps[swaps[i]];
      }
      needed = swaps[i] == i ? needed : i + 1;
    }
    return Arrays.copyOf(swaps, needed);
  }

  /** Returns how many points to transpose at once: as many as stay in the cache, within reason. */
  static int batchSize(int dimension) {
    return Math.clamp(32_768 / dimension, 128, 512);
  }

  /** Replaces the normals at the offset, as many as the rank, with their point. */
  public void apply(double[] values, int offset) {
    int d = mean.length;
    if (columns.count() == 0) {
      for (int p = d - 1; p >= 0; p--) {
        double[] row = factor.rows[p];
        values[offset + p] = mean[factor.order[p]] + Linear.dot(row, values, offset, row.length);
      }
    } else {
      applyByColumns(values, offset);
    }
    for (int i = 0; i < swaps.length; i++) {
      double moved = values[offset + i];
      values[offset + i] = values[offset + swaps[i]];
      values[offset + swaps[i]] = moved;
    }
  }

  private void applyByColumns(double[] values, int offset) {
    int d = mean.length;
    int held = columns.count();
    double[] sums = zeroSums(d);
    for (int j = 0; j < held; j += FactorColumns.GROUP) {
      columns.addGroup(j, values, offset, sums);
    }
    for (int p = held; p < d; p++) {
      sums[d - 1 - p] += Linear.dot(factor.rows[p], values, offset, held, factor.rows[p].length);
    }
    for (int p = 0; p < d; p++) {
      values[offset + p] = mean[factor.order[p]] + sums[d - 1 - p];
    }
  }

  private static double[] zeroSums(int length) {
    double[] sums = SUMS.get();
    if (sums.length < length) {
      sums = new double[length];
      SUMS.set(sums);
    }
    Arrays.fill(sums, 0, length, 0);
    return sums;
  }

  /** Replaces vectors of normals that lie end to end at the offset with their points. */
  public void applyAll(double[] values, int offset, int count) {
    int d = mean.length;
    int size = Math.min(count, batchSize(d));
    // Points may be longer than their normals, so the work runs from the last to the first.
    int left = count;
    if (size >= MIN_BATCH) {
      double[][] scratch = new double[d + 1][size];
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
      Floats.widen(values, offset + left * factor.rank, piece, n * factor.rank);
      applyAll(piece, 0, n);
      Floats.narrow(piece, n * d, values, offset + left * d);
    }
  }

  private void applyBatch(double[] values, int source, int target, int count, double[][] scratch) {
    readColumns(values, source, count, scratch);
    writePoints(combine(scratch, count), count, values, target);
  }

  /**
   * Writes points to the given offsets, from normals that lie in columns.
   *
   * @param normals one column more than the dimension; the first, as many as the rank, are read
   */
  public void applyColumns(double[][] normals, int count, double[] values, int[] offsets) {
    double[][] byElement = combine(normals, count);
    for (int i = 0; i < mean.length; i++) {
      double[] column = byElement[i];
      double center = mean[i];
      for (int k = 0; k < count; k++) {
        values[offsets[k] + i] = center + column[k];
      }
    }
  }

  /** Returns the columns of Az in the elements' order, in the arrays that held those of z. */
  private double[][] combine(double[][] scratch, int count) {
    int d = mean.length;
    double[][] byElement = new double[d][];
    // No earlier row needs normal p, so the sums of row p take its place.
    for (int p = d - 1; p >= 0; p--) {
      double[] sums = scratch[d];
      Arrays.fill(sums, 0);
      int terms = factor.rows[p].length;
      Linear.addCombination(factor.rows[p], scratch, terms, sums, count);
      scratch[d] = scratch[p];
      scratch[p] = sums;
      byElement[factor.order[p]] = sums;
    }
    return byElement;
  }

  private void readColumns(double[] values, int source, int count, double[][] normals) {
    int rank = factor.rank;
    if (rank < WIDE) {
      for (int j = 0; j < rank; j++) {
        gather(values, source + j, rank, 0, normals[j], count);
      }
      return;
    }
    for (int k = 0, at = source; k < count; k++, at += rank) {
      for (int j = 0; j < rank; j++) {
        normals[j][k] = values[at + j];
      }
    }
  }

  private void writePoints(double[][] byElement, int count, double[] values, int target) {
    int d = mean.length;
    if (d < WIDE) {
      for (int i = 0; i < d; i++) {
        scatter(byElement[i], count, mean[i], values, target + i, d);
      }
      return;
    }
    for (int k = 0, at = target; k < count; k++, at += d) {
      for (int i = 0; i < d; i++) {
        values[at + i] = mean[i] + byElement[i][k];
      }
    }
  }

  private static void scatter(
      double[] column, int count, double center, double[] values, int first, int stride) {
    for (int k = 0, at = first; k < count; k++, at += stride) {
      values[at] = center + column[k];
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
