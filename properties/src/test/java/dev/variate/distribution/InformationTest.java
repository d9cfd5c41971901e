package dev.variate.distribution;

import static dev.variate.properties.Laws.assertClose;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Divergences across families are in the mpmath tables; these are the rules around them. */
class InformationTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  @Test
  void quadratureAgreesWithClosedForms() {
    assertClose(
        Information.kl(Exponential.ofRate(2), Exponential.ofRate(5)),
        Information.kl(Gamma.ofShapeRate(1, 2), Weibull.ofShapeScale(1, 0.2)),
        1e-12);
    assertClose(
        Information.kl(Gumbel.of(1, 2), Gumbel.of(0, 3)),
        Information.kl(Gumbel.of(1, 2).unaryMinus(), Gumbel.of(0, 3).unaryMinus()),
        1e-12);
    assertClose(
        Information.kl(Cauchy.of(0, 1), Cauchy.of(1, 2)),
        Information.kl(StudentT.of(1), Cauchy.of(1, 2)),
        1e-12);
  }

  @Test
  void discreteFamiliesAreSummed() {
    assertClose(
        0.3 * Math.log(0.3 / 2) + 0.7 * Math.log(0.7) + 2,
        Information.kl(Bernoulli.of(0.3), Poisson.of(2)),
        1e-14);
    assertEquals(INFINITY, Information.kl(Poisson.of(2), Bernoulli.of(0.3)));
  }

  @Test
  void massWhereTheOtherHasNoneIsInfinite() {
    assertEquals(INFINITY, Information.kl(Normal.of(100, 1), Exponential.ofRate(1)));
    assertEquals(INFINITY, Information.kl(Uniform.of(0, 2), Uniform.of(0, 1)));
    assertEquals(INFINITY, Information.crossEntropy(Exponential.ofRate(1), Uniform.of(0, 1e6)));
  }

  @Test
  void tailsTooHeavyForTheOtherAreInfinite() {
    assertEquals(INFINITY, Information.kl(Cauchy.of(0, 1), Normal.standard()));
    assertEquals(INFINITY, Information.kl(Cauchy.of(0, 1), Laplace.of(0, 1)));
    assertEquals(INFINITY, Information.kl(Laplace.of(0, 2), Gumbel.of(0, 1)));
    assertEquals(INFINITY, Information.kl(StudentT.of(2), Normal.standard()));
  }

  @Test
  void crossEntropyIsTheMeanSurprise() {
    assertClose(
        0.5 * Math.log(8 * Math.PI) + 0.25,
        Information.crossEntropy(Normal.standard(), Normal.of(1, 2)),
        1e-14);
    assertClose(Math.log(2), Information.crossEntropy(Bernoulli.of(0.3), Bernoulli.of(0.5)), 1e-14);
    assertClose(
        -Math.log(2),
        Information.crossEntropy(Dirichlet.of(2, 3, 4), Dirichlet.of(1, 1, 1)),
        1e-13);
    assertClose(
        Math.log(2),
        Information.crossEntropy(OneHotCategorical.of(0.2, 0.8), OneHotCategorical.of(0.5, 0.5)),
        1e-14);
  }

  @Test
  void diagonalAndFullNormalsAreOneFamily() {
    DiagonalNormal diagonal = DiagonalNormal.of(new double[] {1, 0}, new double[] {1, 1});
    MultivariateNormal full = MultivariateNormal.of(new double[2], new double[][] {{2, 1}, {1, 2}});
    assertClose(0.5 * Math.log(3), Information.kl(diagonal, full), 1e-14);
    assertClose(1.5 - 0.5 * Math.log(3), Information.kl(full, diagonal), 1e-14);
    assertClose(Math.log(2 * Math.PI) + 2.5, Information.crossEntropy(full, diagonal), 1e-14);
    assertClose(Math.log(2 * Math.PI) + 1, Information.crossEntropy(diagonal, diagonal), 1e-14);
  }

  @Test
  void gapInTheOtherIsInfinite() {
    Uniform whole = Uniform.of(0, 3);
    double[] halves = {0.5, 0.5};
    assertEquals(
        INFINITY,
        Information.kl(
            whole, ContinuousMixture.of(halves, List.of(Uniform.of(0, 1), Uniform.of(2, 3)))));
    assertEquals(
        INFINITY,
        Information.kl(
            whole, ContinuousMixture.of(halves, List.of(Uniform.of(0, 1), Uniform.of(1.0001, 3)))));
  }

  @Test
  void narrowComponentOfAMixtureIsSeen() {
    Uniform whole = Uniform.of(0, 1);
    double width = 0x1p-20;
    ContinuousMixture spiked =
        ContinuousMixture.of(new double[] {0.5, 0.5}, whole, Uniform.of(0.375, 0.375 + width));
    assertClose(Math.log(2) - width * Math.log1p(1 / width), Information.kl(whole, spiked), 1e-11);
    double inSpike = 0.5 + 0.5 * width;
    assertClose(
        inSpike * Math.log1p(1 / width) - Math.log(2), Information.kl(spiked, whole), 1e-11);
  }

  @Test
  void refusesPairsWithoutAnAnswer() {
    assertRefusal("both continuous", () -> Information.kl(Normal.standard(), Poisson.of(1)));
    assertRefusal("dimension", () -> Information.kl(Dirichlet.of(1, 1), Dirichlet.of(1, 1, 1)));
    assertRefusal(
        "one family", () -> Information.kl(Dirichlet.of(1, 1), OneHotCategorical.of(0.5, 0.5)));
    assertRefusal(
        "cannot hold", () -> Information.kl(Gamma.ofShapeRate(1e-3, 1), LogNormal.of(0, 1)));
  }
}
