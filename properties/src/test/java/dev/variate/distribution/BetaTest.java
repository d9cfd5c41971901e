package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.properties.Laws;
import java.util.Arrays;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

class BetaTest extends ShapeFamilyContract<Beta> {
  @Override
  protected Arbitrary<Beta> distributions() {
    return Combinators.combine(shapes(), shapes()).as(Beta::of);
  }

  @Example
  void badParametersAreRefused() {
    assertRefused("alpha", alpha -> Beta.of(alpha, 1), BAD_SHAPES);
    assertRefused("beta", beta -> Beta.of(1, beta), BAD_SHAPES);
  }

  @Example
  void vanishingShapesGiveABernoulli() {
    assertTrue(Arrays.stream(Beta.of(1e-49, 1e-40).sample(source(1), DRAWS)).allMatch(x -> x == 0));
    assertTrue(Arrays.stream(Beta.of(1e-40, 1e-49).sample(source(1), DRAWS)).allMatch(x -> x == 1));
    long[] counts = new long[2];
    for (double x : Beta.of(1e-49, 3e-49).sample(source(1), DRAWS)) {
      assertTrue(x == 0 || x == 1);
      counts[(int) x]++;
    }
    Laws.assertFitsCounts(counts, new double[] {0.75, 0.25});
  }

  @Example
  void tinyShapesKeepTheirMean() {
    double[] draws = Beta.of(0.0014364, 0.0024709).sample(source(1), 250_000);
    Laws.assertEstimates(
        "mean",
        0.3676,
        Arrays.stream(draws).average().orElseThrow(),
        0.5 / Math.sqrt(draws.length));
  }

  @Example
  void densityAtTheEdgesFollowsTheShapes() {
    Laws.assertClose(2.0794415416798357, Beta.of(1, 8).logProb(0), 1e-14);
    Laws.assertClose(Math.log(1e9), Beta.of(1e9, 1).logProb(1), 1e-14);
    assertEquals(Double.NEGATIVE_INFINITY, Beta.of(1, 8).logProb(1));
    assertEquals(Double.POSITIVE_INFINITY, Beta.of(0.5, 1e9).logProb(0));
  }

  @Example
  void entropyKeepsItsDigitsWithAHugeShape() {
    Laws.assertClose(-44.474486194979384, Beta.of(2, 1e20).getEntropy(), 1e-14);
  }

  @Example
  void smallShapeBesideAHugeOneIsAGamma() {
    for (double alpha : new double[] {1e-150, 5.7e-8, 0.0088}) {
      for (double beta : new double[] {1e20, 5e25, 1.2e30, 1e150}) {
        for (double p = 1e-299; p < 1e-5 * alpha; p *= 1e7) {
          double expected = Gamma.ofShapeRate(alpha, beta).inverseSf(p);
          Laws.assertRelative(expected, Beta.of(alpha, beta).inverseSf(p), 1e-12);
        }
      }
    }
  }
}
