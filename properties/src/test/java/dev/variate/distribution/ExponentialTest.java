package dev.variate.distribution;

import static dev.variate.properties.Parameters.magnitudes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.ExponentialDistribution;

class ExponentialTest extends FittedFamily<Exponential> {
  @Override
  protected Arbitrary<Exponential> distributions() {
    return Arbitraries.oneOf(
        magnitudes(1e-300, 1e300).map(Exponential::ofRate),
        magnitudes(1e-300, 1e300).map(Exponential::ofMean));
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5}, {0.01}};
  }

  @Override
  Exponential of(double[] p) {
    return Exponential.ofRate(p[0]);
  }

  @Override
  ExponentialDistribution commons(double[] p) {
    return ExponentialDistribution.of(1 / p[0]);
  }

  @Override
  Exponential fit(double[] values) {
    return Exponential.fit(values);
  }

  @Override
  Exponential fit(double[] values, double[] weights) {
    return Exponential.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefused("rate", Exponential::ofRate, 0, -1, INFINITY, Double.MIN_VALUE);
    assertRefused("mean", Exponential::ofMean, 0, -1, INFINITY, Double.MIN_VALUE);
    assertRefused("values[1]", x -> Exponential.fit(new double[] {1, x, 2}), -1);
  }

  @Example
  void keepsTheParameterItWasGiven() {
    assertEquals(49, Exponential.ofMean(49).getMean());
    assertEquals(49, Exponential.ofRate(49).getRate());
    assertEquals(Exponential.ofRate(4), Exponential.ofMean(0.25));
  }
}
