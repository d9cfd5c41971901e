package dev.variate.distribution;

import static dev.variate.properties.Laws.assertClose;
import static dev.variate.properties.Laws.assertRelative;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.DiscreteDistribution;
import dev.variate.UniformSource;
import dev.variate.properties.DiscreteDistributionContract;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.function.DoubleFunction;

/** The discrete contract as it applies to the families here, and the assertions they share. */
abstract class DiscreteFamilyContract<D extends DiscreteDistribution>
    extends DiscreteDistributionContract<D> {
  static final double INFINITY = Double.POSITIVE_INFINITY;
  static final int MAX = Integer.MAX_VALUE;

  @Override
  protected double kl(D p, D q) {
    return Information.kl(p, q);
  }

  @Override
  protected UniformSource source(long seed) {
    return Sfc64.of(seed);
  }

  /** Commons Statistics is itself off by about 1e-11 at these sizes. */
  static void assertMatches(
      org.apache.commons.statistics.distribution.DiscreteDistribution peer,
      DiscreteDistribution ours) {
    assertRelative(peer.getMean(), ours.getMean(), 1e-10);
    assertRelative(peer.getVariance(), ours.getVariance(), 1e-10);
    for (double p : new double[] {1.1e-12, 0.0013, 0.271, 0.503, 0.871, 0.999_99}) {
      int k = ours.quantile(p);
      assertEquals(peer.inverseCumulativeProbability(p), k, ours + " quantile " + p);
      assertClose(peer.logProbability(k), ours.logProb(k), 1e-10);
      assertRelative(peer.cumulativeProbability(k), ours.cdf(k), 1e-10);
      assertRelative(peer.survivalProbability(k), ours.sf(k), 1e-10);
    }
  }

  /** Tests each regime of a sampler with enough draws to show a bias of about one percent. */
  static void assertExact(DiscreteDistribution... regimes) {
    for (DiscreteDistribution regime : regimes) {
      assertFitsMasses(regime, regime.sample(Sfc64.of(1), 400_000), 400);
    }
  }

  /** Asserts that no nudge of a parameter from its fitted value raises the likelihood. */
  static void assertMaximizes(
      int[] values, double fitted, DoubleFunction<DiscreteDistribution> family) {
    double best = logLikelihood(family.apply(fitted), values);
    for (double nudged : new double[] {fitted * (1 - 1e-4), fitted * (1 + 1e-4)}) {
      assertTrue(logLikelihood(family.apply(nudged), values) < best, nudged + " beats " + fitted);
    }
  }

  private static double logLikelihood(DiscreteDistribution distribution, int[] values) {
    return Arrays.stream(values).mapToDouble(distribution::logProb).sum();
  }
}
