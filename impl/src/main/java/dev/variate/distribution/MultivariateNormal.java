package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.Coloring;
import dev.variate.distribution.kernel.FactorColumns;
import dev.variate.distribution.kernel.NormalVectors;
import dev.variate.distribution.kernel.Whitening;
import dev.variate.internal.Checks;
import dev.variate.internal.CovarianceFactor;
import dev.variate.internal.Linear;
import dev.variate.internal.Stirling;
import dev.variate.random.NormalSamplers;
import dev.variate.stats.Covariance;
import dev.variate.stats.PrincipalAxes;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The normal distribution over vectors, with density exp(-(x - m)' S^-1 (x - m) / 2) / sqrt(det(2
 * pi S)) for a finite mean m and a symmetric, positive semidefinite covariance S.
 *
 * <p>Symmetry and rank are judged on the correlation matrix, so units never matter. An element
 * depends on the others if they explain all but (d + 64) 2^-49 of its variance, or all but (d + 64)
 * 2^-25 where the matrix is semidefinite only to the precision of float. A singular covariance
 * confines the distribution to a subspace. Density and entropy are then those within that subspace,
 * and a point further from it than that variance and its own rounding explain scores -Infinity.
 *
 * <p>A draw is m + Az, where A is {@link #getFactor()} and z holds as many normals from the
 * source's sampler as S has rank; a method that draws pairs draws whole pairs per vector. Building
 * takes time cubic in the dimension, and a draw or a score quadratic. A score loses as many digits
 * as the condition number of the correlation matrix has.
 */
public final class MultivariateNormal extends AbstractMultivariateDistribution {
  private static final long serialVersionUID = 1;

  private static final String COVARIANCE = "MultivariateNormal: covariance";

  private final double[] mean;

  /** The matrix as it was given: the covariance or its Cholesky factor. */
  private final double[][] matrix;

  private final boolean cholesky;
  private final transient CovarianceFactor factor;
  private final transient Coloring coloring;
  private final transient Whitening whitening;
  private final transient double logVolume;
  private final transient double logPeak;

  private MultivariateNormal(
      double[] mean, double[][] matrix, boolean cholesky, CovarianceFactor factor) {
    this.mean = mean;
    this.matrix = matrix;
    this.cholesky = cholesky;
    this.factor = factor;
    FactorColumns columns = new FactorColumns(factor);
    coloring = new Coloring(mean, factor, columns);
    whitening = new Whitening(mean, factor, columns);
    logVolume = factor.logVolume();
    logPeak = -logVolume - factor.rank * Stirling.HALF_LOG_TWO_PI;
  }

  /** Returns the distribution with this mean and covariance, which may be singular. */
  public static MultivariateNormal of(double[] mean, double[][] covariance) {
    double[] center = checkedMean(mean, covariance.length);
    double[][] symmetric = CovarianceFactor.symmetrized(COVARIANCE, covariance);
    return new MultivariateNormal(
        center, symmetric, false, CovarianceFactor.of(COVARIANCE, symmetric));
  }

  /** Returns the one with covariance LL', for a lower triangular L with a positive diagonal. */
  public static MultivariateNormal ofCholesky(double[] mean, double[][] lower) {
    double[] center = checkedMean(mean, lower.length);
    double[][] copy = copyOf(lower);
    return new MultivariateNormal(
        center, copy, true, CovarianceFactor.ofCholesky("MultivariateNormal: lower", copy));
  }

  /** Returns the maximum-likelihood fit to points given one per row. */
  public static MultivariateNormal fit(double[][] rows) {
    return fit(Rows.of(rows));
  }

  /** Returns the maximum-likelihood fit to points in a flat row-major array. */
  public static MultivariateNormal fit(double[] flat, int dimension) {
    return fit(Rows.of(flat, dimension));
  }

  /** Returns the maximum-likelihood fit, refusing points that do not vary in every direction. */
  public static MultivariateNormal fit(Rows data) {
    return fit(data, 0);
  }

  /**
   * Returns the likeliest fit whose variance is at least the floor in every direction. Smaller
   * eigenvalues of the covariance are raised to the floor, and the others stay as they are.
   */
  public static MultivariateNormal fit(Rows data, double varianceFloor) {
    String name = "MultivariateNormal.fit";
    Checks.nonNegative(name + ": varianceFloor", varianceFloor);
    return fitChecked(name, FitRows.checked(name, data), varianceFloor);
  }

  static MultivariateNormal fitChecked(String name, Rows data, double floor) {
    Covariance moments = Covariance.of(data);
    MultivariateNormal fit =
        of(moments.getMean(), NormalAlgebra.floored(moments.getPopulationCovariance(), floor));
    if (fit.getRank() < fit.getDimension()) {
      throw new IllegalArgumentException(
          name
              + ": the data must vary in all "
              + fit.getDimension()
              + " directions, but varies in "
              + fit.getRank()
              + "; give a varianceFloor above "
              + floor);
    }
    return fit;
  }

  @Override
  public int getDimension() {
    return mean.length;
  }

  /** Returns the rank of the covariance, which is the dimension of the support. */
  public int getRank() {
    return factor.rank;
  }

  @Override
  public double[] getMean() {
    return mean.clone();
  }

  @Override
  public double[] getVariance() {
    return IntStream.range(0, mean.length).mapToDouble(i -> covariance(i, i)).toArray();
  }

  @Override
  public double[][] getCovariance() {
    return covarianceOf(IntStream.range(0, mean.length).toArray());
  }

  /**
   * Returns the matrix A of the draws, with one column per unit of rank and AA' the covariance. It
   * is the Cholesky factor, with pivoting if the covariance is singular or within rounding of it.
   */
  public double[][] getFactor() {
    return factor.toMatrix();
  }

  /** Returns the entropy in nats. */
  @Override
  public double getEntropy() {
    return factor.rank / 2.0 - logPeak;
  }

  /** Computes the axes of the ellipsoid, whose standard deviations are the eigenvalues' roots. */
  public PrincipalAxes principalAxes() {
    return PrincipalAxes.of(mean, getCovariance());
  }

  /** Returns how many standard deviations a point lies from the mean: Infinity off the support. */
  public double mahalanobisDistance(double... x) {
    Checks.length("MultivariateNormal: x", x.length, mean.length);
    return whitening.distance(x);
  }

  /** Returns the distribution of the elements at these distinct indices, in that order. */
  public MultivariateNormal marginal(int... indices) {
    NormalAlgebra.checkIndices(indices, mean.length);
    return of(Arrays.stream(indices).mapToDouble(i -> mean[i]).toArray(), covarianceOf(indices));
  }

  /**
   * Returns the distribution of the other elements, in their order, given the values of those at
   * these distinct indices. Values that the elements cannot take together are refused.
   */
  public MultivariateNormal conditional(int[] indices, double[] values) {
    Checks.length("MultivariateNormal: values", values.length, indices.length);
    Checks.allFinite("MultivariateNormal: values", values);
    if (indices.length == 0) {
      return this;
    }
    NormalAlgebra.checkIndices(indices, mean.length);
    Checks.atLeast(
        "MultivariateNormal: the number of elements left", mean.length - indices.length, 1);
    if (factor.rank < mean.length
        && Double.isInfinite(marginal(indices).mahalanobisDistance(values))) {
      throw Checks.refusal(
          "MultivariateNormal: values", "lie on the support", Arrays.toString(values));
    }
    return NormalAlgebra.conditional(getMean(), getFactor(), factor.tolerance, indices, values);
  }

  /** Returns the distribution of MX, for a matrix M with one column per element. */
  public MultivariateNormal linearMap(double[][] map) {
    return NormalAlgebra.linearMap(map, mean, getFactor());
  }

  /** Returns the distribution of X + shift. */
  public MultivariateNormal plus(double[] shift) {
    Checks.length("MultivariateNormal: shift", shift.length, mean.length);
    double[] moved = getMean();
    Linear.addScaled(1, Checks.allFinite("MultivariateNormal: shift", shift), moved, moved.length);
    return new MultivariateNormal(checkedMean(moved, moved.length), matrix, cholesky, factor);
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int offset) {
    drawNormals(rng, out, offset);
    coloring.apply(out, offset);
  }

  /** Does the part of a draw that uses the source, and leaves the rest to {@link #coloring}. */
  void drawNormals(UniformSource rng, double[] out, int offset) {
    NormalSamplers.of(rng).fill(rng, out, offset, offset + factor.rank);
  }

  Coloring coloring() {
    return coloring;
  }

  @Override
  protected void drawAll(UniformSource rng, double[] out, int from, int to) {
    int count = (to - from) / mean.length;
    NormalVectors.fill(rng, factor.rank, out, from, from + count * factor.rank);
    coloring.applyAll(out, from, count);
  }

  @Override
  protected void drawAll(UniformSource rng, float[] out, int from, int to) {
    if (NormalVectors.roundsDoubles(rng)) {
      super.drawAll(rng, out, from, to);
    } else {
      int count = (to - from) / mean.length;
      NormalSamplers.of(rng).fill(rng, out, from, from + count * factor.rank);
      coloring.applyAll(out, from, count, new double[pieceLength(to - from)]);
    }
  }

  @Override
  protected double score(double[] points, int offset) {
    return logPeak - whitening.squaredDistance(points, offset) / 2;
  }

  @Override
  protected void scoreAll(double[] points, double[] out, int count) {
    whitening.squaredDistances(points, out, count);
    for (int i = 0; i < count; i++) {
      out[i] = logPeak - out[i] / 2;
    }
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(
        Map.entry("mean", mean), Map.entry(cholesky ? "cholesky" : "covariance", matrix));
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    MultivariateNormal q = (MultivariateNormal) other;
    if (q.mean.length != mean.length) {
      throw Checks.refusal("MultivariateNormal: q", "have dimension " + mean.length, q.mean.length);
    }
    boolean singular = factor.rank < mean.length;
    if (q.factor.rank != factor.rank
        || (singular && Double.isInfinite(NormalAlgebra.excessTrace(q.factor, factor)))) {
      return Double.POSITIVE_INFINITY;
    }
    double quadratic =
        NormalAlgebra.excessTrace(factor, q.factor) + q.whitening.squaredDistance(mean, 0);
    return Math.max(0, quadratic / 2 + (q.logVolume - logVolume));
  }

  private double covariance(int i, int j) {
    return cholesky ? Linear.dot(matrix[i], matrix[j], 0, Math.min(i, j) + 1) : matrix[i][j];
  }

  private double[][] covarianceOf(int[] indices) {
    return Linear.symmetric(indices.length, (i, j) -> covariance(indices[i], indices[j]));
  }

  private static double[] checkedMean(double[] mean, int dimension) {
    Checks.length("MultivariateNormal: mean", mean.length, dimension);
    return Checks.allFinite("MultivariateNormal: mean", mean.clone());
  }

  private Object readResolve() {
    return cholesky ? ofCholesky(mean, matrix) : of(mean, matrix);
  }
}
