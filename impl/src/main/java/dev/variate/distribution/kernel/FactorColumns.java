package dev.variate.distribution.kernel;

import dev.variate.internal.CovarianceFactor;
import dev.variate.internal.Linear;

/**
 * A factor by columns, in which form its product with a single vector vectorizes. Each column is
 * stored from the last row up, so that its loop starts at index 0 and stops at the diagonal.
 */
public final class FactorColumns {
  /** As many columns as {@link Linear} adds at once, so that the bits are those of its dot. */
  static final int GROUP = 4;

  /** Below this rank, starting the vector loops costs more than they save. */
  private static final int MIN_RANK = 40;

  private final double[][][] groups;

  /** Copies the factor, if it is large enough to gain by it. */
  public FactorColumns(CovarianceFactor factor) {
    int d = factor.rows.length;
    groups = new double[factor.rank < MIN_RANK ? 0 : factor.rank / GROUP][][];
    for (int g = 0; g < groups.length; g++) {
      groups[g] = new double[GROUP][d - g * GROUP];
      for (int p = g * GROUP; p < d; p++) {
        for (int j = g * GROUP; j < Math.min(g * GROUP + GROUP, p + 1); j++) {
          groups[g][j % GROUP][d - 1 - p] = factor.rows[p][j];
        }
      }
    }
  }

  /** Returns how many columns, from the first, are held. */
  int count() {
    return groups.length * GROUP;
  }

  /**
   * Adds the group that starts at a column, times its part of z, to sums that run from the last
   * row.
   */
  void addGroup(int column, double[] z, int offset, double[] sums) {
    double[][] v = groups[column / GROUP];
    int j = offset + column;
    Linear.addFour(z[j], v[0], z[j + 1], v[1], z[j + 2], v[2], z[j + 3], v[3], sums, v[0].length);
  }
}
