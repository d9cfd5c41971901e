package dev.variate.distribution;

import static dev.variate.distribution.Matrices.vector;

import dev.variate.Distribution;
import dev.variate.MultivariateDistribution;
import dev.variate.UniformSource;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import dev.variate.stats.Rows;
import dev.variate.testing.Golden;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The distributions of the pins are spelled out in {@code streams/multivariate.md}. */
class MultivariateStreamTest {
  private static final double[] MEAN = {1, 2, 3};
  private static final double[] PROBS = {0.25, 0.75};
  private static final MultivariateNormal FULL =
      MultivariateNormal.of(MEAN, new double[][] {{4, 2, -1}, {2, 3, 0.5}, {-1, 0.5, 2}});
  private static final MultivariateNormal SINGULAR =
      MultivariateNormal.of(MEAN, new double[][] {{2, 3, 1}, {3, 5, 1}, {1, 1, 1}});
  private static final DiagonalNormal DIAGONAL = DiagonalNormal.of(MEAN, vector(0.1, 1, 10));
  private static final BoxUniform BOX = BoxUniform.of(MEAN, vector(2, 5, 3.1));

  @TestFactory
  Stream<DynamicTest> streams() {
    double[][] wide =
        IntStream.range(0, 42)
            .mapToObj(
                i -> IntStream.range(0, 42).mapToDouble(j -> 1.0 / (1 + Math.abs(i - j))).toArray())
            .toArray(double[][]::new);
    MultivariateMixture<MultivariateNormal> normals =
        MultivariateMixture.of(PROBS, FULL, FULL.plus(vector(5, 0, 5)));
    GaussianMixture em = GaussianMixture.ofComponents(2).withStarts(2).withMaxIterations(5);
    Rows data = Rows.of(normals.sample(Pcg32.of(1), 60));
    return new Golden("multivariate.json")
        .pin("full", FULL)
        .pin("singular", SINGULAR)
        .pin("wide", MultivariateNormal.of(new double[42], wide))
        .pin(
            "cholesky",
            MultivariateNormal.ofCholesky(vector(1, 2), new double[][] {{2, 0}, {-1, 0.1}}))
        .pin("diagonal", DIAGONAL)
        .pin("box", BOX)
        .pinFloats("full, floats of Sfc64.of(0)", () -> floats(FULL, Sfc64.of(0)))
        .pinFloats("diagonal, floats of Sfc64.of(0)", () -> floats(DIAGONAL, Sfc64.of(0)))
        .pinFloats("box, floats", () -> floats(BOX, Pcg32.of(0)))
        .pin(
            "continuous mixture", ContinuousMixture.of(PROBS, Normal.of(-1, 0.5), Uniform.of(0, 2)))
        .pin("discrete mixture", DiscreteMixture.of(PROBS, Bernoulli.of(0.3), Poisson.of(4)))
        .pin(
            "multivariate mixture",
            MultivariateMixture.<MultivariateDistribution>of(PROBS, FULL, BOX))
        .pin("mixture of normals", normals)
        .pin("fit", () -> numbersOf(em.fit(data, Pcg32.of(0))))
        .pin("fit with a floor", () -> numbersOf(em.withVarianceFloor(1).fit(data, Pcg32.of(0))))
        .pin("diagonal fit", () -> numbersOf(em.fitDiagonal(data, Pcg32.of(0))))
        .tests();
  }

  private static float[] floats(Distribution distribution, UniformSource rng) {
    float[] out = new float[300];
    distribution.fill(rng, out);
    return out;
  }

  private static double[] numbersOf(MixtureFit<?> fit) {
    MultivariateMixture<?> mixture = fit.getMixture();
    return Stream.of(
            vector(fit.getMeanLogLikelihood()),
            mixture.getProbs(),
            mixture.getMean(),
            mixture.getVariance())
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }
}
