package dev.variate.distribution;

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
}
