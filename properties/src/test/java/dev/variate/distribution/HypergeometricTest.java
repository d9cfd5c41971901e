package dev.variate.distribution;

import static dev.variate.properties.Parameters.counts;
import static dev.variate.properties.Parameters.probabilities;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;

class HypergeometricTest extends DiscreteFamilyContract<Hypergeometric> {
  @Override
  protected Arbitrary<Hypergeometric> distributions() {
    Arbitrary<Integer> sizes = Arbitraries.oneOf(counts(0, 100_000), counts(200, 10_000_000));
    return Combinators.combine(sizes, probabilities(1e-6), probabilities(1e-6))
        .as((n, good, drawn) ->
            Hypergeometric.of(n, (int) Math.round(n * good), (int) Math.round(n * drawn)));
  }

  @Example
  void matchesCommonsStatisticsUnderEverySymmetry() {
    for (int successes : new int[] {7, 120, 250, 480}) {
      for (int draws : new int[] {30, 250, 400}) {
        assertMatches(
            HypergeometricDistribution.of(500, successes, draws),
            Hypergeometric.of(500, successes, draws));
      }
    }
  }

  @Example
  void everyRegimeIsExact() {
    assertExact(
        Hypergeometric.of(1_000_000, 6000, 6600),
        Hypergeometric.of(160, 80, 80),
        Hypergeometric.of(5000, 4000, 300));
    Hypergeometric widest = Hypergeometric.of(MAX, MAX / 2 + 9, MAX / 2 + 9);
    assertFitsMasses(widest, widest.sample(source(1), 100_000), 20);
  }

  @Example
  void limitingCasesAreCertain() {
    assertEquals(1, Hypergeometric.of(0, 0, 0).prob(0));
    assertEquals(0, Hypergeometric.of(1, 1, 1).getVariance());
    assertEquals(4, Hypergeometric.of(MAX, 4, MAX).sample(source(1)));
  }

  @Example
  void refusesBadParameters() {
    assertRefusal("Hypergeometric: population", () -> Hypergeometric.of(-1, 0, 0));
    assertRefusal("Hypergeometric: successes", () -> Hypergeometric.of(5, 6, 1));
    assertRefusal("Hypergeometric: draws", () -> Hypergeometric.of(5, 1, -1));
  }
}
