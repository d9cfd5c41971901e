package dev.variate.distribution;

import static dev.variate.properties.Parameters.magnitudes;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.ParetoDistribution;

class ParetoTest extends FittedFamily<Pareto> {
  @Override
  protected Arbitrary<Pareto> distributions() {
    return Combinators.combine(magnitudes(1e-300, 1e300), magnitudes(1e-3, 1e9))
        .as(Pareto::ofScaleShape);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 3}, {30, 0.8}, {1, 1.5}};
  }

  @Override
  Pareto of(double[] p) {
    return Pareto.ofScaleShape(p[0], p[1]);
  }

  @Override
  ParetoDistribution commons(double[] p) {
    return ParetoDistribution.of(p[0], p[1]);
  }

  @Override
  Pareto fit(double[] values) {
    return Pareto.fit(values);
  }

  @Override
  Pareto fit(double[] values, double[] weights) {
    return Pareto.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefusesAllButPositive("shape", shape -> Pareto.ofScaleShape(1, shape));
    assertRefused("scale", scale -> Pareto.ofScaleShape(scale, 1), 0, INFINITY, Double.MIN_VALUE);
    assertRefused("values[1]", x -> Pareto.fit(new double[] {1, x, 2}), 0, -1);
  }
}
