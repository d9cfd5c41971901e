package dev.variate.distribution;

import static dev.variate.properties.Parameters.counts;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.DiscreteDistribution;
import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BinomialKernel;
import dev.variate.distribution.kernel.PoissonKernel;
import dev.variate.distribution.kernel.TransformedRejection;
import dev.variate.random.Sfc64;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The sampler is exact if every mass lies between its squeeze and its hat, which this checks. */
class TransformedRejectionTest {
  private static final int DRAWS = 200_000;

  /** Means from the least that is sampled this way, closely spaced where the fit is loosest. */
  private static DoubleStream means() {
    return DoubleStream.iterate(
        40, mean -> mean < 5e8, mean -> mean < 60 ? mean + 0.13 : mean * 1.3);
  }

  @Test
  void boundsPoissonMasses() {
    means().mapToObj(Poisson::of).forEach(TransformedRejectionTest::assertBounded);
  }

  @Test
  void boundsBinomialMasses() {
    for (double p : new double[] {0.02, 0.25, 0.5}) {
      means()
          .filter(mean -> mean / p < Integer.MAX_VALUE)
          .mapToObj(mean -> Binomial.of((int) Math.ceil(mean / p), mean / Math.ceil(mean / p)))
          .forEach(TransformedRejectionTest::assertBounded);
    }
  }

  @Test
  void boundsHypergeometricMasses() {
    for (double[] shares : new double[][] {{0.5, 0.5}, {0.5, 0.1}, {0.4, 0.45}, {0.2, 0.2}}) {
      means()
          .map(mean -> mean / shares[0] / shares[1])
          .filter(n -> n < Integer.MAX_VALUE)
          .mapToObj(n -> Hypergeometric.of((int) n, (int) (n * shares[0]), (int) (n * shares[1])))
          .forEach(TransformedRejectionTest::assertBounded);
    }
  }

  @Test
  void boundsOfALongFillChangeNoDraw() {
    for (int n : new int[] {80, 300, 10_000, 300_000, 1_000_000, Integer.MAX_VALUE}) {
      UniformSource poisson = Sfc64.of(n);
      assertArrayEquals(
          IntStream.range(0, DRAWS).map(i -> PoissonKernel.sample(poisson, n / 2.0)).toArray(),
          Poisson.of(n / 2.0).sample(Sfc64.of(n), DRAWS));
      UniformSource binomial = Sfc64.of(n);
      assertArrayEquals(
          IntStream.range(0, DRAWS)
              .map(i -> BinomialKernel.sample(binomial, n, 0.5, 0.5))
              .toArray(),
          Binomial.of(n, 0.5).sample(Sfc64.of(n), DRAWS));
    }
  }

  /** Over one candidate the hat is highest and lowest at its two ends, or at the centre. */
  private static void assertBounded(DiscreteDistribution counts) {
    double mean = counts.getMean();
    double sd = counts.getStandardDeviation();
    double width = TransformedRejection.width(counts.getVariance());
    for (int k = (int) Math.max(0, mean - 7 * sd); k < mean + 7 * sd; k += 1 + (int) (sd / 10)) {
      double start = uniformOf(k, mean, width);
      double end = uniformOf(k + 1, mean, width);
      double nearest = Math.max(0, Math.max(start, -end));
      double mass = counts.prob(k);
      assertTrue(mass <= TransformedRejection.hat(width, Math.max(-start, end)), counts::toString);
      assertTrue(
          nearest > TransformedRejection.SQUEEZE_REACH
              || mass
                  >= TransformedRejection.squeeze(width) * TransformedRejection.hat(width, nearest),
          counts::toString);
    }
  }

  private static double uniformOf(int point, double mean, double width) {
    double u = 0;
    for (double step = 0.25; step > 1e-13; step /= 2) {
      u += TransformedRejection.point(mean, width, u) < point ? step : -step;
    }
    return u;
  }
}
