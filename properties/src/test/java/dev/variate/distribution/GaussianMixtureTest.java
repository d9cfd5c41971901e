package dev.variate.distribution;

import static dev.variate.distribution.Matrices.assertCovariance;
import static dev.variate.distribution.Matrices.vector;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.MultivariateDistribution;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GaussianMixtureTest {
  static final MultivariateMixture<MultivariateNormal> TRUTH =
      MultivariateMixture.of(
          vector(0.2, 0.5, 0.3),
          MultivariateNormal.of(vector(-4, 0), new double[][] {{1, 0.8}, {0.8, 1}}),
          MultivariateNormal.of(vector(0, 1), new double[][] {{1, -0.5}, {-0.5, 2}}),
          MultivariateNormal.of(vector(3, 4), new double[][] {{0.5, 0}, {0, 0.3}}));

  private static final GaussianMixture TWO = GaussianMixture.ofComponents(2);
  private static final GaussianMixture THREE = GaussianMixture.ofComponents(3);

  private static <D extends MultivariateDistribution> List<D> leftToRight(MixtureFit<D> fit) {
    return fit.getMixture().getComponents().stream()
        .sorted(Comparator.comparingDouble(component -> component.getMean()[0]))
        .toList();
  }

  @Property(seed = Laws.SEED, tries = 8)
  void recoversTheMixtureThatGaveTheData(@ForAll long seed) {
    double[][] rows = TRUTH.sample(Pcg32.of(seed), 1500);
    MixtureFit<MultivariateNormal> fit = THREE.fit(rows, Pcg32.of(~seed));
    assertTrue(fit.isConverged());
    Laws.assertClose(
        Arrays.stream(rows).mapToDouble(fit.getMixture()::logProb).average().orElseThrow(),
        fit.getMeanLogLikelihood(),
        1e-13);
    // By Wilks' theorem twice the gain over the truth is chi-square, with 17 free parameters.
    double gain =
        rows.length * fit.getMeanLogLikelihood()
            - Arrays.stream(rows).mapToDouble(TRUTH::logProb).sum();
    assertTrue(gain > 0 && ChiSquared.of(17).sf(2 * gain) > Laws.SIGNIFICANCE, "gain " + gain);
  }

  @Test
  void endsWhereTheLikelihoodIsStationary() {
    double[][] rows = TRUTH.sample(Pcg32.of(1), 700);
    MultivariateMixture<MultivariateNormal> mixture =
        THREE.withTolerance(0).fit(rows, Pcg32.of(2)).getMixture();
    for (int k = 0; k < 3; k++) {
      MultivariateNormal component = mixture.getComponents().get(k);
      double[] mean = component.getMean();
      double[] sums = new double[4];
      for (double[] x : rows) {
        double share = mixture.getProbs()[k] * Math.exp(component.logProb(x) - mixture.logProb(x));
        double[] terms = {1, x[0], x[1], (x[0] - mean[0]) * (x[1] - mean[1])};
        Arrays.setAll(sums, i -> sums[i] + share * terms[i]);
      }
      assertEquals(sums[0] / rows.length, mixture.getProbs()[k], 1e-6);
      assertArrayEquals(
          vector(1, mean[0], mean[1], component.getCovariance()[0][1]),
          Matrices.map(sums, sum -> sum / sums[0]),
          1e-6);
    }
  }

  @Test
  void noIterationLowersTheLikelihood() {
    double[][] rows = TRUTH.sample(Pcg32.of(1), 300);
    double last = Double.NEGATIVE_INFINITY;
    for (int limit = 1; limit <= 6; limit++) {
      MixtureFit<MultivariateNormal> fit =
          THREE
              .withStarts(1)
              .withVarianceFloor(0.4)
              .withTolerance(0)
              .withMaxIterations(limit)
              .fit(rows, Pcg32.of(2));
      assertEquals(limit, fit.getIterations());
      assertFalse(fit.isConverged());
      assertTrue(fit.getMeanLogLikelihood() > last);
      last = fit.getMeanLogLikelihood();
    }
  }

  @Test
  void distantClustersGetTheirOwnWeightedMoments() {
    for (double far : vector(100, 1e9)) {
      double[] flat = {
        0, 0, 2, 1, 4, 5, far, far, far + 2, far, far, far + 2, far + 2, far + 2, -1e300, 0
      };
      Rows data = Rows.of(flat, 2).withWeights(vector(1, 1, 2, 3, 3, 3, 3, 0));
      MixtureFit<MultivariateNormal> fit = TWO.fit(data, Pcg32.of(0));
      assertArrayEquals(
          vector(0.25, 0.75), Arrays.stream(fit.getMixture().getProbs()).sorted().toArray(), 1e-15);
      assertCovariance(
          new double[][] {{2.75, 3.625}, {3.625, 5.1875}},
          leftToRight(fit).get(0).getCovariance(),
          1e-14);
      assertArrayEquals(vector(far + 1, far + 1), leftToRight(fit).get(1).getMean(), 1e-13);
      assertArrayEquals(
          vector(2.75, 5.1875),
          leftToRight(TWO.fitDiagonal(data, Pcg32.of(0))).get(0).getVariance(),
          1e-14);
    }
  }

  @Test
  void collapseNeedsAFloor() {
    double[] twoValues = IntStream.range(0, 20).mapToDouble(i -> i % 2).toArray();
    assertRefusal("varianceFloor", () -> TWO.fit(twoValues, 1, Pcg32.of(0)));
    MultivariateNormal first =
        leftToRight(TWO.withVarianceFloor(1e-4).fit(twoValues, 1, Pcg32.of(0))).get(0);
    assertEquals(MultivariateNormal.of(vector(0), new double[][] {{1e-4}}), first);
  }

  @Test
  void badInputIsRefusedBeforeAnyDraw() {
    Pcg32 rng = Pcg32.of(0);
    assertRefusal("distinct points", () -> THREE.fit(vector(1, 2, 1, 2), 1, rng));
    assertRefusal("data[1][0]", () -> TWO.fit(vector(1, Double.NaN, 3), 1, rng));
    assertRefusal("must vary", () -> TWO.fit(vector(1, 7, 2, 7, 3, 7), 2, rng));
    assertRefusal("components", () -> GaussianMixture.ofComponents(0));
    assertRefusal("starts", () -> TWO.withStarts(0));
    assertRefusal("maxIterations", () -> TWO.withMaxIterations(0));
    assertRefusal("tolerance", () -> TWO.withTolerance(Double.NaN));
    assertRefusal("varianceFloor", () -> TWO.withVarianceFloor(-1));
    assertEquals(Pcg32.of(0).uniform(), rng.uniform());
  }
}
