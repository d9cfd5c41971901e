package dev.variate.distribution;

import static dev.variate.distribution.Matrices.vector;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.MultivariateDistribution;
import dev.variate.properties.Laws;
import dev.variate.properties.MultivariateDistributionContract;
import dev.variate.properties.Parameters;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

class MultivariateMixtureTest
    extends MultivariateDistributionContract<MultivariateMixture<MultivariateDistribution>> {
  private static final BoxUniform SMALL = BoxUniform.of(vector(0, 0), vector(2, 2));
  private static final BoxUniform LARGE = BoxUniform.of(vector(0, 0), vector(4, 4));

  @Override
  protected Arbitrary<MultivariateMixture<MultivariateDistribution>> distributions() {
    return Parameters.counts(1, 5)
        .flatMap(d -> MixtureCase.mixtures(components(d), MultivariateMixture::of));
  }

  private static Arbitrary<MultivariateDistribution> components(int d) {
    return Combinators.combine(
            Arbitraries.integers().between(0, 2),
            Parameters.magnitudes(1e-50, 1e50),
            Arbitraries.longs())
        .as((kind, unit, seed) -> {
          double[][] a = Matrices.map(Matrices.random(seed, d, d + 2), x -> unit * x);
          double[] at = Matrices.map(Matrices.random(~seed, 1, d)[0], x -> unit * x);
          return switch (kind) {
            case 0 -> MultivariateNormal.of(at, Matrices.gram(a));
            case 1 -> DiagonalNormal.of(at, Matrices.map(at, Math::abs));
            default -> BoxUniform.of(at, Matrices.map(at, x -> x + unit));
          };
        });
  }

  @Override
  protected MultivariateMixture<MultivariateDistribution> nearby(
      MultivariateMixture<MultivariateDistribution> mixture) {
    double[] probs = mixture.getProbs();
    return MultivariateMixture.of(
        Matrices.map(probs, p -> 1.0 / probs.length), mixture.getComponents());
  }

  @Example
  void workedExample() {
    MultivariateMixture<BoxUniform> mixture =
        MultivariateMixture.of(vector(0.25, 0.75), SMALL, LARGE);
    Laws.assertClose(Math.log(7.0 / 64), mixture.logProb(vector(1, 1)), 1e-15);
    assertArrayEquals(vector(4.0 / 7, 3.0 / 7), mixture.responsibilities(vector(1, 1)), 1e-15);
    assertArrayEquals(vector(0, 1), mixture.responsibilities(vector(1, 3)));
    assertArrayEquals(vector(1.75, 1.75), mixture.getMean());
    assertArrayEquals(vector(13.0 / 12 + 3.0 / 16, 3.0 / 16), mixture.getCovariance()[0], 1e-15);
    assertArrayEquals(vector(0.25, 0.25), mixture.sample(() -> 0.125));
    assertArrayEquals(vector(1, 1), mixture.sample(() -> 0.25));
    float[] floats = new float[2];
    mixture.fill(() -> Math.nextDown(1.0), floats);
    assertEquals(Math.nextDown(4f), floats[0]);
  }

  @Example
  void floatFillOfNormalsIsTheDoubleFillRounded() {
    MultivariateNormal normal =
        MultivariateNormal.of(vector(1, 2), new double[][] {{4, 1}, {1, 3}});
    MultivariateMixture<MultivariateNormal> mixture =
        MultivariateMixture.of(vector(0.25, 0.75), normal, normal.plus(vector(5, 0)));
    double[] doubles = new double[6000];
    mixture.fill(Sfc64.of(0), doubles);
    float[] floats = new float[doubles.length];
    mixture.fill(Sfc64.of(0), floats);
    for (int i = 0; i < floats.length; i++) {
      assertEquals((float) doubles[i], floats[i]);
    }
  }

  @Example
  void longFillOfNormalsEqualsSingleDraws() {
    MultivariateMixture<MultivariateNormal> mixture =
        MixtureCase.build(
            new double[][] {{0.5, 5}, {0, 5}, {0.49, 3}, {0.01, 0}},
            part ->
                MultivariateNormal.of(
                    vector(1, 2, 3, 4, part[0]),
                    Matrices.gram(Matrices.random(1, 5, (int) part[1]))),
            MultivariateMixture::of);
    double[] filled = new double[2 + 5 * 9000];
    mixture.fill(Pcg32.of(0), filled, 2, filled.length);
    double[] singles =
        Arrays.stream(mixture.sample(Pcg32.of(0), 9000)).flatMapToDouble(Arrays::stream).toArray();
    assertArrayEquals(singles, Arrays.copyOfRange(filled, 2, filled.length));
  }

  @Example
  void responsibilitiesSurviveWhereDensitiesUnderflow() {
    MultivariateMixture<DiagonalNormal> mixture =
        MultivariateMixture.of(
            vector(0.5, 0.5),
            DiagonalNormal.of(vector(0, 0), vector(1, 1)),
            DiagonalNormal.of(vector(0, 1), vector(1, 1)));
    assertEquals(1 / (1 + Math.exp(1.5)), mixture.responsibilities(vector(100, 2))[0], 1e-12);
  }

  @Example
  void badInputIsRefused() {
    assertRefusal(
        "dimension",
        () -> MultivariateMixture.of(vector(0.5, 0.5), SMALL, BoxUniform.of(vector(0), vector(1))));
    assertRefusal(
        "length", () -> MultivariateMixture.of(vector(1), SMALL).responsibilities(new double[4]));
  }
}
