package dev.variate.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathIllegalArgumentException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.RectangularCholeskyDecomposition;

/**
 * A matrix A with as many columns as a covariance has rank, such that AA' is that covariance. Its
 * rows are kept in an order that makes it lower triangular.
 *
 * <p>Symmetry and rank are judged on the correlation matrix, so that units never matter. The two
 * decompositions used here call no function but the square root, so A has the same bits everywhere.
 */
public final class CovarianceFactor {
  /** Without pivoting, a smaller pivot may be rounding error that hides a lower rank. */
  private static final double TRUSTED_PIVOT = 0x1p-20;

  /** The element that each row belongs to. */
  public final int[] order;

  /** Row p has min(p + 1, rank) entries. */
  public final double[][] rows;

  /** The number of columns. */
  public final int rank;

  /** The share of an element's variance that was too small to tell from rounding error. */
  public final double tolerance;

  private CovarianceFactor(int[] order, double[][] matrix, double tolerance) {
    this.order = order;
    this.tolerance = tolerance;
    rank = matrix[0].length;
    rows = new double[order.length][];
    Arrays.setAll(rows, p -> Arrays.copyOf(matrix[order[p]], Math.min(p + 1, rank)));
  }

  /** Returns a copy of a square matrix, with any asymmetry that rounding explains averaged away. */
  public static double[][] symmetrized(String name, double[][] covariance) {
    checkSquare(name, covariance);
    int d = covariance.length;
    double[] sds = new double[d];
    Arrays.setAll(
        sds, i -> Math.sqrt(Checks.nonNegative(name + "[" + i + "][" + i + "]", covariance[i][i])));
    double[][] copy = new double[d][d];
    for (int i = 0; i < d; i++) {
      for (int j = 0; j <= i; j++) {
        double lower = covariance[i][j];
        double gap = covariance[j][i] - lower;
        if (Math.abs(gap) > floatTolerance(d) * sds[i] * sds[j]) {
          throw Checks.refusal(
              name,
              "be symmetric",
              lower + " at [" + i + "][" + j + "] and " + covariance[j][i] + " across");
        }
        copy[i][j] = lower + gap / 2;
        copy[j][i] = copy[i][j];
      }
    }
    return copy;
  }

  /** Factors a symmetrized matrix, refusing one that is not positive semidefinite. */
  public static CovarianceFactor of(String name, double[][] covariance) {
    int d = covariance.length;
    double[] sds = new double[d];
    Arrays.setAll(sds, i -> Math.sqrt(covariance[i][i]));
    CovarianceFactor factor =
        ofCorrelation(correlation(name, covariance, sds))
            .orElseThrow(() ->
                Checks.refusal(name, "be positive semidefinite", "negative along some direction"));
    for (int p = 0; p < d; p++) {
      for (int j = 0; j < factor.rows[p].length; j++) {
        factor.rows[p][j] *= sds[factor.order[p]];
      }
    }
    return factor;
  }

  /** Copies a square, lower triangular matrix with a positive diagonal. */
  public static CovarianceFactor ofCholesky(String name, double[][] lower) {
    checkSquare(name, lower);
    for (int i = 0; i < lower.length; i++) {
      Checks.positive(name + "[" + i + "][" + i + "]", lower[i][i]);
      Checks.finite(
          name + ": the variance of element " + i, Linear.dot(lower[i], lower[i], 0, i + 1));
      for (int j = i + 1; j < lower.length; j++) {
        if (lower[i][j] != 0) {
          throw Checks.refusal(
              name, "be lower triangular", lower[i][j] + " at [" + i + "][" + j + "]");
        }
      }
    }
    return triangular(lower);
  }

  /** Returns the Cholesky factor of a symmetric matrix, if every pivot is above the given one. */
  public static Optional<double[][]> cholesky(double[][] matrix, double leastPivot) {
    try {
      return Optional.of(
          new CholeskyDecomposition(new Array2DRowRealMatrix(matrix, false), 0, leastPivot)
              .getL()
              .getData());
    } catch (MathIllegalArgumentException notPositiveDefinite) {
      return Optional.empty();
    }
  }

  /** Returns A with its rows in the order of the elements. */
  public double[][] toMatrix() {
    double[][] matrix = new double[rows.length][];
    for (int p = 0; p < rows.length; p++) {
      matrix[order[p]] = Arrays.copyOf(rows[p], rank);
    }
    return matrix;
  }

  /**
   * Returns the log of the product of A's singular values. Givens rotations fold each dependent row
   * into the triangle, which is accurate however much the rows differ in scale.
   */
  public double logVolume() {
    double[] diagonal = new double[rank];
    Arrays.setAll(diagonal, p -> rows[p][p]);
    double[][] rest =
        Arrays.stream(rows, rank, rows.length).map(double[]::clone).toArray(double[][]::new);
    for (int p = rank - 1; p >= 0 && rest.length > 0; p--) {
      double[] pivotRow = rows[p].clone();
      for (double[] row : rest) {
        rotate(pivotRow, row, p);
      }
      diagonal[p] = pivotRow[p];
    }
    return Linear.sumOfLogs(diagonal);
  }

