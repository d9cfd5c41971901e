package dev.variate.distribution;

import static dev.variate.properties.Parameters.magnitudes;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.LogUniformDistribution;

class LogUniformTest extends FittedFamily<LogUniform> {
  @Override
  protected Arbitrary<LogUniform> distributions() {
    return Combinators.combine(magnitudes(1e-300, 1e300), magnitudes(1e-300, 1e300))
        .as((a, b) -> LogUniform.of(Math.min(a, b), Math.nextUp(Math.max(a, b))));
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 5}, {1e-5, 0.1}};
  }

  @Override
  LogUniform of(double[] p) {
    return LogUniform.of(p[0], p[1]);
  }

  @Override
  LogUniformDistribution commons(double[] p) {
    return LogUniformDistribution.of(p[0], p[1]);
  }

  @Override
  LogUniform fit(double[] values) {
    return LogUniform.fit(values);
  }

  @Override
  LogUniform fit(double[] values, double[] weights) {
    return LogUniform.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefused("low", low -> LogUniform.of(low, 1), 0, -1, 1, 2);
    assertRefused("high", high -> LogUniform.of(1, high), INFINITY);
    assertRefused("values[1]", x -> LogUniform.fit(new double[] {1, x, 2}), 0, -1);
  }
}
