package dev.variate.distribution;

import static dev.variate.properties.Parameters.probabilities;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.Tuple;
import org.apache.commons.statistics.distribution.GeometricDistribution;

class GeometricTest extends DiscreteFamilyContract<Geometric> {
  @Override
  protected Arbitrary<Geometric> distributions() {
    return Arbitraries.frequencyOf(
            Tuple.of(9, probabilities(1.73e-8)), Tuple.of(1, Arbitraries.just(1.0)))
        .map(Geometric::of);
  }

  @Example
  void matchesCommonsStatistics() {
    DoubleStream.of(1e-6, 0.3, 0.99)
        .forEach(p -> assertMatches(GeometricDistribution.of(p), Geometric.of(p)));
  }

  @Example
  void isExactUpToItsLimits() {
    assertExact(Geometric.of(0.3), Geometric.of(1.72e-8));
    assertTrue(Geometric.of(1.72e-8).sf(MAX) < 0x1p-53);
    assertArrayEquals(new int[50], Geometric.of(1).sample(source(1), 50));
    assertEquals(0, Geometric.of(1).logProb(0));
  }

  @Example
  void fitMaximizesTheLikelihood() {
    int[] values = {0, 4, 1, 9};
    assertMaximizes(values, Geometric.fit(values).getP(), Geometric::of);
  }

  @Example
  void refusesBadParameters() {
    assertRefused("Geometric: p", Geometric::of, 0, 1.7e-8, 1.1);
  }
}
