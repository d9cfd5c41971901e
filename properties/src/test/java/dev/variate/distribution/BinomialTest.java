package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.counts;
import static dev.variate.properties.Parameters.probabilities;
import static dev.variate.properties.Parameters.reals;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.BinomialDistribution;

class BinomialTest extends DiscreteFamilyContract<Binomial> {
  @Override
  protected Arbitrary<Binomial> distributions() {
    Arbitrary<Integer> n = Arbitraries.oneOf(counts(0, MAX), counts(80, MAX));
    return Arbitraries.oneOf(
        Combinators.combine(n, probabilities(1e-300)).as(Binomial::of),
        Combinators.combine(n, reals(1e4)).as(Binomial::ofLogit));
  }

  @Example
  void hasTheKnownValues() {
    Binomial three = Binomial.of(3, 0.2);
    assertRelative(0.096, three.prob(2), 1e-14);
    assertRelative(-0.9571127263944101, three.logProb(1), 1e-14);
    assertRelative(0.6, three.getMean(), 1e-15);
    assertRelative(0.48, three.getVariance(), 1e-15);
    assertEquals(0, Binomial.of(2, 1).logProb(2));
    assertRelative(-4.857401964458454e-40, Binomial.ofLogit(1, 90.5229).logProb(1), 1e-13);
    assertRelative(Math.log(10) - 2000, Binomial.ofLogit(5, 1000).logProb(3), 1e-15);
  }

  @Example
  void extremeCountsStayInRange() {
    assertExact(Binomial.of(1000, 0.9991), Binomial.of(16_000_000, 3.1444753148558566e-10));
    assertArrayEquals(new int[100], Binomial.of(MAX, Double.MIN_NORMAL).sample(source(1), 100));
    assertArrayEquals(new int[100], Binomial.of(7, 0).sample(source(1), 100));
    assertEquals(MAX, Binomial.of(MAX, 1).sample(source(1)));
  }

  @Example
  void matchesCommonsStatistics() {
    for (int n : new int[] {1, 12, 100, 900}) {
      DoubleStream.of(0.01, 0.3, 0.9)
          .forEach(p -> assertMatches(BinomialDistribution.of(n, p), Binomial.of(n, p)));
    }
  }

  @Example
  void everyRegimeIsExact() {
    assertExact(
        Binomial.of(79, 0.5), Binomial.of(80, 0.5), Binomial.of(500, 0.9), Binomial.of(MAX, 0.3));
  }

  @Example
  void fitsTheShareOfSuccesses() {
    assertRelative(0.3, Binomial.fit(10, new int[] {1, 5, 3}).getP(), 1e-15);
    assertRefusal("values[0] must be in 0..10", () -> Binomial.fit(10, new int[] {11}));
    assertRefusal("n must be at least 1", () -> Binomial.fit(0, new int[] {0}));
  }

  @Example
  void refusesBadParameters() {
    assertRefused("Binomial: p", p -> Binomial.of(3, p), -0.1, 1.1);
    assertRefused("Binomial: logit", logit -> Binomial.ofLogit(3, logit));
    assertRefusal("Binomial: n", () -> Binomial.of(-1, 0.5));
  }
}
