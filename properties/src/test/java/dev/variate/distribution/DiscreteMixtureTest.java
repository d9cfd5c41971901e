package dev.variate.distribution;

import static dev.variate.distribution.Matrices.vector;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.DiscreteDistribution;
import dev.variate.properties.DiscreteDistributionContract;
import dev.variate.properties.Laws;
import dev.variate.properties.Parameters;
import dev.variate.testing.Spec;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

class DiscreteMixtureTest extends DiscreteDistributionContract<DiscreteMixture> {
  @Override
  protected Arbitrary<DiscreteMixture> distributions() {
    Arbitrary<DiscreteDistribution> components =
        Arbitraries.oneOf(
            Parameters.magnitudes(1e-3, 1e5).map(Poisson::of),
            Parameters.probabilities(1e-9).map(Bernoulli::of),
            Arbitraries.just(Categorical.of(0.5, 0, 0.25, 0.25)));
    return MixtureCase.mixtures(components, DiscreteMixture::of);
  }

  @Override
  protected double kl(DiscreteMixture p, DiscreteMixture q) {
    return Information.kl(p, q);
  }

  private static DiscreteMixture poissons(double[]... parts) {
    return MixtureCase.build(parts, part -> Poisson.of(part[1]), DiscreteMixture::of);
  }

  @Example
  void agreesWithMpmath() {
    for (MixtureCase row : Spec.read("reference/poisson-mixtures.json", MixtureCase[].class)) {
      Laws.assertClose(row.entropy(), poissons(row.p()).getEntropy(), 1e-12);
      Laws.assertClose(row.kl(), Information.kl(poissons(row.p()), poissons(row.q())), 1e-12);
    }
  }

  @Example
  void zeroInflatedPoisson() {
    DiscreteMixture counts = DiscreteMixture.of(vector(0.25, 0.75), Bernoulli.of(0), Poisson.of(2));
    double zero = 0.25 + 0.75 * Math.exp(-2);
    Laws.assertRelative(zero, counts.prob(0), 1e-15);
    Laws.assertRelative(1.5, counts.getMean(), 1e-15);
    Laws.assertRelative(1.5 * (1 + 0.25 * 2), counts.getVariance(), 1e-15);
    assertArrayEquals(vector(0.25 / zero, 1 - 0.25 / zero), counts.responsibilities(0), 1e-15);
    double[] out = new double[4];
    counts.responsibilities(new int[] {3, -1}, out);
    assertArrayEquals(vector(0, 1, Double.NaN, Double.NaN), out);
    assertEquals(
        Double.POSITIVE_INFINITY,
        Information.kl(counts, DiscreteMixture.of(vector(1), Bernoulli.of(0.5))));
  }

  @Example
  void distantComponentsAddTheirEntropies() {
    double expected = Math.log(2) + (Poisson.of(1).getEntropy() + Poisson.of(1e9).getEntropy()) / 2;
    Laws.assertClose(expected, poissons(vector(0.5, 1), vector(0.5, 1e9)).getEntropy(), 1e-10);
  }
}
