package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.DiscreteDistribution;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The laws of a distribution over ints.
 *
 * @param <D> the type under test
 */
public abstract class DiscreteDistributionContract<D extends DiscreteDistribution>
    extends UnivariateDistributionContract<D> {
  private static final double[] LEVELS = {1e-250, 1e-9, 1e-3, 0.31, 0.5, 0.93, 1 - 1e-9};
  private static final int BINS = 40;
  private static final int SUMMED = 2000;
  private static final int MAX_WHOLE_FLOAT = 1 << 24;

  /** Creates the contract. */
  protected DiscreteDistributionContract() {}

  /** Asserts that draws pass Pearson's test in bins cut at so many evenly spaced quantiles. */
  public static void assertFitsMasses(DiscreteDistribution distribution, int[] draws, int bins) {
    int[] edges =
        IntStream.rangeClosed(1, bins)
            .map(i -> distribution.quantile((double) i / bins))
            .distinct()
            .toArray();
    long[] counts = new long[edges.length];
    for (int k : draws) {
      int found = Arrays.binarySearch(edges, k);
      counts[found < 0 ? -found - 1 : found]++;
    }
    double[] probs = new double[edges.length];
    Arrays.setAll(
        probs,
        i -> distribution.probBetween(i == 0 ? Double.NEGATIVE_INFINITY : edges[i - 1], edges[i]));
    Laws.assertFitsCounts(counts, probs);
  }

  @Override
  protected void assertPossible(D distribution, double[] draws) {
    for (double score : scores(distribution, draws)) {
      assertTrue(score > Double.NEGATIVE_INFINITY, "a draw has no mass");
    }
  }

  @Property(seed = Laws.SEED)
  void quantileIsTheLeastValueThatReachesP(@ForAll(ANY) D distribution) {
    assertEquals((int) distribution.getLowerBound(), distribution.quantile(0));
    assertEquals((int) distribution.getUpperBound(), distribution.quantile(1));
    for (double p : LEVELS) {
      int k = distribution.quantile(p);
      assertTrue(
          distribution.cdf(k - 1.0) < p && p <= distribution.cdf(k),
          () -> "quantile(" + p + ") = " + k + ", whose cdf is " + distribution.cdf(k));
    }
  }

  @Property(seed = Laws.SEED)
  void massIsTheStepOfBothTailsAndLiesOnInts(@ForAll(ANY) D distribution) {
    for (double p : LEVELS) {
      int k = distribution.quantile(p);
      double mass = distribution.prob(k);
      Laws.assertRelative(distribution.cdf(k), distribution.cdf(k - 1.0) + mass, TOLERANCE);
      Laws.assertRelative(distribution.sf(k - 1.0), distribution.sf(k) + mass, TOLERANCE);
      Laws.assertRelative(mass, distribution.probBetween(k - 0.5, k + 0.5), 100 * TOLERANCE);
      assertEquals(0, distribution.prob(k + 0.5));
      assertEquals(Double.NEGATIVE_INFINITY, distribution.logProb(k - 0.5));
      assertEquals(distribution.cdf(k), distribution.cdf(k + 0.5));
      assertEquals(distribution.sf(k - 1.0), distribution.sf(k - 0.5));
    }
  }

  @Property(seed = Laws.SEED)
  void massesSumToOneAndGiveTheMomentsAndEntropy(@ForAll(ANY) D distribution) {
    int median = distribution.quantile(0.5);
    int first = (int) Math.max(distribution.getLowerBound(), (double) median - SUMMED);
    int last = (int) Math.min(distribution.getUpperBound(), (double) median + SUMMED);
    double[] masses = IntStream.rangeClosed(first, last).mapToDouble(distribution::prob).toArray();
    double outside = distribution.cdf(first - 1.0) + distribution.sf(last);
    assertEquals(1, outside + average(masses, i -> 1), TOLERANCE);
    if (outside == 0) {
      double mean = average(masses, i -> first - median + i);
      Laws.assertClose(median + mean, distribution.getMean(), TOLERANCE);
      double variance = average(masses, i -> Math.pow(first - median + i - mean, 2));
      Laws.assertRelative(variance, distribution.getVariance(), TOLERANCE);
      double entropy = average(masses, i -> -Math.log(masses[i]));
      Laws.assertClose(entropy, distribution.getEntropy(), TOLERANCE);
    }
  }

  @Property(seed = Laws.SEED)
  void drawsFollowTheMasses(@ForAll(ANY) D distribution, @ForAll long seed) {
    assertFitsMasses(distribution, distribution.sample(source(seed), DRAWS), BINS);
  }

  @Property(seed = Laws.SEED)
  void everyTypeOfArrayGetsTheSameDraws(@ForAll(ANY) D distribution, @ForAll long seed) {
    double[] expected = draws(distribution, source(seed), 1100);
    int[] ints = new int[expected.length + 2];
    distribution.fill(source(seed), ints, 1, 1 + expected.length);
    assertArrayEquals(expected, Arrays.stream(ints, 1, ints.length - 1).asDoubleStream().toArray());
    assertTrue(ints[0] == 0 && ints[ints.length - 1] == 0, "wrote outside the range");
    assertThrows(IllegalArgumentException.class, () -> distribution.fill(source(seed), ints, 1, 0));
    long[] longs = new long[expected.length];
    distribution.fill(source(seed), longs);
    assertArrayEquals(expected, Arrays.stream(longs).asDoubleStream().toArray());
    float[] floats = new float[expected.length];
    if (distribution.cdf(-MAX_WHOLE_FLOAT - 1) + distribution.sf(MAX_WHOLE_FLOAT) > 0x1p-53) {
      assertThrows(IllegalArgumentException.class, () -> distribution.fill(source(seed), floats));
    } else {
      distribution.fill(source(seed), floats);
      assertArrayEquals(expected, widen(floats));
    }
  }

  @Property(seed = Laws.SEED, tries = 10)
  void intsAreScoredAsDoublesAre(@ForAll(ANY) D distribution) {
    int[] points = Arrays.stream(withDraws(distribution)).mapToInt(x -> (int) x).toArray();
    double[] out = new double[points.length];
    distribution.logProb(points, out);
    assertArrayEquals(scores(distribution, Arrays.stream(points).asDoubleStream().toArray()), out);
    assertThrows(IllegalArgumentException.class, () -> distribution.logProb(new int[1], out));
  }

  private static double average(double[] masses, IntToDoubleFunction ofIndex) {
    return IntStream.range(0, masses.length)
        .filter(i -> masses[i] > 0)
        .mapToDouble(i -> masses[i] * ofIndex.applyAsDouble(i))
        .sum();
  }
}
