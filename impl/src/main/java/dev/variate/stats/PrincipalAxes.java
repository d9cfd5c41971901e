package dev.variate.stats;

import dev.variate.internal.Checks;
import dev.variate.internal.CovarianceFactor;
import dev.variate.internal.Linear;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.EigenDecompositionSymmetric;

/**
 * The directions of greatest spread of a covariance, widest first: principal component analysis.
 * Each direction has length 1, and its largest element is positive. A variance is accurate to about
 * 1e-15 of the greatest one. Building takes time cubic in the dimension; the result is immutable.
 */
public final class PrincipalAxes implements Serializable {
  private static final long serialVersionUID = 1;

  private static final String NAME = "PrincipalAxes: covariance";

  private final double[] center;
  private final double[] variances;
  private final double[][] directions;

  private PrincipalAxes(double[] center, double[][] covariance) {
    this.center = center;
    double[][] vectors = eigenvectors(covariance);
    double[] along =
        Arrays.stream(vectors)
            .mapToDouble(v -> Math.max(0, Linear.quadraticForm(covariance, v)))
            .toArray();
    int[] widestFirst =
        IntStream.range(0, along.length)
            .boxed()
            .sorted(Comparator.comparingDouble(k -> -along[k]))
            .mapToInt(k -> k)
            .toArray();
    variances = Arrays.stream(widestFirst).mapToDouble(k -> along[k]).toArray();
    directions =
        Arrays.stream(widestFirst).mapToObj(k -> oriented(vectors[k])).toArray(double[][]::new);
  }

  /** Returns the axes of the sample covariance, about the mean. */
  public static PrincipalAxes of(Covariance covariance) {
    if (!(covariance.getTotalWeight() > 1)) {
      throw Checks.refusal(
          NAME, "hold more than one point", "a total weight of " + covariance.getTotalWeight());
    }
    return new PrincipalAxes(
        covariance.getMean(), CovarianceFactor.symmetrized(NAME, covariance.getSampleCovariance()));
  }

  /** Returns the axes of a symmetric, positive semidefinite matrix, about the origin. */
  public static PrincipalAxes of(double[][] covariance) {
    return of(new double[covariance.length], covariance);
  }

  /** Returns the axes of a symmetric, positive semidefinite matrix, about the given point. */
  public static PrincipalAxes of(double[] center, double[][] covariance) {
    Checks.length("PrincipalAxes: center", center.length, covariance.length);
    double[] copy = Checks.allFinite("PrincipalAxes: center", center.clone());
    double[][] symmetric = CovarianceFactor.symmetrized(NAME, covariance);
    var _ = CovarianceFactor.of(NAME, symmetric); // refuses an indefinite matrix
    return new PrincipalAxes(copy, symmetric);
  }

  /** Returns the point at which the axes meet. */
  public double[] getCenter() {
    return center.clone();
  }

  /** Returns the directions, one per row: the eigenvectors. */
  public double[][] getDirections() {
    return Arrays.stream(directions).map(double[]::clone).toArray(double[][]::new);
  }

  /** Returns the variance along each axis: the eigenvalues. */
  public double[] getVariances() {
    return variances.clone();
  }

  /** Returns the standard deviation along each axis: the half-axes of the covariance ellipsoid. */
  public double[] getStandardDeviations() {
    return Arrays.stream(variances).map(Math::sqrt).toArray();
  }

  /** Returns each axis's share of the total variance, which is NaN if nothing varies. */
  public double[] getExplainedVarianceRatios() {
    double total = Arrays.stream(variances).map(v -> v / variances[0]).sum();
    return Arrays.stream(variances).map(v -> v / variances[0] / total).toArray();
  }

  /** Returns a point's coordinates along the first axes, measured from the center. */
  public double[] project(double[] point, int axes) {
    Checks.length("PrincipalAxes: point", point.length, center.length);
    double[] coordinates = new double[checkAxes(axes)];
    double[] deviation = Checks.allFinite("PrincipalAxes: point", point).clone();
    Linear.addScaled(-1, center, deviation, center.length);
    Arrays.setAll(coordinates, k -> Linear.dot(directions[k], deviation, 0, center.length));
    return coordinates;
  }

