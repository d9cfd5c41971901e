package dev.variate.stats;

import dev.variate.internal.Checks;
import dev.variate.internal.Linear;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The running mean and covariance of vectors: {@link Moments} in many dimensions, with its accuracy
 * and its rules for weights, too few values and values that are not finite. A point of dimension d
 * takes d^2 / 2 multiplications, and the state as many doubles. An accumulator belongs to one
 * thread.
 */
public final class Covariance implements Serializable {
  private static final long serialVersionUID = 1;

  /** The sums of products then take 1 GB. */
  private static final int MAX_DIMENSION = 1 << 14;

  /** How many points share one pass over the matrix. */
  private static final int BLOCK = 32;

  private final Moments[] columns;

  /** The lower triangle of the sums of products of deviations. */
  private final double[][] products;

  /** Creates an empty accumulator for points of the given dimension, at most 16,384. */
  public Covariance(int dimension) {
    if (dimension > MAX_DIMENSION) {
      throw Checks.refusal("Covariance: dimension", "be at most " + MAX_DIMENSION, dimension);
    }
    columns = new Moments[Checks.atLeast("Covariance: dimension", dimension, 1)];
    products = new double[dimension][];
    Arrays.setAll(columns, i -> new Moments());
    Arrays.setAll(products, i -> new double[i + 1]);
  }

  /** Returns the covariance of points given one per row. */
  public static Covariance of(double[][] rows) {
    return of(Rows.of(rows));
  }

  /** Returns the covariance of points in a flat row-major array. */
  public static Covariance of(double[] flat, int dimension) {
    return of(Rows.of(flat, dimension));
  }

  /** Returns the covariance of points that may be floats or have weights. */
  public static Covariance of(Rows rows) {
    return new Covariance(rows.getDimension()).addAll(rows);
  }

  /** Adds a point and returns this. */
  public Covariance add(double[] point) {
    return add(point, 1);
  }

  /** Adds a point with a frequency weight and returns this. A weight of 0 adds nothing. */
  public Covariance add(double[] point, double weight) {
    Checks.length("Covariance: point", point.length, columns.length);
    if (Checks.nonNegative("Covariance: weight", weight) > 0) {
      double[] deviation = point.clone();
      addProduct(center(deviation, weight), deviation);
    }
    return this;
  }

  /** Adds the points and returns this. */
  public Covariance addAll(Rows rows) {
    Checks.length("Covariance: each point", rows.getDimension(), columns.length);
    double total = getTotalWeight();
    for (int i = 0; i < rows.getCount(); i++) {
      total += rows.getWeight(i);
    }
    Checks.finite("Covariance: the total weight", total);
    double[][] deviations = new double[Math.min(BLOCK, rows.getCount())][columns.length];
    double[] factors = new double[deviations.length];
    int held = 0;
    for (int i = 0; i < rows.getCount(); i++) {
      if (rows.getWeight(i) > 0) {
        rows.copyRow(i, deviations[held], 0);
        factors[held] = center(deviations[held], rows.getWeight(i));
        if (++held == BLOCK) {
          addProducts(factors, deviations, held);
          held = 0;
        }
      }
    }
    addProducts(factors, deviations, held);
    return this;
  }

  /** Adds all that the other has seen and returns this. The other is unchanged. */
  public Covariance merge(Covariance other) {
    Checks.length("Covariance: each point", other.columns.length, columns.length);
    if (other.getCount() == 0) {
      return this;
    }
    double factor = Moments.reducedWeight(getTotalWeight(), other.getTotalWeight());
    double[] distance = new double[columns.length];
    for (int i = 0; i < columns.length; i++) {
      distance[i] = columns[i].distanceTo(other.columns[i]);
      columns[i].merge(other.columns[i]);
      Linear.addScaled(1, other.products[i], products[i], i + 1);
    }
    addProduct(factor, distance);
    return this;
  }

  /** Returns the number of elements in one point. */
  public int getDimension() {
    return columns.length;
  }

  /** Returns how many points were added, leaving out those of weight 0. */
  public long getCount() {
    return columns[0].getCount();
  }

  /** Returns the sum of the weights: the n of the covariances, and the count if none were given. */
  public double getTotalWeight() {
    return columns[0].getTotalWeight();
  }

  /** Returns the mean of each element. */
  public double[] getMean() {
    return Arrays.stream(columns).mapToDouble(Moments::getMean).toArray();
  }

  /** Returns the sums of products of deviations divided by n - 1. */
  public double[][] getSampleCovariance() {
    double divisor = degreesOfFreedom();
    return Linear.symmetric(columns.length, (i, j) -> product(i, j) / divisor);
  }

