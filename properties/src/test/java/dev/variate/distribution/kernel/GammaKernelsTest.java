package dev.variate.distribution.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.UniformSource;
import dev.variate.distribution.Beta;
import dev.variate.distribution.Gamma;
import dev.variate.properties.Laws;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GammaKernelsTest {
  private static final int BINS = 200;

  /** Under 5% of tries reach the full test, so a fault in it shows only in millions of draws. */
  @ParameterizedTest
  @ValueSource(doubles = {1, 2.5, 30})
  void millionsOfDrawsFollowTheCdf(double shape) {
    GammaDistribution oracle = GammaDistribution.of(shape, 1);
    double[] levels =
        DoubleStream.concat(
                DoubleStream.of(1e-5, 1e-4, 1e-3, 0.999, 0.9999, 0.99999, 1),
                IntStream.range(1, BINS).mapToDouble(i -> (double) i / BINS))
            .sorted()
            .toArray();
    double[] edges = Arrays.stream(levels).map(oracle::inverseCumulativeProbability).toArray();
    double[] draws = new double[4_000_000];
    new GammaSampler(shape).fill(Sfc64.of(1), 1, draws, 0, draws.length);
    long[] counts = new long[edges.length];
    for (double x : draws) {
      int found = Arrays.binarySearch(edges, x);
      counts[found < 0 ? -found - 1 : found]++;
    }
    double[] probs = new double[levels.length];
    Arrays.setAll(probs, i -> levels[i] - (i == 0 ? 0 : levels[i - 1]));
    Laws.assertFitsCounts(counts, probs);
  }

  @ParameterizedTest
  @CsvSource({"0.001, 0.5", "0.5, 3", "3, 0.5", "1, 1", "2, 5", "1e9, 300"})
  void shapesPerCallGiveWhatTheFamiliesGive(double a, double b) {
    UniformSource rng = Sfc64.of(1);
    for (double x : Beta.of(a, b).sample(Sfc64.of(1), 500)) {
      assertEquals(x, BetaSampler.sample(rng, a, b));
      assertEquals(
          Beta.of(a, b).logProb(x), BetaDensity.logProb(a, b, BetaDensity.constant(a, b), x));
    }
    rng = Sfc64.of(2);
    for (double x : Gamma.ofShapeScale(a, 1).sample(Sfc64.of(2), 500)) {
      assertEquals(
          x, GammaSampler.timesExp(GammaSampler.body(rng, a), GammaSampler.exponent(rng, a)));
    }
  }
}