  /** Projects points given one per row. */
  public double[][] project(double[][] points, int axes) {
    checkAxes(axes);
    return Arrays.stream(points).map(point -> project(point, axes)).toArray(double[][]::new);
  }

  /** Returns the point that has these coordinates along the first axes, and 0 along the others. */
  public double[] reconstruct(double... coordinates) {
    Checks.allFinite("PrincipalAxes: coordinates", coordinates);
    double[] point = center.clone();
    Linear.addCombination(
        coordinates, directions, checkAxes(coordinates.length), point, point.length);
    return point;
  }

  @Override
  public String toString() {
    return "PrincipalAxes(variances="
        + Arrays.toString(variances)
        + ", directions="
        + Arrays.deepToString(directions)
        + ")";
  }

  private int checkAxes(int axes) {
    if (axes < 0 || axes > center.length) {
      throw Checks.refusal(
          "PrincipalAxes: the number of axes", "be from 0 to " + center.length, axes);
    }
    return axes;
  }

  /**
   * Scaling keeps squares from overflowing. Adding the norm to the diagonal changes no eigenvector,
   * and lets the QL iteration, whose test is relative to each eigenvalue, converge at any rank.
   */
  private static double[][] eigenvectors(double[][] covariance) {
    int d = covariance.length;
    double greatest =
        IntStream.range(0, d)
            .mapToDouble(i -> covariance[i][i])
            .reduce(Double.MIN_VALUE, Math::max);
    double[][] shifted = Linear.symmetric(d, (i, j) -> flushed(covariance[i][j] / greatest));
    double squares = 0;
    for (double[] row : shifted) {
      squares += Linear.dot(row, row, 0, d);
    }
    for (int i = 0; i < d; i++) {
      shifted[i][i] += Math.sqrt(squares);
    }
    return new EigenDecompositionSymmetric(new Array2DRowRealMatrix(shifted, false))
        .getVT()
        .getData();
  }

  /** An entry this small moves no eigenvector, but its subnormal square derails the reduction. */
  private static double flushed(double entry) {
    return Math.abs(entry) < 1e-60 ? 0 : entry;
  }

  private static double[] oriented(double[] direction) {
    double largest =
        Arrays.stream(direction).reduce(0, (a, b) -> Math.abs(b) > Math.abs(a) ? b : a);
    return largest > 0 ? direction : Arrays.stream(direction).map(x -> 0 - x).toArray();
  }

  /** Only orthonormal directions rebuild a generic vector, which takes quadratic time to see. */
  private boolean isOrthonormal() {
    double[] probe =
        IntStream.range(0, center.length).mapToDouble(i -> Math.sqrt(i + 2.0)).toArray();
    double[] rest = probe.clone();
    for (double[] direction : directions) {
      Checks.length("PrincipalAxes: a direction", direction.length, center.length);
      Linear.addScaled(
          -Linear.dot(direction, probe, 0, probe.length), direction, rest, rest.length);
    }
    return Arrays.stream(rest).allMatch(x -> Math.abs(x) < 1e-9 * probe.length);
  }

  private Object readResolve() {
    Checks.notEmpty(
        "PrincipalAxes: center", Checks.allFinite("PrincipalAxes: center", center).length);
    Checks.length("PrincipalAxes: variances", variances.length, center.length);
    Checks.length("PrincipalAxes: directions", directions.length, center.length);
    int last = center.length - 1;
    if (!(variances[last] >= 0
        && IntStream.range(0, last).allMatch(k -> variances[k] >= variances[k + 1])
        && isOrthonormal())) {
      throw Checks.refusal(
          "PrincipalAxes: the serialized axes", "be orthonormal, widest first", this);
    }
    return this;
  }
}
