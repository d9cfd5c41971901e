package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.variate.Distribution;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;

class ValueSemanticsTest {
  @Test
  void equalNumbersUnderOtherNamesAreAnotherDistribution() {
    assertNotEquals(Bernoulli.of(0.25), Bernoulli.ofLogit(0.25));
    assertNotEquals(Categorical.of(0.25, 0.75), Categorical.ofLogits(0.25, 0.75));
    double[][] four = {{4}};
    assertNotEquals(
        MultivariateNormal.of(new double[1], four),
        MultivariateNormal.ofCholesky(new double[1], four));
  }

  @Test
  void gettersReturnTheArgumentsOfTheFactory() {
    TruncatedNormal cut = TruncatedNormal.of(1, 2, 3, 4);
    assertCountsUp(cut.getLocation(), cut.getScale(), cut.getLow(), cut.getHigh());
    Triangular triangular = Triangular.of(1, 2, 3);
    assertCountsUp(triangular.getLow(), triangular.getMode(), triangular.getHigh());
    Hypergeometric urn = Hypergeometric.of(3, 1, 2);
    assertCountsUp(urn.getSuccesses(), urn.getDraws(), urn.getPopulation());
    assertCountsUp(LogNormal.of(1, 2).getMu(), LogNormal.of(1, 2).getSigma());
    assertCountsUp(FisherSnedecor.of(1, 2).getDf1(), FisherSnedecor.of(1, 2).getDf2());
    assertCountsUp(Uniform.of(1, 2).getLow(), Uniform.of(1, 2).getHigh());
    assertCountsUp(LogUniform.of(1, 2).getLow(), LogUniform.of(1, 2).getHigh());
    assertCountsUp(
        DiscreteUniform.ofClosed(1, 2).getLow(), DiscreteUniform.ofClosed(1, 2).getHigh());
    assertCountsUp(Laplace.of(1, 2).getLocation(), Laplace.of(1, 2).getScale());
    assertCountsUp(Weibull.ofShapeScale(1, 2).getShape(), Weibull.ofShapeScale(1, 2).getScale());
    assertCountsUp(Pareto.ofScaleShape(1, 2).getScale(), Pareto.ofScaleShape(1, 2).getShape());
    assertCountsUp(Zipf.of(1, 2).getN(), Zipf.of(1, 2).getExponent());
    assertCountsUp(Binomial.ofLogit(1, 2).getN(), Binomial.ofLogit(1, 2).getLogit());
    assertCountsUp(VonMises.of(1, 2).getLocation(), VonMises.of(1, 2).getConcentration());
    assertCountsUp(HalfNormal.of(1).getScale(), StudentT.of(2).getDf(), ChiSquared.of(3).getDf());
    double[] probs = {0.25, 0.75};
    List<Normal> normals = List.of(Normal.of(0, 1), Normal.of(1, 2));
    assertEquals(normals, ContinuousMixture.of(probs, normals).getComponents());
    List<Poisson> poissons = List.of(Poisson.of(1), Poisson.of(2));
    assertEquals(poissons, DiscreteMixture.of(probs, poissons).getComponents());
  }

  @Test
  void negativeZeroIsTheSameParameter() {
    List<DoubleFunction<Distribution>> families =
        List.of(
            x -> Normal.of(x, 1),
            x -> TruncatedNormal.of(x, 1, -1, 1),
            x -> Uniform.of(x, 1),
            x -> Uniform.of(-1, x),
            x -> Triangular.of(-1, x, 1),
            x -> LogNormal.of(x, 1),
            x -> VonMises.of(x, x),
            x -> Gumbel.of(0, 1).times(-1).plus(x),
            x -> Zipf.of(5, x),
            x -> NegativeBinomial.of(x, 0.5),
            Poisson::of,
            Bernoulli::of,
            Bernoulli::ofLogit);
    for (DoubleFunction<Distribution> family : families) {
      assertEquals(family.apply(0.0), family.apply(-0.0));
    }
  }

  @Test
  void mixturesOfOtherVectorsDiffer() {
    double[] probs = {0.25, 0.75};
    assertNotEquals(
        MultivariateMixture.of(probs, Dirichlet.of(1, 2), Dirichlet.of(3, 4)),
        MultivariateMixture.of(probs, Dirichlet.of(1, 2), Dirichlet.of(3, 5)));
  }

  private static void assertCountsUp(double... values) {
    for (int i = 0; i < values.length; i++) {
      assertEquals(i + 1, values[i]);
    }
  }
}
