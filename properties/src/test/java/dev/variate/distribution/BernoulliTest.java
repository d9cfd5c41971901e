package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.probabilities;
import static dev.variate.properties.Parameters.reals;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.BinomialDistribution;

class BernoulliTest extends DiscreteFamilyContract<Bernoulli> {
  @Override
  protected Arbitrary<Bernoulli> distributions() {
    return Arbitraries.oneOf(
        probabilities(1e-300).map(Bernoulli::of),
        reals(1e6).map(Bernoulli::ofLogit),
        Arbitraries.of(Bernoulli.of(0), Bernoulli.of(1), Bernoulli.ofLogit(INFINITY)));
  }

  @Example
  void hasTheKnownValues() {
    assertRelative(-1.203972804325936, Bernoulli.of(0.3).logProb(1), 1e-15);
    assertRelative(0.21, Bernoulli.of(0.3).getVariance(), 1e-15);
    assertEquals(-5000, Bernoulli.ofLogit(5000).logProb(0));
    assertRelative(Math.log(3), Bernoulli.of(0.75).getLogit(), 1e-15);
    assertMatches(BinomialDistribution.of(1, 0.3), Bernoulli.of(0.3));
  }

  @Example
  void floatsAreDecidedWith53Bits() {
    float[] out = new float[2];
    Bernoulli.of(1e-9).fill(() -> 1.1e-9, out, 0, 1);
    Bernoulli.of(1e-9).fill(() -> 0.9e-9, out, 1, 2);
    assertArrayEquals(new float[] {0, 1}, out);
    assertEquals(0, Bernoulli.of(0).sample(() -> -0.0));
  }

  @Example
  void logitIsNotMistakenForP() {
    assertNotEquals(Bernoulli.of(0.5), Bernoulli.ofLogit(0.5));
    assertEquals("Bernoulli(logit=0.5)", Bernoulli.ofLogit(0.5).toString());
  }

  @Example
  void fitsTheShareOfOnes() {
    assertEquals(0.75, Bernoulli.fit(new int[] {1, 0, 1, 1}).getP());
    assertEquals(0.25, Bernoulli.fit(new double[] {1, 0}, new double[] {1, 3}).getP());
    assertEquals(0.2, Bernoulli.fit(new int[] {0, 0, 0}, null, 1).getP());
    assertRefusal("values[1] must be in 0..1, was 2", () -> Bernoulli.fit(new int[] {0, 2}));
    assertRefusal("values[0] must be 0 or 1", () -> Bernoulli.fit(new double[] {0.5}));
    assertRefusal("pass a pseudoCount", () -> Bernoulli.fit(new int[0]));
  }

  @Example
  void refusesBadParameters() {
    assertRefused("Bernoulli: p", Bernoulli::of, -1e-300, Math.nextUp(1.0));
    assertRefused("Bernoulli: logit", Bernoulli::ofLogit);
  }
}
