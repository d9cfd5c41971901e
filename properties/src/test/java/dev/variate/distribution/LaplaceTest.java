package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.LaplaceDistribution;

class LaplaceTest extends FittedFamily<Laplace> {
  @Override
  protected Arbitrary<Laplace> distributions() {
    return located(Laplace::of);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2}, {-30, 0.25}};
  }

  @Override
  Laplace of(double[] p) {
    return Laplace.of(p[0], p[1]);
  }

  @Override
  LaplaceDistribution commons(double[] p) {
    return LaplaceDistribution.of(p[0], p[1]);
  }

  @Override
  Laplace fit(double[] values) {
    return Laplace.fit(values);
  }

  @Override
  Laplace fit(double[] values, double[] weights) {
    return Laplace.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefusesBadLocationAndScale(Laplace::of, "location", "scale");
  }

  @Example
  void fitTakesTheMidpointOfTwoMedians() {
    assertEquals(Laplace.of(3, 2.5), Laplace.fit(new double[] {9, 1, 4, 2}));
  }
}
