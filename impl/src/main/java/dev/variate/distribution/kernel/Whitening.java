package dev.variate.distribution.kernel;

import dev.variate.internal.CovarianceFactor;
import dev.variate.internal.Linear;
import java.util.Arrays;
import org.apache.commons.numbers.core.Norm;

/**
 * Solves mean + Az = x for z by forward substitution, which undoes {@link Coloring}. The length of
 * z is the Mahalanobis distance. It is Infinity for a point that no z reaches, and NaN for NaN.
 */
public final class Whitening {
  /** A point may miss the support by this many standard deviations of the variance left out. */
  private static final double SLACK = 8;

  private final double[] mean;
  private final CovarianceFactor factor;
  private final FactorColumns byColumns;

  /** How far each dependent element may lie from the value that the others give it. */
  private final double[] slack;

  /** Creates the map, which keeps its arguments. */
  public Whitening(double[] mean, CovarianceFactor factor, FactorColumns byColumns) {
    this.mean = mean;
    this.factor = factor;
    this.byColumns = byColumns;
    slack = new double[mean.length];
    for (int p = factor.rank; p < slack.length; p++) {
      double[] row = factor.rows[p];
      slack[p] =
          SLACK * Math.sqrt(factor.tolerance) * Math.sqrt(Linear.dot(row, row, 0, row.length));
    }
  }

  /** Returns the distance of a point. */
  public double distance(double[] point) {
    double[] z = new double[mean.length];
    double squared = solve(point, 0, z);
    boolean squareOutOfRange = squared < Double.MIN_NORMAL || squared == Double.POSITIVE_INFINITY;
    return squareOutOfRange ? Norm.L2.of(z) : Math.sqrt(squared);
  }

  /** Returns the squared distance of the point at the offset. */
  public double squaredDistance(double[] points, int offset) {
    return solve(points, offset, new double[mean.length]);
  }

  /** Writes the squared distances of the first points, with the bits that each gives alone. */
  public void squaredDistances(double[] points, double[] out, int count) {
    int d = mean.length;
    double[] z = new double[d];
    int size = Math.min(count, Coloring.batchSize(d));
    int first = 0;
    if (size >= Coloring.MIN_BATCH) {
      double[][] columns = new double[factor.rank + 1][size];
      double[] sums = new double[size];
      double[] squares = new double[size];
      for (int n; count - first >= Coloring.MIN_BATCH; first += n) {
        n = Math.min(size, count - first);
        solveAll(points, first * d, n, columns, sums, squares);
        for (int k = 0; k < n; k++) {
          out[first + k] =
              Double.isNaN(squares[k]) ? solve(points, (first + k) * d, z) : squares[k];
        }
      }
    }
    for (; first < count; first++) {
      out[first] = solve(points, first * d, z);
    }
  }

  /** Leaves NaN for each point that needs a closer look. */
  private void solveAll(
      double[] points, int offset, int n, double[][] columns, double[] sums, double[] squares) {
    Arrays.fill(squares, 0);
    for (int p = 0; p < mean.length; p++) {
      int known = Math.min(p, factor.rank);
      double[] column = columns[known];
      Coloring.gather(
          points, offset + factor.order[p], mean.length, mean[factor.order[p]], column, n);
      Arrays.fill(sums, 0);
      Linear.addCombination(factor.rows[p], columns, known, sums, n);
      if (p < factor.rank) {
        finishColumn(column, sums, factor.rows[p][p], squares, n);
      } else {
        for (int k = 0; k < n; k++) {
          squares[k] = Math.abs(column[k] - sums[k]) <= slack[p] ? squares[k] : Double.NaN;
        }
      }
    }
  }

  private static void finishColumn(
      double[] column, double[] sums, double pivot, double[] squares, int n) {
    for (int k = 0; k < n; k++) {
      double z = (column[k] - sums[k]) / pivot;
      column[k] = z;
      squares[k] += z * z;
    }
  }

  /** Returns the squared length of z. If the point is out of reach, z's length is Infinity too. */
  private double solve(double[] points, int offset, double[] z) {
    double squares = 0;
    double[] sums = byColumns.count() == 0 ? null : new double[z.length];
    for (int p = 0, summed = 0; p < factor.rank; p++) {
      if (sums != null && p == summed + FactorColumns.GROUP) {
        byColumns.addGroup(summed, z, 0, sums);
        summed = p;
      }
      double rest = Linear.dot(factor.rows[p], z, 0, summed, p);
      z[p] =
          (deviation(points, offset, p) - (sums == null ? rest : sums[z.length - 1 - p] + rest))
              / factor.rows[p][p];
      squares += z[p] * z[p];
    }
    if (!Double.isNaN(squares) && onSupport(points, offset, z)) {
      return squares;
    }
    Arrays.fill(z, Double.POSITIVE_INFINITY);
    boolean holdsNaN = Arrays.stream(points, offset, offset + mean.length).anyMatch(Double::isNaN);
    return holdsNaN ? Double.NaN : Double.POSITIVE_INFINITY;
  }

  private double deviation(double[] points, int offset, int p) {
    return points[offset + factor.order[p]] - mean[factor.order[p]];
  }

  private boolean onSupport(double[] points, int offset, double[] z) {
    double[] rounding = null;
    for (int p = factor.rank; p < mean.length; p++) {
      double excess =
          Math.abs(deviation(points, offset, p) - Linear.dot(factor.rows[p], z, 0, factor.rank))
              - slack[p];
      if (!(excess <= 0)) {
        rounding = rounding == null ? roundingErrors(points, offset) : rounding;
        if (!(excess <= rounding[p] && Double.isFinite(excess))) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Estimates what the rounding of a point's elements does to each residual. A point that consists
   * of floats may have been rounded to float, as those of a float fill are.
   */
  private double[] roundingErrors(double[] points, int offset) {
    boolean floats =
        Arrays.stream(points, offset, offset + mean.length).allMatch(x -> x == (float) x);
    double precision = 4.0 * (factor.rank + 1) * (floats ? 0x1p-24 : 0x1p-53);
    double[] errors = new double[mean.length];
    for (int p = 0; p < errors.length; p++) {
      errors[p] =
          precision
              * Math.max(
                  Math.abs(points[offset + factor.order[p]]), Math.abs(mean[factor.order[p]]));
      for (int j = 0; j < Math.min(p, factor.rank); j++) {
        errors[p] =
            Math.max(errors[p], Math.abs(factor.rows[p][j]) * (errors[j] / factor.rows[j][j]));
      }
    }
    return errors;
  }
}
