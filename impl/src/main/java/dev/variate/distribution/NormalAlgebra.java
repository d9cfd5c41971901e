package dev.variate.distribution;

import dev.variate.distribution.kernel.FactorColumns;
import dev.variate.distribution.kernel.Whitening;
import dev.variate.internal.Checks;
import dev.variate.internal.CovarianceFactor;
import dev.variate.internal.Linear;
import dev.variate.stats.PrincipalAxes;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The matrix algebra of {@link MultivariateNormal}. It works on the factor A rather than on the
 * covariance AA', so that no cancellation can leave a result that is not positive semidefinite.
 */
final class NormalAlgebra {
  private NormalAlgebra() {}

  static void checkIndices(int[] indices, int dimension) {
    Checks.notEmpty("MultivariateNormal: indices", indices.length);
    if (Arrays.stream(indices).filter(i -> i >= 0 && i < dimension).distinct().count()
        < indices.length) {
      throw Checks.refusal(
          "MultivariateNormal: indices",
          "be distinct and from 0 to " + (dimension - 1),
          Arrays.toString(indices));
    }
  }

  /** Removes each given row from the others by modified Gram-Schmidt, overwriting mean and rows. */
  static MultivariateNormal conditional(
      double[] mean, double[][] rows, double tolerance, int[] indices, double[] values) {
    double[] before = Arrays.stream(rows).mapToDouble(NormalAlgebra::length).toArray();
    // An element that the given ones determine is left with rounding error alone.
    double negligible = Math.sqrt(tolerance);
    boolean[] given = new boolean[mean.length];
    for (int k = 0; k < indices.length; k++) {
      int g = indices[k];
      given[g] = true;
      double sd = length(rows[g]);
      if (sd > negligible * before[g]) {
        double[] unit = Arrays.stream(rows[g]).map(x -> x / sd).toArray();
        double z = (values[k] - mean[g]) / sd;
        for (int i = 0; i < mean.length; i++) {
          if (!given[i]) {
            double along = Linear.dot(rows[i], unit, 0, unit.length);
            Linear.addScaled(-along, unit, rows[i], unit.length);
            mean[i] += along * z;
          }
        }
      }
    }
    int[] rest = IntStream.range(0, mean.length).filter(i -> !given[i]).toArray();
    return ofFactor(
        Arrays.stream(rest).mapToDouble(i -> mean[i]).toArray(),
        Arrays.stream(rest)
            .mapToObj(i -> zeroedBelow(tolerance * before[i], rows[i]))
            .toArray(double[][]::new));
  }

  static MultivariateNormal linearMap(double[][] map, double[] mean, double[][] rows) {
    Checks.notEmpty("MultivariateNormal: map", map.length);
    int d = mean.length;
    double[] sds = Arrays.stream(rows).mapToDouble(NormalAlgebra::length).toArray();
    double[] center = new double[map.length];
    double[][] mapped = new double[map.length][rows[0].length];
    for (int i = 0; i < map.length; i++) {
      String name = "MultivariateNormal: map[" + i + "]";
      Checks.length(name, map[i].length, d);
      center[i] = Linear.dot(Checks.allFinite(name, map[i]), mean, 0, d);
      Linear.addCombination(map[i], rows, d, mapped[i], mapped[i].length);
      double uncancelled = Linear.dot(Arrays.stream(map[i]).map(Math::abs).toArray(), sds, 0, d);
      Checks.finite(name + ": the standard deviation it gives", uncancelled);
      mapped[i] = zeroedBelow(d * 0x1p-49 * uncancelled, mapped[i]);
    }
    return ofFactor(center, mapped);
  }

  /**
   * Returns trace(Q^-1 P) less the rank, or Infinity if P varies in a direction where Q does not.
   */
  static double excessTrace(CovarianceFactor p, CovarianceFactor q) {
    int d = p.rows.length;
    double[] columns = new double[p.rank * d];
    for (int i = 0; i < d; i++) {
      for (int j = 0; j < p.rows[i].length; j++) {
        columns[j * d + p.order[i]] = p.rows[i][j];
      }
    }
    double[] squares = new double[p.rank];
    new Whitening(new double[d], q, new FactorColumns(q))
        .squaredDistances(columns, squares, p.rank);
    return Arrays.stream(squares).map(square -> square - 1).sum();
  }

  /**
   * Raises each eigenvalue of the matrix to at least the floor, in place, and returns the matrix.
   */
  static double[][] floored(double[][] covariance, double floor) {
    int d = covariance.length;
    if (floor == 0) {
      return covariance;
    }
    // Constant elements are the usual reason for a floor, and need no eigenvectors.
    for (int i = 0; i < d; i++) {
      covariance[i][i] = covariance[i][i] == 0 ? floor : covariance[i][i];
    }
    double[][] lowered =
        Linear.symmetric(d, (i, j) -> covariance[i][j] - (i == j ? Math.nextDown(floor) : 0));
    if (CovarianceFactor.cholesky(lowered, 0).isPresent()) {
      return covariance;
    }
    PrincipalAxes axes = PrincipalAxes.of(covariance);
    double[] variances = axes.getVariances();
    double[][] directions = axes.getDirections();
    for (int k = d - 1; k >= 0 && variances[k] < floor; k--) {
      for (int i = 0; i < d; i++) {
        Linear.addScaled(
            (floor - variances[k]) * directions[k][i], directions[k], covariance[i], d);
      }
    }
    return covariance;
  }

  private static MultivariateNormal ofFactor(double[] mean, double[][] rows) {
    return MultivariateNormal.of(
        mean,
        Linear.symmetric(rows.length, (i, j) -> Linear.dot(rows[i], rows[j], 0, rows[i].length)));
  }

  private static double length(double[] row) {
    return Math.sqrt(Linear.dot(row, row, 0, row.length));
  }

  /** Rank ignores units, so a row of mere rounding error would pass for a true, tiny variance. */
  private static double[] zeroedBelow(double noise, double[] row) {
    return length(row) <= noise ? new double[row.length] : row;
  }
}