  private static void rotate(double[] pivotRow, double[] row, int p) {
    if (row[p] == 0) {
      return;
    }
    double length = StrictMath.hypot(pivotRow[p], row[p]);
    double cos = pivotRow[p] / length;
    double sin = row[p] / length;
    for (int j = 0; j < p; j++) {
      double a = pivotRow[j];
      pivotRow[j] = cos * a + sin * row[j];
      row[j] = cos * row[j] - sin * a;
    }
    pivotRow[p] = length;
  }

  private static double doubleTolerance(int dimension) {
    return (dimension + 64) * 0x1p-49;
  }

  private static double floatTolerance(int dimension) {
    return (dimension + 64) * 0x1p-25;
  }

  private static void checkSquare(String name, double[][] matrix) {
    Checks.notEmpty(name, matrix.length);
    for (int i = 0; i < matrix.length; i++) {
      String row = name + "[" + i + "]";
      Checks.length(row, matrix[i].length, matrix.length);
      Checks.allFinite(row, matrix[i]);
    }
  }

  private static double[][] correlation(String name, double[][] covariance, double[] sds) {
    int d = sds.length;
    double[][] correlation = new double[d][d];
    for (int i = 0; i < d; i++) {
      for (int j = 0; j < i; j++) {
        // A covariance may outlast a variance that underflowed; then this quotient underflows too.
        boolean vanishes =
            covariance[i][j] == 0 || covariance[i][j] / Math.max(sds[i], sds[j]) == 0;
        double r = vanishes ? 0 : covariance[i][j] / sds[i] / sds[j];
        if (Math.abs(r) > 1 + floatTolerance(d)) {
          throw Checks.refusal(
              name,
              "be positive semidefinite",
              "a correlation of " + r + " at [" + i + "][" + j + "]");
        }
        correlation[i][j] = r;
        correlation[j][i] = r;
      }
      correlation[i][i] = Math.signum(sds[i]);
    }
    return correlation;
  }

  /** Takes the matrix at its word if it can, and otherwise as one that was rounded to float. */
  private static Optional<CovarianceFactor> ofCorrelation(double[][] correlation) {
    int d = correlation.length;
    if (IntStream.range(0, d).allMatch(i -> correlation[i][i] == 0)) {
      return Optional.of(triangular(new double[d][0]));
    }
    Optional<CovarianceFactor> plain =
        cholesky(correlation, doubleTolerance(d)).map(CovarianceFactor::triangular);
    if (plain.filter(CovarianceFactor::isTrusted).isPresent()) {
      return plain;
    }
    return pivoted(correlation, doubleTolerance(d))
        .or(() -> pivoted(correlation, floatTolerance(d)))
        .map(factor -> factor.rank == d ? plain.orElse(factor) : factor);
  }

  private static CovarianceFactor triangular(double[][] lower) {
    return new CovarianceFactor(
        IntStream.range(0, lower.length).toArray(), lower, doubleTolerance(lower.length));
  }

  private boolean isTrusted() {
    return IntStream.range(0, rank).allMatch(p -> rows[p][p] * rows[p][p] > TRUSTED_PIVOT);
  }

  private static Optional<CovarianceFactor> pivoted(double[][] correlation, double tolerance) {
    try {
      double[][] root =
          new RectangularCholeskyDecomposition(
                  new Array2DRowRealMatrix(correlation, false), tolerance)
              .getRootMatrix()
              .getData();
      return Optional.of(new CovarianceFactor(pivotsFirst(root), root, tolerance))
          .filter(factor -> factor.explains(correlation));
    } catch (MathIllegalArgumentException notPositiveSemidefinite) {
      return Optional.empty();
    }
  }

  /** The pivot of a column is the row that ends there with the greatest entry. */
  private static int[] pivotsFirst(double[][] root) {
    int[] pivots = new int[root[0].length];
    double[] greatest = new double[pivots.length];
    for (int i = 0; i < root.length; i++) {
      int last = pivots.length - 1;
      while (last > 0 && root[i][last] == 0) {
        last--;
      }
      if (root[i][last] > greatest[last]) {
        greatest[last] = root[i][last];
        pivots[last] = i;
      }
    }
    return IntStream.concat(Arrays.stream(pivots), IntStream.range(0, root.length))
        .distinct()
        .toArray();
  }

  /**
   * Hipparchus checks only the diagonal of what is left, which lets indefinite matrices through.
   */
  private boolean explains(double[][] correlation) {
    for (int p = rank; p < rows.length; p++) {
      for (int q = rank; q < p; q++) {
        double left = correlation[order[p]][order[q]] - Linear.dot(rows[p], rows[q], 0, rank);
        if (Math.abs(left) > 2 * tolerance) {
          return false;
        }
      }
    }
    return true;
  }
}
