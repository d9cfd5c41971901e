package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.reals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;

class UniformTest extends FittedFamily<Uniform> {
  @Override
  protected Arbitrary<Uniform> distributions() {
    return Combinators.combine(reals(1e308), reals(1e308))
        .as((a, b) -> Uniform.of(Math.min(a, b), Math.nextUp(Math.max(a, b))));
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 5}, {-30, 0.25}};
  }

  @Override
  Uniform of(double[] p) {
    return Uniform.of(p[0], p[1]);
  }

  @Override
  UniformContinuousDistribution commons(double[] p) {
    return UniformContinuousDistribution.of(p[0], p[1]);
  }

  @Override
  Uniform fit(double[] values) {
    return Uniform.fit(values);
  }

  @Override
  Uniform fit(double[] values, double[] weights) {
    return Uniform.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefused("low", low -> Uniform.of(low, 1), 1, 2, -INFINITY);
    assertRefused("high", high -> Uniform.of(0, high), INFINITY);
  }

  @Example
  void knownValues() {
    Uniform uniform = Uniform.of(1, 5);
    assertRelative(-1.3862943611198906, uniform.logProb(2), 1e-15);
    assertEquals(3, uniform.getMean());
    assertRelative(4.0 / 3, uniform.getVariance(), 1e-15);
  }

  @Example
  void drawsStayBelowTheUpperBound() {
    UniformSource top = () -> Math.nextDown(1.0);
    float[] floats = new float[1];
    Uniform.of(0, 1).fill(top, floats);
    assertEquals(Math.nextDown(1f), floats[0]);
    Uniform.of(1, 2).fill(top, floats);
    assertEquals(Math.nextDown(2f), floats[0]);
    assertEquals(Math.nextDown(-1.0), Uniform.of(Math.nextDown(-1.0), -1).sample(top));
    assertTrue(Uniform.of(-Double.MAX_VALUE, Double.MAX_VALUE).sample(top) < Double.MAX_VALUE);
  }
}
