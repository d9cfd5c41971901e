package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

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
  }

  private static void assertCountsUp(double... values) {
    for (int i = 0; i < values.length; i++) {
      assertEquals(i + 1, values[i]);
    }
  }
}
