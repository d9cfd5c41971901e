package dev.variate.distribution;

import dev.variate.MultivariateDistribution;
import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Fits a mixture of normals by expectation-maximization (Dempster, Laird and Rubin 1977), as in
 * {@code GaussianMixture.ofComponents(3).fit(rows, Pcg32.of(0)).getMixture()}. This class holds the
 * settings, and is immutable.
 *
 * <p>EM climbs to a local maximum of the likelihood, so it runs from several k-means++ starts and
 * keeps the best. One seed gives the same fit, bit for bit, everywhere. A component that settles on
 * too few distinct points has no estimate: that start is dropped, and if all are, the fit is
 * refused unless there is a variance floor. Memory is one double per point and component.
 */
public final class GaussianMixture {
  private static final String NAME = "GaussianMixture.fit";

  private final int components;
  private final int starts;
  private final int maxIterations;
  private final double tolerance;
  private final double varianceFloor;

  private GaussianMixture(
      int components, int starts, int maxIterations, double tolerance, double varianceFloor) {
    this.components = Checks.atLeast("GaussianMixture: components", components, 1);
    this.starts = Checks.atLeast("GaussianMixture: starts", starts, 1);
    this.maxIterations = Checks.atLeast("GaussianMixture: maxIterations", maxIterations, 1);
    this.tolerance = Checks.nonNegative("GaussianMixture: tolerance", tolerance);
    this.varianceFloor = Checks.nonNegative("GaussianMixture: varianceFloor", varianceFloor);
  }

  /** Returns the settings for this many components, with every other at its default. */
  public static GaussianMixture ofComponents(int components) {
    return new GaussianMixture(components, 5, 500, 1e-6, 0);
  }

  /** Sets how many times to start afresh, by default 5. */
  public GaussianMixture withStarts(int starts) {
    return new GaussianMixture(components, starts, maxIterations, tolerance, varianceFloor);
  }

  /** Sets the most iterations of one start, by default 500. */
  public GaussianMixture withMaxIterations(int maxIterations) {
    return new GaussianMixture(components, starts, maxIterations, tolerance, varianceFloor);
  }

  /** Sets the gain in mean log-likelihood at which EM has converged, by default 1e-6. */
  public GaussianMixture withTolerance(double tolerance) {
    return new GaussianMixture(components, starts, maxIterations, tolerance, varianceFloor);
  }

  /** Sets the least variance of a component in any direction, by default 0. */
  public GaussianMixture withVarianceFloor(double varianceFloor) {
    return new GaussianMixture(components, starts, maxIterations, tolerance, varianceFloor);
  }

  /** Fits components with full covariances to points given one per row. */
  public MixtureFit<MultivariateNormal> fit(double[][] rows, UniformSource rng) {
    return fit(Rows.of(rows), rng);
  }

  /** Fits components with full covariances to points in a flat row-major array. */
  public MixtureFit<MultivariateNormal> fit(double[] flat, int dimension, UniformSource rng) {
    return fit(Rows.of(flat, dimension), rng);
  }

  /** Fits components with full covariances. */
  public MixtureFit<MultivariateNormal> fit(Rows data, UniformSource rng) {
    return best(data, rng, rows -> MultivariateNormal.fitChecked(NAME, rows, varianceFloor));
  }

  /** Fits components with independent elements, in time linear in the dimension. */
  public MixtureFit<DiagonalNormal> fitDiagonal(Rows data, UniformSource rng) {
    return best(data, rng, rows -> DiagonalNormal.fitChecked(NAME, rows, varianceFloor));
  }

  private <D extends MultivariateDistribution> MixtureFit<D> best(
      Rows given, UniformSource rng, Function<Rows, D> estimator) {
    Rows data = FitRows.checked(NAME, given);
    requireDistinctPoints(data);
    var _ = DiagonalNormal.fitChecked(NAME, data, varianceFloor); // names a constant column
    MixtureFit<D> best = null;
    IllegalArgumentException collapse = null;
    for (int start = 0; start < starts; start++) {
      int[] labels = KMeans.labels(data, components, rng);
      try {
        MixtureFit<D> fit =
            new ExpectationMaximization<>(data, estimator, components)
                .run(labels, maxIterations, tolerance);
        best =
            best == null || fit.getMeanLogLikelihood() > best.getMeanLogLikelihood() ? fit : best;
      } catch (IllegalArgumentException noEstimate) {
        collapse = noEstimate;
      }
    }
    if (best == null) {
      throw new IllegalArgumentException(
          NAME
              + ": in every start a component collapsed onto points that do not vary in all directions; use fewer components, or a varianceFloor above "
              + varianceFloor,
          collapse);
    }
    return best;
  }

  private void requireDistinctPoints(Rows data) {
    Set<List<Double>> distinct = new HashSet<>();
    FitRows.forEach(
        data,
        (row, weight) -> {
          if (distinct.size() < components) {
            distinct.add(Arrays.stream(row).mapToObj(x -> x + 0.0).toList());
          }
        });
    Checks.atLeast(NAME + ": the number of distinct points", distinct.size(), components);
  }
}
