package dev.variate.distribution;

import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.properties.Parameters.reals;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.LogNormalDistribution;

class LogNormalTest extends FittedFamily<LogNormal> {
  @Override
  protected Arbitrary<LogNormal> distributions() {
    return Combinators.combine(reals(1e3), magnitudes(1e-9, 1e3)).as(LogNormal::of);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2}, {-3, 0.1}};
  }

  @Override
  LogNormal of(double[] p) {
    return LogNormal.of(p[0], p[1]);
  }

  @Override
  LogNormalDistribution commons(double[] p) {
    return LogNormalDistribution.of(p[0], p[1]);
  }

  @Override
  LogNormal fit(double[] values) {
    return LogNormal.fit(values);
  }

  @Override
  LogNormal fit(double[] values, double[] weights) {
    return LogNormal.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefusesBadLocationAndScale(LogNormal::of, "mu", "sigma");
    assertRefused("values[1]", x -> LogNormal.fit(new double[] {1, x, 2}), 0, -1);
  }
}
