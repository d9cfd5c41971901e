package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.PoissonKernel;
import dev.variate.properties.Laws;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.PoissonDistribution;

class PoissonTest extends DiscreteFamilyContract<Poisson> {
  @Override
  protected Arbitrary<Poisson> distributions() {
    return Arbitraries.oneOf(magnitudes(1e-300, 2.147e9), magnitudes(20, 2.147e9)).map(Poisson::of);
  }

  @Example
  void hasTheKnownValues() {
    assertRelative(2.8361496727739246e-22, Poisson.of(500).cdf(300), 1e-12);
    double mean =
        Arrays.stream(Poisson.of(1000).sample(source(1), 100_000)).average().orElseThrow();
    Laws.assertEstimates("mean", 1000, mean, 0.1);
    assertArrayEquals(new int[50], Poisson.of(0).sample(source(1), 50));
    assertEquals(0, Poisson.of(0).getEntropy(), 0);
    assertTrue(Poisson.of(2.147e9).sf(MAX) < 0x1p-53);
  }

  @Example
  void matchesCommonsStatistics() {
    DoubleStream.of(0.01, 3.5, 30, 400)
        .forEach(r -> assertMatches(PoissonDistribution.of(r), Poisson.of(r)));
  }

  @Example
  void everyRegimeIsExact() {
    assertExact(
        Poisson.of(0.3), Poisson.of(39.9), Poisson.of(40), Poisson.of(250), Poisson.of(2e9));
  }

  @Property(seed = Laws.SEED)
  void kernelWithoutSetUpGivesTheSameDraws(@ForAll(ANY) Poisson poisson, @ForAll long seed) {
    UniformSource rng = source(seed);
    assertArrayEquals(
        IntStream.range(0, 500).map(i -> PoissonKernel.sample(rng, poisson.getRate())).toArray(),
        poisson.sample(source(seed), 500));
    UniformSource top = () -> Math.nextDown(1.0);
    double rate = poisson.getRate() % 40;
    assertEquals(PoissonKernel.sample(top, rate), Poisson.of(rate).sample(top, 100)[99]);
  }

  @Example
  void fitsTheMean() {
    assertRelative(3, Poisson.fit(new int[] {0, 2, 7}).getRate(), 1e-15);
    assertRelative(1, Poisson.fit(new int[] {0, 4}, new double[] {3, 1}).getRate(), 1e-15);
    assertRefusal("values[0] must be at least 0", () -> Poisson.fit(new int[] {-1}));
  }

  @Example
  void refusesBadParameters() {
    assertRefused(
        "Poisson: rate must be in [0, 2.147e9]", Poisson::of, -1, 2.148e9, 1e16, INFINITY);
  }
}
