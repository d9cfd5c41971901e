package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.magnitudes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.WeibullDistribution;

class WeibullTest extends FittedFamily<Weibull> {
  @Override
  protected Arbitrary<Weibull> distributions() {
    return Combinators.combine(magnitudes(1e-3, 1e9), magnitudes(1e-300, 1e300))
        .as(Weibull::ofShapeScale);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2}, {0.4, 30}, {1, 1}};
  }

  @Override
  Weibull of(double[] p) {
    return Weibull.ofShapeScale(p[0], p[1]);
  }

  @Override
  WeibullDistribution commons(double[] p) {
    return WeibullDistribution.of(p[0], p[1]);
  }

  @Override
  Weibull fit(double[] values) {
    return Weibull.fit(values);
  }

  @Override
  Weibull fit(double[] values, double[] weights) {
    return Weibull.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefusesAllButPositive("shape", shape -> Weibull.ofShapeScale(shape, 1));
    assertRefusesAllButPositive("scale", scale -> Weibull.ofShapeScale(1, scale));
    assertRefused("values[1]", x -> Weibull.fit(new double[] {1, x, 2}), 0, -1);
  }

  @Example
  void densityAtZeroDependsOnTheShape() {
    assertEquals(INFINITY, Weibull.ofShapeScale(0.5, 2).logProb(0));
    assertRelative(0.5, Weibull.ofShapeScale(1, 2).prob(0), 1e-15);
    assertEquals(-INFINITY, Weibull.ofShapeScale(2, 2).logProb(0));
  }
}
