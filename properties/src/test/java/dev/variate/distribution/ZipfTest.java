package dev.variate.distribution;

import static dev.variate.properties.Parameters.counts;
import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.ZipfDistribution;

class ZipfTest extends DiscreteFamilyContract<Zipf> {
  @Override
  protected Arbitrary<Zipf> distributions() {
    Arbitrary<Double> exponents =
        Arbitraries.oneOf(magnitudes(1e-300, 1e300), magnitudes(0.5, 3), Arbitraries.just(0.0));
    return Combinators.combine(counts(1, MAX), exponents).as(Zipf::of);
  }

  @Example
  void matchesCommonsStatistics() {
    for (int n : new int[] {2, 30, 2000}) {
      DoubleStream.of(0.4, 1, 2.5)
          .forEach(s -> assertMatches(ZipfDistribution.of(n, s), Zipf.of(n, s)));
    }
  }

  @Example
  void everyRegimeIsExact() {
    assertExact(
        Zipf.of(30, 0),
        Zipf.of(100, 1),
        Zipf.of(1000, 1 + 1e-15),
        Zipf.of(MAX, 0.7),
        Zipf.of(MAX, 3));
  }

  @Example
  void fitMaximizesTheLikelihood() {
    int[] values = Zipf.of(1_000_000, 1.2).sample(source(1), 500);
    assertMaximizes(values, Zipf.fit(1_000_000, values).getExponent(), s -> Zipf.of(1_000_000, s));
    assertEquals(0, Zipf.fit(5, new int[] {4, 5}).getExponent());
    assertRefusal("must not all be 1", () -> Zipf.fit(5, new int[] {1, 1}));
    assertRefusal("values[0] must be in 1..5", () -> Zipf.fit(5, new int[] {0}));
  }

  @Example
  void refusesBadParameters() {
    assertRefused("Zipf: exponent", s -> Zipf.of(5, s), -1e-9, INFINITY);
    assertRefusal("Zipf: n", () -> Zipf.of(0, 1));
  }
}
