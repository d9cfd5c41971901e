package dev.variate.distribution;

import static dev.variate.distribution.Matrices.vector;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.ContinuousDistribution;
import dev.variate.properties.ContinuousDistributionContract;
import dev.variate.properties.Laws;
import dev.variate.properties.Parameters;
import dev.variate.testing.Spec;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

class ContinuousMixtureTest extends ContinuousDistributionContract<ContinuousMixture> {
  private static final double[] HALVES = {0.5, 0.5};
  private static final ContinuousMixture GAPPED =
      ContinuousMixture.of(HALVES, Uniform.of(0, 1), Uniform.of(2, 4));

  @Override
  protected Arbitrary<ContinuousMixture> distributions() {
    Arbitrary<ContinuousDistribution> components =
        Combinators.combine(
                Arbitraries.integers().between(0, 3),
                Parameters.reals(100),
                Parameters.magnitudes(1e-3, 1e3))
            .as((kind, at, scale) ->
                switch (kind) {
                  case 0 -> Uniform.of(at, at + scale);
                  case 1 -> Exponential.ofMean(scale);
                  default -> Normal.of(at, scale);
                });
    return MixtureCase.mixtures(components, ContinuousMixture::of);
  }

  @Override
  protected double kl(ContinuousMixture p, ContinuousMixture q) {
    return Information.kl(p, q);
  }

  private static ContinuousMixture normals(double[][] parts) {
    return MixtureCase.build(parts, part -> Normal.of(part[1], part[2]), ContinuousMixture::of);
  }

  @Example
  void agreesWithMpmath() {
    for (MixtureCase row : Spec.read("reference/normal-mixtures.json", MixtureCase[].class)) {
      ContinuousMixture p = normals(row.p());
      Laws.assertClose(row.entropy(), p.getEntropy(), 1e-12);
      Laws.assertClose(row.kl(), Information.kl(p, normals(row.q())), 1e-12);
      for (double[] point : row.points()) {
        Laws.assertClose(point[1], p.logProb(point[0]), 1e-12);
        Laws.assertRelative(point[2], p.cdf(point[0]), 1e-12);
        Laws.assertRelative(point[3], p.sf(point[0]), 1e-12);
        Laws.assertRelative(point[4], p.responsibilities(point[0])[0], 1e-12);
      }
    }
  }

  @Example
  void gapsHoldNoMass() {
    assertEquals(1, GAPPED.quantile(0.5), 1e-15);
    assertEquals(1, GAPPED.inverseSf(0.5), 1e-15);
    assertEquals(3, GAPPED.quantile(0.75), 1e-15);
    assertEquals(1.75, GAPPED.getMean());
    assertEquals((1.0 / 3 + 28.0 / 3) / 2 - 1.75 * 1.75, GAPPED.getVariance(), 1e-15);
    assertEquals(1.5 * Math.log(2), GAPPED.getEntropy(), 1e-14);
    ContinuousMixture whole = ContinuousMixture.of(vector(1), Uniform.of(0, 4));
    assertEquals(0.5 * Math.log(2), Information.kl(GAPPED, whole), 1e-14);
    assertEquals(Double.POSITIVE_INFINITY, Information.kl(whole, GAPPED));
    double[] out = new double[6];
    GAPPED.responsibilities(vector(0.5, 1.5, 3), out);
    assertArrayEquals(vector(1, 0, Double.NaN, Double.NaN, 0, 1), out);
  }

  @Example
  void polesAndHeavyTails() {
    ContinuousMixture pole =
        ContinuousMixture.of(HALVES, Gamma.ofShapeRate(0.5, 1), Normal.standard());
    assertEquals(Double.POSITIVE_INFINITY, pole.logProb(0));
    assertArrayEquals(vector(1, 0), pole.responsibilities(0));
    Gamma gamma = Gamma.ofShapeRate(0.5, 1);
    Laws.assertClose(
        gamma.getEntropy(), ContinuousMixture.of(HALVES, gamma, gamma).getEntropy(), 1e-12);
    StudentT heavy = StudentT.of(1);
    Laws.assertClose(
        Math.log(4 * Math.PI), ContinuousMixture.of(HALVES, heavy, heavy).getEntropy(), 1e-12);
    assertEquals(Double.NaN, ContinuousMixture.of(HALVES, heavy, gamma).getMean());
    assertEquals(
        Double.POSITIVE_INFINITY,
        ContinuousMixture.of(HALVES, StudentT.of(2), gamma).getVariance());
    assertEquals(0.5, ContinuousMixture.of(vector(0, 1), heavy, gamma).getMean());
    assertEquals(
        0.25,
        ContinuousMixture.of(HALVES, Normal.of(1e16, 1e-30), Normal.of(1e16 + 2, 1e-30))
                .getVariance()
            / 4);
  }

  @Example
  void massThatRoundsOntoAPoleCountsOrIsRefused() {
    Gamma tiny = Gamma.ofShapeRate(1e-3, 1);
    for (ContinuousDistribution pole : new ContinuousDistribution[] {tiny, Beta.of(0.5, 0.5)}) {
      Normal far = Normal.of(1e6, 1e-3);
      double apart = Math.log(2) + (pole.getEntropy() + far.getEntropy()) / 2;
      Laws.assertClose(apart, ContinuousMixture.of(HALVES, pole, far).getEntropy(), 1e-12);
    }
    assertRefusal(
        "double", ContinuousMixture.of(HALVES, tiny, Gamma.ofShapeRate(2e-3, 1))::getEntropy);
  }

  @Example
  void badParametersAreRefused() {
    Normal normal = Normal.standard();
    assertRefused("probs", p -> ContinuousMixture.of(vector(p, 0.5), normal, normal), -0.5, 0.6);
    assertRefusal("length", () -> ContinuousMixture.of(HALVES, normal));
    assertRefusal("empty", () -> ContinuousMixture.of(vector()));
    assertRefusal("length", () -> GAPPED.responsibilities(new double[2], new double[2]));
  }
}