  /** Returns the sums of products of deviations divided by n. */
  public double[][] getPopulationCovariance() {
    double divisor = getTotalWeight();
    return Linear.symmetric(columns.length, (i, j) -> product(i, j) / divisor);
  }

  /** Returns Pearson's correlations, which are NaN for an element that never varies. */
  public double[][] getCorrelation() {
    double[] roots = new double[columns.length];
    Arrays.setAll(roots, i -> Math.sqrt(products[i][i]));
    return Linear.symmetric(
        columns.length,
        (i, j) -> {
          double r = i == j ? roots[i] / roots[j] : product(i, j) / roots[i] / roots[j];
          return Math.clamp(r, -1, 1);
        });
  }

  /** Returns the sample variance of the points' positions along a direction of any length. */
  public double sampleVarianceAlong(double... direction) {
    return squaresAlong(direction) / degreesOfFreedom();
  }

  /** Returns the population variance of the points' positions along a direction of any length. */
  public double populationVarianceAlong(double... direction) {
    return squaresAlong(direction) / getTotalWeight();
  }

  @Override
  public String toString() {
    return "Covariance(count="
        + getCount()
        + ", mean="
        + Arrays.toString(getMean())
        + ", sampleCovariance="
        + Arrays.deepToString(getSampleCovariance())
        + ")";
  }

  /** Turns a point into its deviation, moves the mean, and returns the weight of the products. */
  private double center(double[] point, double weight) {
    double factor = Moments.reducedWeight(getTotalWeight(), weight);
    for (int i = 0; i < point.length; i++) {
      double value = point[i];
      point[i] = columns[i].distanceTo(value);
      columns[i].add(value, weight);
    }
    return factor;
  }

  private void addProduct(double factor, double[] deviation) {
    for (int i = 0; i < products.length; i++) {
      Linear.addScaled(factor * deviation[i], deviation, products[i], i + 1);
    }
  }

  private void addProducts(double[] factors, double[][] deviations, int count) {
    double[] scaled = new double[count];
    for (int i = 0; i < products.length; i++) {
      for (int k = 0; k < count; k++) {
        scaled[k] = factors[k] * deviations[k][i];
      }
      Linear.addCombination(scaled, deviations, count, products[i], i + 1);
    }
  }

  /** Whether an infinite value leaves Infinity or NaN in a sum depends on when it came. */
  private double product(int i, int j) {
    return Double.isFinite(columns[i].getMean()) && Double.isFinite(columns[j].getMean())
        ? products[i][j]
        : Double.NaN;
  }

  private double degreesOfFreedom() {
    return getTotalWeight() > 1 ? getTotalWeight() - 1 : Double.NaN;
  }

  private double squaresAlong(double[] direction) {
    Checks.length("Covariance: direction", direction.length, columns.length);
    Checks.allFinite("Covariance: direction", direction);
    double largest = Arrays.stream(direction).map(Math::abs).max().orElseThrow();
    Checks.positive("Covariance: the length of direction", largest);
    double[] v = Arrays.stream(direction).map(x -> x / largest).toArray();
    double squares = Linear.quadraticForm(products, v);
    if (Double.isNaN(squares)) {
      throw new IllegalStateException(
          "Covariance: the squares of the data overflow a double; scale the data down");
    }
    return Math.max(0, squares / Linear.dot(v, v, 0, v.length));
  }

  /** Tells whether a sum of products keeps Cauchy's inequality, unless its data overflowed. */
  private boolean isPossible(int i, int j) {
    double bound =
        Math.sqrt(products[i][i] + Double.MIN_NORMAL)
            * Math.sqrt(products[j][j] + Double.MIN_NORMAL);
    return !Double.isFinite(columns[i].getPopulationVariance() + columns[j].getPopulationVariance())
        ? getCount() > 0 || products[i][j] == 0
        : products[i][i] >= 0 && Math.abs(products[i][j]) <= 1.001 * bound;
  }

  private Object readResolve() {
    Checks.atLeast("Covariance: dimension", columns.length, 1);
    Checks.length("Covariance: the serialized products", products.length, columns.length);
    for (int i = 0; i < columns.length; i++) {
      int row = i;
      Checks.length("Covariance: a serialized row", products[i].length, i + 1);
      if (columns[i].getCount() != getCount()
          || columns[i].getTotalWeight() != getTotalWeight()
          || !IntStream.rangeClosed(0, i).allMatch(j -> isPossible(row, j))) {
        throw Checks.refusal(
            "Covariance: the serialized state", "be that of some points", "not at element " + i);
      }
    }
    return this;
  }
}
