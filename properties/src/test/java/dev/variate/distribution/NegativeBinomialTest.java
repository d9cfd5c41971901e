package dev.variate.distribution;

import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.properties.Parameters.probabilities;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.PascalDistribution;

class NegativeBinomialTest extends DiscreteFamilyContract<NegativeBinomial> {
  @Override
  protected Arbitrary<NegativeBinomial> distributions() {
    return Combinators.combine(magnitudes(1e-9, 1e9), probabilities(3e-8))
        .as(NegativeBinomial::of)
        .ignoreException(IllegalArgumentException.class);
  }

  @Example
  void matchesCommonsStatistics() {
    for (int r : new int[] {1, 5, 200}) {
      DoubleStream.of(0.01, 0.4, 0.9)
          .forEach(p -> assertMatches(PascalDistribution.of(r, p), NegativeBinomial.of(r, p)));
    }
  }

  @Example
  void everyRegimeIsExact() {
    assertExact(
        NegativeBinomial.of(5.7, 0.125),
        NegativeBinomial.of(0.2, 0.5),
        NegativeBinomial.of(0.2, 0.01),
        NegativeBinomial.of(60, 0.5));
  }

  @Example
  void limitingCasesGiveZero() {
    for (NegativeBinomial zero :
        List.of(
            NegativeBinomial.of(0, 1e-300),
            NegativeBinomial.of(1e300, 1),
            NegativeBinomial.of(1e-300, 1e-300),
            NegativeBinomial.of(1e-300, 0.5))) {
      assertArrayEquals(new int[50], zero.sample(source(1), 50));
      assertEquals(0, zero.logProb(0), 1e-290);
      assertEquals(0, zero.getEntropy(), 1e-12);
      assertEquals(0, zero.quantile(0.999));
    }
  }

  @Example
  void fitMaximizesTheLikelihood() {
    for (double successes : new double[] {0.05, 3, 200}) {
      int[] values = NegativeBinomial.of(successes, 0.2).sample(source(1), 500);
      NegativeBinomial fit = NegativeBinomial.fit(values);
      assertMaximizes(values, fit.getP(), p -> NegativeBinomial.of(fit.getSuccesses(), p));
      assertMaximizes(
          values, fit.getSuccesses(), r -> NegativeBinomial.of(r, r / (r + fit.getMean())));
    }
    assertRefusal("variance must exceed the mean", () -> NegativeBinomial.fit(new int[] {2, 3, 4}));
  }

  @Example
  void refusesBadParameters() {
    assertRefused(
        "successes", r -> NegativeBinomial.of(r, 0.5), -1, 1.5e-308, 2.147e9, 1e300, INFINITY);
    assertRefused(" p must", p -> NegativeBinomial.of(1, p), 0, 1.7e-8, Double.MIN_VALUE, 1.1);
    assertTrue(NegativeBinomial.of(1, 1.72e-8).sf(MAX) < 0x1p-53);
  }
}
