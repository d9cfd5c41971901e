package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.UnivariateDistribution;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The laws that continuous and discrete distributions share.
 *
 * @param <D> the type under test
 */
public abstract class UnivariateDistributionContract<D extends UnivariateDistribution>
    extends DistributionContract<D> {
  /** How many draws a statistical law looks at. */
  protected static final int DRAWS = 5000;

  /** The relative error allowed between two functions, each of which may be off by 1e-10. */
  protected static final double TOLERANCE = 3e-10;

  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final double[] LEVELS = {
    1e-300, 1e-30, 1e-9, 1e-3, 0.07, 0.31, 0.5, 0.69, 0.93, 0.999, 1 - 1e-9
  };

  /** Creates the contract. */
  protected UnivariateDistributionContract() {}

  /** Returns the Kullback-Leibler divergence of p from q, usually {@code Information.kl(p, q)}. */
  protected abstract double kl(D p, D q);

  /** Tells whether doubles are fine enough for draws to show the moments and the entropy. */
  protected boolean isResolved(D distribution) {
    return true;
  }

  @Override
  protected double[] drawOne(D distribution, UniformSource rng) {
    return new double[] {distribution.sampleAsDouble(rng)};
  }

  @Override
  protected void assertPossible(D distribution, double[] draws) {
    double lower = distribution.getLowerBound();
    double upper = distribution.getUpperBound();
    for (double x : draws) {
      assertTrue(x >= lower && x <= upper, () -> x + " is outside the support");
    }
  }

  /** Returns sorted points: quantiles from tail to tail, the bounds, and extreme doubles. */
  protected final double[] probes(D distribution) {
    double lower = distribution.getLowerBound();
    double upper = distribution.getUpperBound();
    return DoubleStream.concat(
            DoubleStream.concat(
                Arrays.stream(LEVELS).map(distribution::quantileAsDouble),
                DoubleStream.of(lower, Math.nextDown(lower), upper, Math.nextUp(upper))),
            DoubleStream.of(
                    0, Double.MIN_VALUE, 1e-300, 0.5, 1, 1e10, 1e300, Double.MAX_VALUE, INFINITY)
                .flatMap(x -> DoubleStream.of(x, -x)))
        .sorted()
        .toArray();
  }

  @Property(seed = Laws.SEED)
  void cdfRisesFromZeroToOneAndSfIsTheRest(@ForAll(ANY) D distribution) {
    double lastCdf = 0;
    double lastSf = 1;
    for (double x : probes(distribution)) {
      double cdf = distribution.cdf(x);
      double sf = distribution.sf(x);
      String at = "at " + x + " cdf " + cdf + ", sf " + sf;
      assertTrue(cdf >= 0 && cdf <= 1 && sf >= 0 && sf <= 1, at);
      assertEquals(1, cdf + sf, TOLERANCE, at);
      assertTrue(atMost(lastCdf, cdf) && atMost(sf, lastSf), at);
      lastCdf = cdf;
      lastSf = sf;
    }
  }

  @Property(seed = Laws.SEED)
  void nothingLiesOutsideTheSupport(@ForAll(ANY) D distribution) {
    for (double x : probes(distribution)) {
      boolean below = x < distribution.getLowerBound() || x == -INFINITY;
      if (below || x > distribution.getUpperBound() || x == INFINITY) {
        assertEquals(-INFINITY, distribution.logProb(x), "logProb at " + x);
        assertEquals(0, distribution.prob(x), 0, "prob at " + x);
        assertEquals(below ? 0 : 1, distribution.cdf(x), 0, "cdf at " + x);
        assertEquals(below ? 1 : 0, distribution.sf(x), 0, "sf at " + x);
      } else {
        assertTrue(distribution.logProb(x) >= -INFINITY, "logProb is NaN at " + x);
        Laws.assertRelative(Math.exp(distribution.logProb(x)), distribution.prob(x), TOLERANCE);
      }
    }
  }

  @Property(seed = Laws.SEED)
  void nanPointGivesNanAndBadProbabilityIsRefused(@ForAll(ANY) D distribution) {
    double nan = Double.NaN;
    double[] results = {
      distribution.logProb(nan),
      distribution.prob(nan),
      distribution.cdf(nan),
      distribution.sf(nan),
      distribution.probBetween(nan, 1),
      distribution.probBetween(0, nan)
    };
    assertTrue(Arrays.stream(results).allMatch(Double::isNaN), Arrays.toString(results));
    assertRefused("p", distribution::quantileAsDouble, -1e-300, Math.nextUp(1.0));
    assertThrows(IllegalArgumentException.class, () -> distribution.probBetween(1, 0));
  }

  @Property(seed = Laws.SEED)
  void bulkScoresAreSingleScores(@ForAll(ANY) D distribution, @ForAll boolean drawsAlone) {
    double[] points = drawsAlone ? draws(distribution, source(1), 600) : withDraws(distribution);
    double[] bulk = scores(distribution, points);
    for (int i = 0; i < points.length; i++) {
      Laws.assertClose(distribution.logProb(points[i]), bulk[i], 1e-12);
    }
    distribution.logProb(points, points);
    assertArrayEquals(bulk, points, "in place");
  }

  @Property(seed = Laws.SEED)
  void intervalsAddUpInBothTails(@ForAll(ANY) D distribution) {
    double[] edges = probes(distribution);
    double below = 0;
    double above = 0;
    for (int i = 1, j = edges.length - 2; j >= 0; i++, j--) {
      below += distribution.probBetween(edges[i - 1], edges[i]);
      above += distribution.probBetween(edges[j], edges[j + 1]);
      assertEquals(
          distribution.cdf(edges[i]), below, 10 * TOLERANCE * below + 1e-300, "up to " + edges[i]);
      assertEquals(
          distribution.sf(edges[j]), above, 10 * TOLERANCE * above + 1e-300, "above " + edges[j]);
      assertEquals(0, distribution.probBetween(edges[i], edges[i]), 0);
    }
  }

  @Property(seed = Laws.SEED)
  void drawsHaveTheMeanAndVariance(@ForAll(ANY) D distribution, @ForAll long seed) {
    double[] draws = draws(distribution, source(seed), DRAWS);
    assertPossible(distribution, draws);
    double mean = distribution.getMean();
    double sd = distribution.getStandardDeviation();
    Laws.assertRelative(sd * sd, distribution.getVariance(), TOLERANCE);
    double bulk = distribution.quantileAsDouble(1 - 1e-4) - distribution.quantileAsDouble(1e-4);
    // Where the sd exceeds the bulk, the moments come from tails that a sample does not reach.
    if (sd > 0 && sd < bulk && isResolved(distribution)) {
      double reach =
          Math.max(
                  distribution.quantileAsDouble(1 - 1e-9) - mean,
                  mean - distribution.quantileAsDouble(1e-9))
              / sd;
      double[] z = Arrays.stream(draws).map(x -> (x - mean) / sd).toArray();
      assertAverage("standardized mean", 0, z, reach);
      assertAverage(
          "standardized variance", 1, Arrays.stream(z).map(v -> v * v).toArray(), reach * reach);
    }
  }

  @Property(seed = Laws.SEED)
  void drawsHaveTheEntropy(@ForAll(ANY) D distribution, @ForAll long seed) {
    double entropy = distribution.getEntropy();
    assertTrue(Double.isFinite(entropy), "entropy " + entropy);
    if (isResolved(distribution)) {
      double[] scores = scores(distribution, draws(distribution, source(seed), DRAWS));
      double[] surprises =
          Arrays.stream(scores).filter(score -> score != INFINITY).map(score -> -score).toArray();
      assertAverage("entropy", entropy, surprises, -Math.log(1e-9));
    }
  }

  @Property(seed = Laws.SEED)
  void divergenceIsNeverNegativeAndZeroFromItself(@ForAll(ANY) D p, @ForAll(ANY) D q) {
    assertEquals(0, kl(p, p), TOLERANCE);
    double divergence = kl(p, q);
    assertTrue(divergence >= 0, "KL was " + divergence);
    // Pinsker's inequality bounds it by the gap in the chance of any event.
    double median = p.quantileAsDouble(0.5);
    double gap = p.cdf(median) - q.cdf(median);
    assertTrue(
        divergence >= 2 * gap * gap - TOLERANCE, "KL " + divergence + " with a gap of " + gap);
  }

  /** Returns the probes, NaN and enough draws to span several blocks of a bulk method. */
  final double[] withDraws(D distribution) {
    return DoubleStream.concat(
            DoubleStream.concat(Arrays.stream(probes(distribution)), DoubleStream.of(Double.NaN)),
            Arrays.stream(draws(distribution, source(1), 600)))
        .toArray();
  }

  static boolean atMost(double small, double large) {
    return small <= large * (1 + TOLERANCE) + Double.MIN_NORMAL;
  }

  /** The term in the reach allows for skew, as in the bound of Maurer and Pontil (2009). */
  private static void assertAverage(String what, double expected, double[] values, double reach) {
    double mean = Arrays.stream(values).average().orElseThrow();
    double variance =
        Arrays.stream(values).map(v -> (v - mean) * (v - mean)).average().orElseThrow();
    Laws.assertEstimates(
        what, expected, mean, Math.sqrt(variance / values.length) + 2 * reach / values.length);
  }
}
