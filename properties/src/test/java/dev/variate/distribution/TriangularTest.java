package dev.variate.distribution;

import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.properties.Parameters.reals;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.TriangularDistribution;

class TriangularTest extends ContinuousFamily<Triangular> {
  @Override
  protected Arbitrary<Triangular> distributions() {
    return Combinators.combine(
            reals(1e300), magnitudes(1e-300, 1e300), Arbitraries.of(0.0, 1e-12, 0.3, 0.5, 0.9, 1.0))
        .as((low, width, share) ->
            Triangular.of(low, low + share * width, Math.max(low + width, Math.nextUp(low))));
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2, 5}, {-1, -1, 1}, {-1, 1, 1}};
  }

  @Override
  Triangular of(double[] p) {
    return Triangular.of(p[0], p[1], p[2]);
  }

  @Override
  TriangularDistribution commons(double[] p) {
    return TriangularDistribution.of(p[0], p[1], p[2]);
  }

  @Example
  void refusesBadParameters() {
    assertRefused("low", low -> Triangular.of(low, 1, 1), 1, 2, -INFINITY);
    assertRefused("mode", mode -> Triangular.of(0, mode, 1), -1, 2);
    assertRefused("high", high -> Triangular.of(-1e308, 0, high), 1e308, INFINITY);
  }
}
