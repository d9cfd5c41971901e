package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.MultivariateDistribution;
import dev.variate.UniformSource;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The laws of a distribution over vectors, continuous or discrete.
 *
 * @param <D> the type under test
 */
public abstract class MultivariateDistributionContract<D extends MultivariateDistribution>
    extends DistributionContract<D> {
  private static final int DRAWS = 2000;
  private static final int ELEMENTS_COMPARED = 8;

  /** Above this, a variance comes from draws too rare for a sample to estimate it. */
  private static final double MAX_KURTOSIS = 20;

  /** The log of the rarest chance that an average allows for. */
  private static final double RARITY = -Math.log(Laws.SIGNIFICANCE);

  /** Creates the contract. */
  protected MultivariateDistributionContract() {}

  /**
   * Returns a distribution that is different, if it can be, but overlaps this one much and has a
   * density wherever this one has. Their densities are checked against each other's draws.
   */
  protected abstract D nearby(D distribution);

  /** Returns the entropy, if the family has one: by default it has not. */
  protected OptionalDouble entropy(D distribution) {
    return OptionalDouble.empty();
  }

  /** Returns KL(p || q) for two of one dimension, if the family has it: by default it has not. */
  protected OptionalDouble kl(D p, D q) {
    return OptionalDouble.empty();
  }

  /** Tells whether doubles are fine enough for draws to show the covariance and the density. */
  protected boolean isResolved(D distribution) {
    return true;
  }

  @Override
  protected double[] drawOne(D distribution, UniformSource rng) {
    return distribution.sample(rng);
  }

  @Property(seed = Laws.SEED, tries = 10)
  void rowsAreTheDrawsOfALongFill(@ForAll(ANY) D distribution, @ForAll long seed) {
    int count = 1 + 9000 / distribution.getDimension();
    double[] rows =
        Arrays.stream(distribution.sample(source(seed), count))
            .flatMapToDouble(Arrays::stream)
            .toArray();
    assertArrayEquals(draws(distribution, source(seed), count), rows);
    assertThrows(IllegalArgumentException.class, () -> distribution.sample(source(seed), -1));
  }

  @Property(seed = Laws.SEED)
  void momentsAgreeAndAreTheCallersOwn(@ForAll(ANY) D distribution) {
    double[] mean = distribution.getMean().clone();
    double[] variance = distribution.getVariance().clone();
    Arrays.fill(distribution.getMean(), Double.NaN);
    Arrays.fill(distribution.getVariance(), Double.NaN);
    Arrays.fill(distribution.getCovariance()[0], Double.NaN);
    assertArrayEquals(mean, distribution.getMean());
    assertArrayEquals(variance, distribution.getVariance());
    double[][] covariance = distribution.getCovariance();
    assertEquals(distribution.getDimension(), mean.length);
    assertEquals(distribution.getDimension(), covariance.length);
    for (int i = 0; i < mean.length; i++) {
      assertTrue(variance[i] >= 0, "variance " + variance[i]);
      Laws.assertRelative(variance[i], covariance[i][i], 1e-12);
      for (int j = 0; j < i; j++) {
        Laws.assertRelative(covariance[i][j], covariance[j][i], 1e-12);
      }
    }
  }

  @Property(seed = Laws.SEED)
  void bulkScoresAreSingleScores(@ForAll(ANY) D distribution, @ForAll long seed) {
    int d = distribution.getDimension();
    double[] points = draws(distribution, source(seed), 600);
    double[] oddities = {
      Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, -0.5, 0
    };
    for (int i = 0; i < oddities.length; i++) {
      points[i * d + Math.floorMod(seed, d)] = oddities[i];
    }
    double[] bulk = scores(distribution, points);
    for (int i = 0; i < bulk.length; i++) {
      Laws.assertClose(
          distribution.logProb(Arrays.copyOfRange(points, i * d, i * d + d)), bulk[i], 1e-12);
      assertEquals(i == 0, Double.isNaN(bulk[i]), "logProb is NaN for NaN alone; point " + i);
    }
    assertEquals(Double.NEGATIVE_INFINITY, bulk[1]);
    assertEquals(Double.NEGATIVE_INFINITY, bulk[2]);
    assertThrows(IllegalArgumentException.class, () -> distribution.logProb(new double[d + 1]));
    assertThrows(IllegalArgumentException.class, () -> distribution.logProb(new double[d - 1]));
  }

  @Property(seed = Laws.SEED)
  void drawsHaveTheMeanAndCovariance(@ForAll(ANY) D distribution, @ForAll long seed) {
    int d = distribution.getDimension();
    double[] draws = draws(distribution, source(seed), DRAWS);
    assertPossible(distribution, draws);
    double[] mean = distribution.getMean();
    double[][] covariance = distribution.getCovariance();
    int[] elements = Arrays.stream(source(seed).permutation(d)).limit(ELEMENTS_COMPARED).toArray();
    double[][] standard = new double[d][];
    for (int i : elements) {
      double sd = Math.sqrt(covariance[i][i]);
      if (sd > Math.max(1e6 * Math.ulp(mean[i]), 1e-150) && Double.isFinite(sd)) {
        double[] z = values(k -> (draws[k * d + i] - mean[i]) / sd);
        assertAverage("standardized mean of element " + i, 0, z, 1 / Math.sqrt(DRAWS));
        standard[i] = showsItsVariance(z) && isResolved(distribution) ? z : null;
      }
    }
    for (int i : elements) {
      for (int j : elements) {
        if (j <= i && standard[i] != null && standard[j] != null) {
          double correlation =
              covariance[i][j] / Math.sqrt(covariance[i][i]) / Math.sqrt(covariance[j][j]);
          assertAverage(
              "correlation of " + i + " and " + j,
              correlation,
              values(k -> standard[i][k] * standard[j][k]),
              MAX_KURTOSIS / DRAWS);
        }
      }
    }
  }

  @Property(seed = Laws.SEED)
  void drawsLieOnTheSupportAndHaveTheEntropy(@ForAll(ANY) D distribution, @ForAll long seed) {
    OptionalDouble entropy = entropy(distribution);
    assertTrue(Double.isFinite(entropy.orElse(0)), "entropy " + entropy);
    if (isResolved(distribution)) {
      double[] scores = scores(distribution, draws(distribution, source(seed), DRAWS));
      assertTrue(Arrays.stream(scores).allMatch(Double::isFinite), "a draw has no finite score");
      entropy.ifPresent(
          value -> assertAverage("entropy", value, values(k -> -scores[k]), RARITY / DRAWS));
    }
  }

  /** The mean under p of q / (p + q) is that under q of p / (p + q) if both have a mass of 1. */
  @Property(seed = Laws.SEED)
  void densitiesAgreeWithEachOthersDraws(@ForAll(ANY) D p, @ForAll long seed) {
    D q = nearby(p);
    if (isResolved(p) && isResolved(q)) {
      double[] forward = logRatios(p, q, source(seed));
      double[] backward = logRatios(q, p, source(~seed));
      assertAverage(
          "gap in the overlap",
          0,
          values(k -> 1 / (1 + Math.exp(forward[k])) - 1 / (1 + Math.exp(backward[k]))),
          3.0 / DRAWS);
      kl(p, q).ifPresent(value -> assertAverage("KL", value, forward, RARITY / DRAWS));
    }
  }

  @Property(seed = Laws.SEED)
  void divergenceIsNeverNegativeAndZeroFromItself(@ForAll(ANY) D p, @ForAll(ANY) D other) {
    kl(p, p).ifPresent(value -> assertEquals(0, value, 1e-10));
    D q = other.getDimension() == p.getDimension() ? other : nearby(p);
    kl(p, q).ifPresent(value -> assertTrue(value >= 0, "KL was " + value));
  }

  private double[] logRatios(D p, D q, UniformSource rng) {
    double[] draws = draws(p, rng, DRAWS);
    double[] underP = scores(p, draws);
    double[] underQ = scores(q, draws);
    return values(k -> underP[k] - underQ[k]);
  }

  private static double[] values(IntToDoubleFunction ofDraw) {
    return IntStream.range(0, DRAWS).mapToDouble(ofDraw).toArray();
  }

  private static double centralMoment(double[] values, int power) {
    double mean = Arrays.stream(values).average().orElseThrow();
    return Arrays.stream(values)
        .map(v -> (v - mean) * (v - mean))
        .map(square -> power == 2 ? square : square * square)
        .average()
        .orElseThrow();
  }

  /** Equal values show nothing, though the rounding of their mean gives them a kurtosis of 1. */
  private static boolean showsItsVariance(double[] values) {
    double variance = centralMoment(values, 2);
    return Arrays.stream(values).anyMatch(v -> v != values[0])
        && centralMoment(values, 4) / variance / variance < MAX_KURTOSIS;
  }

  /** The allowance stands for outcomes too rare to show in the sample's own standard error. */
  private static void assertAverage(
      String what, double expected, double[] values, double allowance) {
    Laws.assertEstimates(
        what,
        expected,
        Arrays.stream(values).average().orElseThrow(),
        Math.sqrt(centralMoment(values, 2) / DRAWS) + allowance);
  }
}
